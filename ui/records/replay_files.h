#pragma once

#include "core/storage/game_archive.h"

class QWidget;

namespace qsnake {

// Replay files as the player handles them. Each of these shows its own errors.

/// Empty if the player cancels.
QString askForReplayToOpen(QWidget *parent);
std::optional<SavedGame> openReplayFile(QWidget *parent, const QString &path);
void askToSaveReplay(QWidget *parent, const RecordedGame &game);

} // namespace qsnake
