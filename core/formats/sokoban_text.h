#pragma once

#include "core/formats/sokoban_board.h"

namespace qsnake {

// Sokoban's plain-text files: the "Sok format", and the habits of files that predate it.

/// Stops counting at `most`. Text in which no board has a box is not Sokoban, and gives 0.
int countSokobanBoards(QStringView text, int most);

/// The first `most` boards, each with the title, author and comment that belong to it.
SokobanCollection parseSokobanText(QStringView text, int most);

} // namespace qsnake
