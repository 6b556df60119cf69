#pragma once

#include "core/model/session.h"
#include "core/storage/daily.h"
#include "ui/pages/page.h"

namespace qsnake {

class Button;
class Calendar;
class PictureBox;

/// Today's challenge, beside a calendar of the earlier ones and under the streak.
class DailyPage : public Page
{
    Q_OBJECT

public:
    explicit DailyPage(Session &session, std::function<QDate()> today = qsnake::today,
                       QWidget *parent = nullptr);

    QDate day() const { return m_day; }

signals:
    /// The chosen day is the one whose game is paused.
    void continueRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeDayCard();
    QWidget *makeCalendarCard();
    /// Or the nearest day that has a challenge.
    void showDay(QDate day);
    bool isDayUnderWay() const;
    void play();
    void copyResult();

    Session &m_session;
    std::function<QDate()> m_today;
    QDate m_day;
    bool m_isPlaying = false; ///< The page was left for that day's game, and shows it on return.
    Label *m_streak;
    Label *m_date;
    Label *m_modes;
    PictureBox *m_picture;
    Label *m_result;
    Button *m_play;
    Button *m_copy;
    Label *m_month;
    Button *m_earlier;
    Button *m_later;
    Calendar *m_calendar;
};

} // namespace qsnake
