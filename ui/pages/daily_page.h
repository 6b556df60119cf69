#pragma once

#include "core/model/session.h"
#include "core/storage/daily.h"
#include "ui/pages/page.h"

namespace qsnake {

class Button;
class Calendar;
class ChoiceRow;
class GeneratedPuzzleView;
class PictureBox;
class PuzzleStock;

/// Today's challenge or puzzle, beside a calendar of the earlier ones and under the streak.
class DailyPage : public Page
{
    Q_OBJECT

public:
    DailyPage(Session &session, PuzzleStock &stock, std::function<QDate()> today = qsnake::today,
              QWidget *parent = nullptr);

    QDate day() const { return m_day; }
    const GeneratedPuzzleView &puzzleView() const { return *m_puzzle; }

signals:
    /// The chosen day is the one whose game is paused.
    void continueRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeDayCard();
    QWidget *makeChallengeView();
    QWidget *makeCalendarCard();
    bool showsPuzzles() const;
    /// Or the nearest day that has a challenge.
    void showDay(QDate day);
    void showMonth(QDate first, QDate today);
    void showChallenge();
    void showPuzzle();
    bool isDayUnderWay() const;
    void play();
    void copyResult();
    void copyPuzzleResult();

    Session &m_session;
    PuzzleStock &m_stock;
    std::function<QDate()> m_today;
    QDate m_day;
    bool m_isPlaying = false; ///< The page was left for that day's game, and shows it on return.
    Label *m_streak;
    ChoiceRow *m_parts;
    Label *m_date;
    Label *m_modes;
    PictureBox *m_picture;
    Label *m_result;
    Button *m_play;
    Button *m_copy;
    QWidget *m_challenge = nullptr;
    GeneratedPuzzleView *m_puzzle;
    Button *m_copyPuzzle;
    Label *m_rule;
    Label *m_month;
    Button *m_earlier;
    Button *m_later;
    Calendar *m_calendar;
};

} // namespace qsnake
