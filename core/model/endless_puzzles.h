#pragma once

#include "core/model/puzzle_stock.h"

namespace qsnake {

/// Puzzle after puzzle, of a chosen grade, flat or with gravity. Each of those six kinds remembers
/// the puzzle that it has come to.
class EndlessPuzzles
{
public:
    /// It begins with the kind that was chosen last, and makes nothing yet.
    EndlessPuzzles(Profile &profile, PuzzleStock &stock);

    /// Of the puzzle to play.
    const PuzzleOrder &order() const { return m_order; }
    /// Of the chosen kind.
    int solved() const { return m_solved; }

    // Each of these has the stock make the puzzle to play, and then the one after it.

    /// Moves on if the puzzle is solved.
    void refresh();
    void choose(PuzzleGrade grade, bool gravity);
    void skip();

private:
    QString keyOf(QLatin1StringView what) const;
    void recallPlace();
    void moveOn();
    void rememberPlace();

    Profile &m_profile;
    PuzzleStock &m_stock;
    PuzzleOrder m_order;
    int m_solved = 0;
};

} // namespace qsnake
