#pragma once

#include "ui/input/key_map.h"
#include "ui/input/pad_navigation.h"
#include "ui/play/board_panel.h"

namespace qsnake {

class ActivityButtons;
class MessageBar;
class PuzzleControls;
class ResultCard;
class SoundPlayer;

/// A game to play. It turns keys into calls on the model, and pauses when it loses the focus.
class PlayPanel : public BoardPanel
{
    Q_OBJECT

public:
    /// The model and the profile have to outlive the panel.
    PlayPanel(GameModel &model, const Profile &profile, QWidget *parent = nullptr);

    /// The panel that has the keyboard, if any.
    static PlayPanel *focused();

    /// Does what a key or a gamepad asks for.
    void obey(const Command &command);
    /// Steers, or moves among the buttons once the game is over or Back has been pressed.
    void steerByGamepad(int pad, Direction direction);
    void pressByGamepad(PadButton button);
    void pause() { m_model.pause(); }

    bool hasWholeBoardKey() const override { return keyMap().isFree({Qt::Key_M}); }
    void setStatus(const GameStatus &status) override;
    void addActivity(QAction *action);
    /// A button beside Start, if there is an action for it.
    void setSideAction(QAction *action);
    /// Says something under the board, in place of the hint, until the game next starts or stops.
    void mention(const QString &notice);
    /// For a new record.
    void celebrate();

    /// Whether the result card has a button for watchRequested().
    void setOffersWatching(bool offers);
    /// Plays a sound at a volume that holds until play next starts.
    void tryVolume(int percent);

signals:
    void backRequested();
    void newGameRequested();
    /// The same level once more, where a new game would be on the next.
    void retryRequested();
    void watchRequested();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void connectPointer();
    void tap(QPointF point);
    /// The way that a snake will go after its waiting turns.
    Direction lastHeadingOf(int snake) const;
    KeyMap keyMap() const;
    void refresh();
    void showResult();
    void placeCard();

    GameModel &m_model;
    MessageBar *m_messageBar;
    ActivityButtons *m_activities = nullptr;
    PuzzleControls *m_puzzleControls;
    ResultCard *m_card;
    bool m_isCardPutAway = false;
    SoundPlayer *m_sound;
    RepeatFilter m_repeats;
    Millis m_lastKeyInstant{0};
    std::optional<Millis> m_activationInstant;
    QString m_mentioned;
    QString m_advice;
};

} // namespace qsnake
