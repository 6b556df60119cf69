#include "core/formats/replay_json.h"

#include "core/board/trap_rooms.h"
#include "core/formats/fingerprint.h"
#include "core/formats/json_text.h"
#include "core/formats/level_writer.h"
#include "core/game/ranking.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace qsnake {
namespace {

constexpr auto replayFormat = "qsnake replay"_L1;
constexpr int replayVersion = 1;

/// The moves of all snakes, including those that a peaceful snake tried and could not make.
qint64 movesOf(const Game &game)
{
    qint64 moves = 0;
    for (const Snake &snake : game.snakes())
        moves += snake.tries();
    return moves;
}

Error badKey(QStringView key)
{
    return {Text::tr("“%1” is missing or has a bad value.").arg(key)};
}

ReplayReading refusal(ProblemCode code, const QString &message)
{
    return {.problem = Problem{code, message}};
}

ReplayReading damagedReplay(const Error &cause)
{
    return refusal(ProblemCode::BadReplay,
                   Text::tr("The replay is damaged: %1").arg(cause.message));
}

QString tooLongText()
{
    return Text::tr("The game is longer than a replay may be (10 million moves, or 16 MiB)");
}

/// "140U 95L": each press with the milliseconds since the one before.
bool parsePresses(QStringView text, int snake, Recording &recording)
{
    Millis time{0};
    for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const Millis gap(word.chopped(1).toLongLong(&isNumber));
        const std::optional<Direction> direction = directionFromLetter(word.back());
        if (!isNumber || !direction || gap < 0ms || gap > recording.end - time)
            return false;
        time += gap;
        recording.presses.push_back({time, snake, *direction});
    }
    return true;
}

Result<GameSetup> parseSetup(const QJsonObject &json)
{
    LevelReading level = readLevel(json[u"level"].toString().toUtf8(), {});
    if (!level.level)
        return Error{describe(errorsAmong(level.problems).front(), u"level"_s)};
    const Result<Rules> rules = parseRules(json[u"rules"].toObject());
    if (!rules)
        return rules.error();
    if (const std::optional<Problem> error = errorUnder(*level.level, *rules))
        return Error{describe(*error, u"level"_s)};

    if (json.contains(u"scenery"))
        level.level->scenery = sceneryIdOf(json[u"scenery"].toString());
    bool seedIsNumber = false;
    GameSetup setup{*std::move(level.level), *rules,
                    json[u"seed"].toString().toULongLong(&seedIsNumber), json[u"players"].toInt(-1),
                    json[u"rivals"].toInt(-1)};
    const auto starts = std::ssize(setup.level.starts);
    if (!seedIsNumber)
        return badKey(u"seed");
    if (setup.players < 1 || setup.players > starts)
        return badKey(u"players");
    if (setup.rivals < 0 || setup.rivals > starts - setup.players)
        return badKey(u"rivals");
    if (*rules != rules->inEffect() || (rules->turnBased && setup.isMatch()))
        return badKey(u"rules");
    setup.avoidsTrapRooms = json[u"rulesVersion"].toInt() >= 3 && hasTrapRooms(setup.level, *rules);
    if (json[u"rulesVersion"] != setup.rulesVersion())
        return badKey(u"rulesVersion");
    return setup;
}

/// The fewest moves that a game can have made in all, if it lasts until `end`.
qint64 leastMovesBy(const Game &game, Millis end)
{
    // A snake never slows down, except that it may pause after swapping its ends. That can happen
    // once a meal, and the board's size bounds the meals.
    Millis slowest{0};
    for (const Snake &snake : game.snakes()) {
        if (snake.isInPlay())
            slowest = std::max(slowest, game.rules().intervalAfter(snake.eaten));
    }
    if (game.rules().peaceful) // a peaceful snake sheds cells, so nothing bounds its meals
        slowest = std::max(slowest, Snake::shortestHold);
    const QSize size = game.terrain().size();
    const bool swaps = game.rules().reverseFood || game.rules().twin;
    const int holds = swaps ? size.width() * size.height() : 0;
    const Millis moving = end - game.time() - (game.rules().lives - 1) * (Comeback::delay + slowest)
                          - holds * std::max(Snake::shortestHold - slowest, 0ms);

    const int survivors = game.setup().isMatch() ? 2 : 1;
    const qint64 movesEach = moving / slowest - 1; // the last one may be fatal
    return movesOf(game) + survivors * std::max<qint64>(movesEach, 0);
}

/// Plays to the end, unless it turns out on the way that this takes too many moves.
bool playsWithinLimit(Playback &playback)
{
    const Game &game = playback.game();
    while (!playback.atEnd()) {
        if (leastMovesBy(game, playback.recording().end) > limits::maxReplayMoves)
            return false;
        playback.advanceTo(game.time() + 5min);
    }
    return movesOf(game) <= limits::maxReplayMoves;
}

ReplayReading playThrough(const QJsonObject &json)
{
    Result<GameSetup> setup = parseSetup(json);
    if (!setup)
        return damagedReplay(setup.error());
    Result<Recording> recording = parseRecording(json, setup->snakeCount());
    if (!recording)
        return damagedReplay(recording.error());

    Playback playback(std::move(*setup), std::move(*recording));
    if (!playsWithinLimit(playback))
        return refusal(ProblemCode::TooLarge, tooLongText() + u'.');
    if (json[u"checksum"].toString() != checksumOf(playback.game())
        || playback.game().time() != playback.recording().end) {
        return refusal(
            ProblemCode::BadChecksum,
            Text::tr("The replay does not end as its checksum says. The file was changed "
                     "or damaged."));
    }
    return {.game = playback.played(), .resume = json[u"resume"].toObject()};
}

} // namespace

Result<QByteArray> writeReplay(const RecordedGame &game, const QJsonObject &resume)
{
    const Game &state = game.game();
    const GameSetup &setup = state.setup();
    // The scenery has a key of its own, since inside the level it would raise the level's version.
    Level played = setup.level;
    const QString scenery = std::exchange(played.scenery, {});
    const QByteArray level = writeLevel(played);
    if (std::optional<Error> error = checkLevelSize(level))
        return *std::move(error);

    QJsonObject json = recordingJson(game.recording(), setup.snakeCount());
    json[u"format"] = replayFormat;
    json[u"version"] = replayVersion;
    json[u"rulesVersion"] = setup.rulesVersion();
    json[u"level"] = QString::fromUtf8(level);
    json[u"rules"] = rulesJson(setup.rules);
    json[u"seed"] = QString::number(setup.seed);
    json[u"players"] = setup.players;
    json[u"rivals"] = setup.rivals;
    json[u"checksum"] = checksumOf(state);
    json[u"summary"] = QJsonObject{{u"level"_s, setup.level.name},
                                   {u"outcome"_s, keyword(state.outcome())},
                                   {u"score"_s, GameResult::of(state).score},
                                   {u"length"_s, GameResult::of(state).length}};
    if (!scenery.isEmpty())
        json[u"scenery"] = scenery;
    if (!resume.isEmpty())
        json[u"resume"] = resume;

    QByteArray bytes = QJsonDocument(json).toJson();
    if (bytes.size() > limits::maxReplayBytes || movesOf(state) > limits::maxReplayMoves)
        return Error{tooLongText()};
    return bytes;
}

ReplayReading readReplay(const QByteArray &bytes)
{
    if (bytes.size() > limits::maxReplayBytes)
        return refusal(ProblemCode::TooLarge,
                       Text::tr("The file is larger than a replay may be (16 MiB)."));

    QJsonParseError error;
    const QJsonObject json = parseJsonObject(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return {.problem = Problem{ProblemCode::BadReplay,
                                   Text::tr("This is not a replay, which is JSON in UTF-8: %1.")
                                       .arg(error.errorString()),
                                   static_cast<int>(bytes.left(error.offset).count('\n') + 1)}};
    }
    if (json[u"format"] != replayFormat)
        return refusal(ProblemCode::BadReplay, Text::tr("This is not a qsnake replay."));
    if (json[u"version"].toDouble() > replayVersion
        || json[u"rulesVersion"].toDouble() > latestRulesVersion)
        return refusal(ProblemCode::NewerVersion,
                       Text::tr("This replay is from a newer version of qsnake."));
    if (json[u"version"] != replayVersion)
        return damagedReplay(badKey(u"version"));

    return playThrough(json);
}

std::optional<ReplaySummary> readReplaySummary(const QByteArray &bytes)
{
    const QJsonObject json = parseJsonObject(bytes);
    const QJsonValue summary = json[u"summary"];
    const std::optional<Outcome> outcome = fromKeyword<Outcome>(summary[u"outcome"].toString());
    if (!outcome)
        return std::nullopt;
    return ReplaySummary{summary[u"level"].toString(),       *outcome,
                         summary[u"score"].toInt(),          summary[u"length"].toInt(),
                         Millis(json[u"endMs"].toInteger()), json[u"level"].toString()};
}

QJsonObject recordingJson(const Recording &recording, int snakes)
{
    QStringList texts(snakes);
    std::vector<Millis> previous(snakes);
    for (const auto &[time, snake, direction] : recording.presses) {
        QString &text = texts[snake];
        if (!text.isEmpty())
            text += u' ';
        text += QString::number((time - std::exchange(previous[snake], time)).count());
        text += letterOf(direction);
    }
    return {{u"presses"_s, QJsonArray::fromStringList(texts)},
            {u"endMs"_s, qint64{recording.end.count()}}};
}

Result<Recording> parseRecording(const QJsonObject &json, int snakes)
{
    Recording recording{.end = Millis(json[u"endMs"].toInteger(-1))};
    if (recording.end < 0ms)
        return badKey(u"endMs");
    const QJsonArray texts = json[u"presses"].toArray();
    if (texts.size() != snakes)
        return badKey(u"presses");

    for (int snake = 0; snake < snakes; ++snake) {
        const auto earlier = std::ssize(recording.presses);
        if (!texts[snake].isString() || !parsePresses(texts[snake].toString(), snake, recording))
            return badKey(u"presses");
        std::ranges::inplace_merge(recording.presses, recording.presses.begin() + earlier, {},
                                   &Press::time);
    }
    return recording;
}

QJsonObject rulesJson(const Rules &rules)
{
    QJsonObject json;
    for (const RuleInfo &rule : allRules()) {
        const int value = rule.valueIn(rules);
        if (rule.since == 1 || value != rule.valueIn({}))
            json[rule.name] = std::holds_alternative<NumberRule>(rule.kind)
                                  ? QJsonValue(value)
                                  : QJsonValue(value != 0);
    }
    return json;
}

Result<Rules> parseRules(const QJsonObject &json)
{
    Rules rules;
    qsizetype known = 0;
    for (const RuleInfo &rule : allRules()) {
        if (rule.since > 1 && !json.contains(rule.name))
            continue;
        ++known;
        if (setRule(rules, QString(rule.name), json[rule.name].toVariant().toString()))
            return badKey(QString(rule.name));
    }
    if (json.size() != known)
        return badKey(u"rules");
    return rules;
}

} // namespace qsnake
