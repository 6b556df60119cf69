#pragma once

#include "core/board/problem.h"
#include "core/game/recorded_game.h"

#include <QJsonObject>

namespace qsnake {

namespace limits {
inline constexpr qint64 maxReplayBytes = 16 << 20;
inline constexpr int maxReplayMoves = 10'000'000;
} // namespace limits

/// What a list of games shows of a replay. It can be read without playing the game through.
struct ReplaySummary
{
    QString levelName;
    Outcome outcome = Outcome::Playing;
    int score = 0;
    int length = 0;
    Millis time{0};
    QString levelText;
};

struct ReplayReading
{
    std::optional<RecordedGame> game; ///< Played to its end, with its checksum verified.
    std::optional<Problem> problem;   ///< Why there is no game.
    QJsonObject resume;
};

/// `resume` is what a saved game needs beyond the game itself. It takes no part in the result.
Result<QByteArray> writeReplay(const RecordedGame &game, const QJsonObject &resume = {});
ReplayReading readReplay(const QByteArray &bytes);
std::optional<ReplaySummary> readReplaySummary(const QByteArray &bytes);

/// The keys "presses" and "endMs".
QJsonObject recordingJson(const Recording &recording, int snakes);
Result<Recording> parseRecording(const QJsonObject &json, int snakes);

/// By name: every rule of version 1, and each later one that is not neutral.
QJsonObject rulesJson(const Rules &rules);
Result<Rules> parseRules(const QJsonObject &json);

} // namespace qsnake
