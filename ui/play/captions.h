#pragma once

#include "core/model/game_status.h"
#include "core/model/puzzle_coach.h"
#include "ui/input/key_map.h"

namespace qsnake {

/// What the note on the board says of a game that is not over.
struct Caption
{
    QString headline; ///< Without one there is no note.
    QString detail;
    QString rules; ///< What the mode and the level make of this game.
};

/// For the line above the board: "7 · A Leg Up", or "Blitz".
QString titleFor(const GameModel &model, const GameStatus &status);

/// For a timed game.
Caption captionFor(const GameModel &model, const GameStatus &status, const KeyMap &keys);
/// What stays of the opening note while the game runs.
Caption levelCaption(const Game &game, const GameStatus &status);
Caption puzzleCaption(const Game &game, const GameStatus &status, const PuzzleCoach &coach);

} // namespace qsnake
