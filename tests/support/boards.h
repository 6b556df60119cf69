#pragma once

#include "core/game/game.h"
#include "core/random.h"

namespace qsnake {

/// A level from a drawing whose rows are parted by blanks, with any `keys` of the file format.
///   # wall   . floor   ^ > v < a start's head   o its body, straight behind the head
///   f s r plain, speed and reverse food   1…9 the two ends of a portal
///   m shrink food   k D p c X a red key, door and plate, a crate, an exit   * a crate on a plate
///   , bare floor   ~ fragile floor   N E S W arrows
Level drawnLevel(const QString &drawing, const QString &keys = {});

[[nodiscard]] std::optional<Error> saveLevel(const QString &path, const Level &level);

/// The standard rules, changed by words such as "interval=100 instant-turns=on".
Rules rulesWith(const QString &changes);

/// A game on a drawn level, with a player for each start. While a drawn food lies on a fair cell,
/// no other appears.
Game drawnGame(const QString &drawing, const QString &keys = {}, const QString &rules = {});

/// One move for each of U, D, L, R, or `.` for no press. Lower case presses without a move.
void play(Game &game, const QString &moves);

/// The board in the letters of drawnLevel(), without food.
QString drawingOf(const Game &game);

/// A playable level with random walls, wrap, portals, food and `starts` starts.
Level randomLevel(std::uint64_t seed, int starts = 1);

/// The same with pieces, ground and shrink food, on a board of at most `side` cells each way.
Level randomPieceLevel(std::uint64_t seed, int starts, int side, const Rules &rules);

/// A board that can be filled: a small loop is bent outwards at random, two cells at a time, until
/// no more than `wallPercent` of the cells are left, and those become walls.
Level bentLoopLevel(QSize size, int wallPercent, std::uint64_t seed);

/// What filling such a board takes a snake that only follows a closed tour.
double meanMovesOnTour(const Game &game);

/// A random direction that does not crash at once, if there is one.
Direction safeDirection(const Game &game, int snake, Random &random);

} // namespace qsnake
