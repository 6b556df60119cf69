#include "core/model/game_plan.h"

#include "core/formats/level_writer.h"
#include "core/formats/replay_json.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace qsnake {

SetupRequest GamePlan::request(const Rules &playersRules) const
{
    if (challenge)
        return {.rules = challenge->rules, .level = level, .forcedSeed = challenge->seed};
    return {.rules = playersRules, .mode = mode, .level = level};
}

std::optional<Error> GamePlan::misfitOf(const Mode &other, const Rules &playersRules) const
{
    const Result<GameSetup> setup =
        makeSetup({.rules = playersRules, .mode = other, .level = level});
    return setup ? std::nullopt : std::optional(setup.error());
}

std::optional<QString> GamePlan::reasonAgainst(const Mode &other, const Rules &playersRules) const
{
    const RuleInfo *essence = other.essence();
    if (!essence)
        return std::nullopt;
    if (const std::optional<int> fixed = level.rules.valueOf(*essence);
        fixed && fixed != other.changes().valueOf(*essence))
        return Text::tr("This level sets: %1").arg(essence->phrase(*fixed));
    if (misfitOf(other, playersRules))
        return Text::tr("This level has too little food for it.");
    return std::nullopt;
}

GamePlan GamePlan::ofPreset(Preset preset)
{
    return {presetLevel(preset), presetLevelPath(preset)};
}

Result<GamePlan> GamePlan::ofFile(const QString &path)
{
    Result<Level> level = loadPlayableLevel(path);
    if (!level)
        return level.error();
    const QFileInfo file(path);
    return GamePlan{std::move(*level), file.isFile() ? file.absoluteFilePath() : QString()};
}

GamePlan GamePlan::ofDay(QDate utcDate)
{
    return {dailyLevel(utcDate), {}, Challenge{presetRules(Preset::Standard), dailySeed(utcDate)}};
}

GamePlan GamePlan::raceAgainst(const RecordedGame &game)
{
    const GameSetup &setup = game.game().setup();
    return {setup.level, {}, Challenge{setup.rules, setup.seed, game.recording()}};
}

QJsonObject GameContext::toJson(const GameSetup &setup) const
{
    QJsonArray won;
    for (int snake = 0; snake < match.snakes(); ++snake)
        won.append(rounds.at(snake));
    QJsonObject json{{u"levelPath"_s, plan.path},
                     {u"challenge"_s, plan.challenge.has_value()},
                     {u"practice"_s, practice},
                     {u"strength"_s, keyword(match.strength)},
                     {u"rounds"_s, won}};
    if (!plan.mode.isClassic())
        json[u"mode"] = plan.mode.id;
    if (plan.level.goal != setup.level.goal || plan.level != withoutOwnRules(plan.level))
        json[u"level"] = QString::fromUtf8(writeLevel(plan.level));
    if (plan.challenge && plan.challenge->ghost)
        json[u"ghost"] = recordingJson(*plan.challenge->ghost, 1);
    return json;
}

GameContext GameContext::fromJson(const QJsonObject &json, const GameSetup &setup)
{
    GameContext parsed{
        .plan = {setup.level, json[u"levelPath"].toString()},
        .match = {setup.players, setup.rivals,
                  fromKeyword<Strength>(json[u"strength"].toString()).value_or(Strength::Normal)},
        .practice = json[u"practice"].toBool(json.isEmpty()),
    };
    for (int snake = 0; snake < setup.snakeCount(); ++snake)
        parsed.rounds.at(snake) = std::clamp(json[u"rounds"][snake].toInt(), 0, 1'000'000);
    parsed.plan.mode = modeWithId(json[u"mode"].toString()).value_or(classicMode());
    if (LevelReading whole = readLevel(json[u"level"].toString().toUtf8(), {}); whole.isPlayable())
        parsed.plan.level = *std::move(whole.level);
    if (json[u"challenge"].toBool()) {
        parsed.plan.challenge = {setup.rules, setup.seed};
        if (const Result<Recording> ghost = parseRecording(json[u"ghost"].toObject(), 1))
            parsed.plan.challenge->ghost = *ghost;
    }
    return parsed;
}

} // namespace qsnake
