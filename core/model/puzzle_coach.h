#pragma once

#include "core/model/game_model.h"
#include "core/model/puzzle_adviser.h"

namespace qsnake {

/// Looks over the player's shoulder in a puzzle. It gives hints when asked, the level's own words
/// before any move, and notices when the puzzle can no longer be won.
class PuzzleCoach : public QObject
{
    Q_OBJECT

public:
    /// Of these, only `Step` costs stars, and it chooses its snake. All but `Words` hold until the
    /// position changes.
    enum class Hint : std::uint8_t { None, Words, Thinking, Step, UndoFirst, TooLarge, NoSolution };

    /// The player may go on for so many moves in a lost position, to find out for themselves.
    static constexpr int movesOfGrace = 3;

    /// The model has to outlive the coach.
    explicit PuzzleCoach(GameModel &model, QObject *parent = nullptr);

    void setLevelHasWords(bool hasWords);
    void setWatchesForDeadEnds(bool watches);

    bool canHint() const;
    bool nextHintIsFree() const { return m_levelHasWords && !m_wordsInstant; }
    void askForHint();

    Hint hint() const;
    /// What the hints `Step` and `UndoFirst` rest on.
    const Advice &advice() const { return m_advice; }

    /// A snake has died, none can move, or there has been no way on for a while. It stays so until
    /// enough is undone.
    bool isAtDeadEnd() const;

signals:
    void changed();

private:
    void beginGame();
    void followPuzzle();
    void lookAhead();
    void takeHint(const Advice &advice);
    void takeOutlook(const Advice &advice);
    bool isStuck() const;

    GameModel &m_model;
    bool m_levelHasWords = false;
    bool m_watches = true;

    std::optional<Millis> m_wordsInstant; ///< When the level's words were given.
    Hint m_hint = Hint::None;
    Advice m_advice;

    std::vector<Move> m_fatalMoves; ///< Up to the one that lost the puzzle. Empty if none is known.
    bool m_showsDeadEnd = false;
    int m_looksToSkip = 0; ///< A puzzle that is too large is not searched after every move.

    PuzzleAdviser m_hinter;
    PuzzleAdviser m_lookout{PuzzleAdviser::Effort::Little};
};

} // namespace qsnake
