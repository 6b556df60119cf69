#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

#include <QMap>

namespace qsnake {

class Button;
class CardButton;
class PictureBox;

/// Where Home and the menus lead.
enum class Destination : std::uint8_t {
    Home,
    Campaign,
    Puzzles,
    Endless,
    Daily,
    Modes,
    Match,
    Make,
    Records,
    RecentGames,
    Settings,
};

/// The first page: Play, and a card for each other way to play.
///
/// A steering key starts the classic game with that turn. Once Tab or a pad has led away from Play,
/// or while a game waits to be continued, the arrows move the focus instead.
class HomePage : public Page
{
    Q_OBJECT

public:
    explicit HomePage(Session &session, QWidget *parent = nullptr);

signals:
    void destinationChosen(qsnake::Destination destination);
    void continueRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeTopLine();
    QWidget *makeField();
    QLayout *makeCards();
    void lead(Button &button, Destination destination);

    GamePlan classicPlan() const;
    void playClassic();
    void setBrowsing(bool isBrowsing);
    /// All that the first paint need not wait for.
    void showDetails();
    void showPlayButtons();
    void showProgress();
    void showBest();
    void findLeftPuzzle();
    void continuePuzzle();
    bool isInPuzzle() const;
    /// Whether the session has a game that a new one would end. A puzzle loses nothing by that.
    bool hasGameToContinue() const;

    Session &m_session;
    PictureBox *m_field;
    Button *m_play;
    Button *m_newGame;
    Button *m_puzzle;
    Label *m_hint;
    Label *m_best;
    QMap<Destination, CardButton *> m_cards;
    bool m_isBrowsing = false;
    bool m_needsDetails = false;
    JobWatcher<GameResult> m_bestJob;
    std::optional<GamePlan> m_leftPuzzle; ///< The last one that was left for another game.
    JobWatcher<SavedGame> m_leftPuzzleJob;
};

} // namespace qsnake
