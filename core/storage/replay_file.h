#pragma once

#include "core/formats/replay_json.h"

namespace qsnake {

inline constexpr QLatin1StringView replaySuffix(".snakereplay");

/// It also takes a Snakefall link with a replay, and a level that was made from one.
ReplayReading loadReplay(const QString &path);

/// It refuses a game that would be too long to read back.
[[nodiscard]] std::optional<Error> saveReplay(const QString &path, const RecordedGame &game,
                                              const QJsonObject &resume = {});

/// Whether the file begins as a replay does, whatever its name.
bool holdsReplay(const QString &path);

/// Whether a file that may be either is a replay and not a level.
bool isReplayFile(const QString &path);

} // namespace qsnake
