#pragma once

#include "core/model/puzzle_coach.h"
#include "ui/board/legend.h"
#include "ui/input/key_map.h"
#include "ui/input/pad_navigation.h"
#include "ui/play/board_panel.h"

namespace qsnake {

class BoardCard;
class NoteCard;
class PuzzleControls;
class ResultCard;
class SnakePicker;
class SoundPlayer;

/// The board's page. It turns keys, taps and a pad's presses into calls on the model, pauses when
/// it stops getting them, and shows a note or the result whenever the snake stands still.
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
    /// Once the game is over, or a button has the focus, it moves among the buttons.
    void steerByGamepad(int pad, Direction direction);
    void pressByGamepad(PadButton button);
    void pause() { m_model.pause(); }

    bool hasWholeBoardKey() const override { return keyMap().isFree({Qt::Key_M}); }
    void setStatus(const GameStatus &status) override;

    /// What the cards offer besides playing on. Without this call they offer none of it.
    struct Offers
    {
        QAction *playForStars = nullptr;
        QAction *lastSeconds = nullptr;
        QAction *keepPuzzle = nullptr;
        QAction *linkedReplay = nullptr;
    };
    void setOffers(const Offers &offers) { m_offers = offers; }

    /// From now on, the note explains each food and piece whose LegendItem::id is not among these.
    void introduceAllBut(const QStringList &known);

    /// Plays a sound at a volume that holds until play next starts.
    void tryVolume(int percent);

    /// Puts a card at the foot of the panel, and so on the last row of a note under the board. It
    /// keeps clear of the line, of every button, and of the cards that lie over the board.
    void placeNotice(BoardCard &notice) const;

signals:
    void newGameRequested();
    /// The same level once more, where a new game would be on the next.
    void retryRequested();
    void watchRequested();
    /// A notice may need another place now.
    void cardsPlaced();
    void skinChosen(qsnake::Skin skin);
    /// The player has met something new. It is never emitted while a snake is running.
    void knownThingsChanged(const QStringList &known);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void followModel();
    void beginGame();
    void followPhase(Phase phase);
    /// For a moment after the end, a press is still meant for the game.
    bool isTooSoon() const { return m_model.phase() == Phase::Finished && !m_model.mayRestart(); }
    bool isLostPuzzle() const { return m_model.isPuzzle() && m_model.puzzle()->isLost(); }
    void steer(int player, Direction direction);
    void startOrPause(command::StartOrPause command);
    void pauseOrGoBack();
    void toggleResult();
    void tap(QPointF point);
    void tapInPuzzle(QPointF point, Direction side);
    /// The way that a snake will go after its waiting turns.
    Direction lastHeadingOf(int snake) const;
    KeyMap keyMap() const;

    void refresh();
    void showSnakes();
    bool isNoteUnderBoard() const;
    QAction *noteAction() const;
    void showNote();
    void showResult();
    /// Refreshes, and celebrates a win once the board has come to rest.
    void showOutcome();
    void placeCards();
    /// All below the line, less a margin.
    QRect cardArea(int margin) const;

    GameModel &m_model;
    PuzzleCoach m_coach;
    PuzzleControls *m_puzzleControls;
    SnakePicker *m_picker;
    QWidget *m_noteRoom; ///< Under a level, so that its note hides nothing.
    NoteCard *m_note;
    ResultCard *m_card;
    SoundPlayer *m_sound;
    QAction *m_resume;
    QAction *m_retry;
    QAction *m_watch;
    Offers m_offers;

    RepeatFilter m_repeats;
    Millis m_lastKeyInstant{0};
    int m_snakeAtLastKey = 0;
    std::optional<Millis> m_activationInstant;
    std::optional<QStringList> m_knownThings;

    // Of the game in progress.
    std::vector<LegendItem> m_newThings;
    Millis m_noteInstant{0}; ///< When its opening note came into sight.
    bool m_wasNoteRead = false;
    bool m_isCardPutAway = false;
    bool m_hasCheered = false;
};

} // namespace qsnake
