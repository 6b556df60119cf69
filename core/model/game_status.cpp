#include "core/model/game_status.h"

#include "core/formats/level_writer.h"
#include "core/text.h"

#include <QJsonArray>

namespace qsnake {

SavedGame GameStatus::toSaved(const RecordedGame &game) const
{
    const GameSetup &setup = game.game().setup();
    if (setup.rules.turnBased && game.game().outcome() == Outcome::Lost) {
        GameStatus before = *this;
        before.history.undo();
        std::vector<Move> moves = movesOf(game.recording());
        moves.pop_back();
        return before.toSaved(puzzleAfter(setup, moves));
    }
    QJsonArray won;
    for (int snake = 0; snake < plan.match.snakes(); ++snake)
        won.append(rounds.at(snake));
    QJsonObject json = plan.match.toJson();
    json[u"levelPath"] = plan.path;
    json[u"challenge"] = plan.challenge.has_value();
    json[u"practice"] = practice;
    json[u"rounds"] = won;
    if (setup.rules.turnBased)
        json[u"history"] = history.toString();
    if (plan.isForStars)
        json[u"forStars"] = true;
    if (plan.isEndless)
        json[u"endless"] = true;
    if (plan.day.isValid())
        json[u"day"] = plan.day.toString(Qt::ISODate);
    if (!plan.mode.isClassic())
        json[u"mode"] = plan.mode.id;
    if (plan.level.goal != setup.level.goal || plan.level != withoutOwnRules(plan.level))
        json[u"level"] = QString::fromUtf8(writeLevel(plan.level));
    if (plan.challenge && plan.challenge->ghost)
        json[u"ghost"] = recordingJson(*plan.challenge->ghost, setup.snakeCount());
    return {game, json};
}

GameStatus GameStatus::fromSaved(const QJsonObject &resume, const GameSetup &setup)
{
    // A longer one would take many times its size in memory. The replay still has the position.
    constexpr qsizetype longestHistory = 1'000'000;
    const QString history = resume[u"history"].toString();
    GameStatus parsed{
        .plan = {setup.level, resume[u"levelPath"].toString()},
        .practice = resume[u"practice"].toBool(resume.isEmpty()),
        .history = PuzzleHistory::fromString(history.size() > longestHistory ? QString() : history),
    };
    if (resume[u"hinted"].toBool()) // as the second release noted it
        parsed.history.noteHint();
    for (int snake = 0; snake < setup.snakeCount(); ++snake)
        parsed.rounds.at(snake) = std::clamp(resume[u"rounds"][snake].toInt(), 0, 1'000'000);
    parsed.plan.isForStars = resume[u"forStars"].toBool();
    parsed.plan.isEndless = resume[u"endless"].toBool();
    parsed.plan.day = QDate::fromString(resume[u"day"].toString(), Qt::ISODate);
    parsed.plan.mode = modeWithId(resume[u"mode"].toString()).value_or(classicMode());
    if (LevelReading whole = readLevel(resume[u"level"].toString().toUtf8(), {});
        whole.level && !errorUnder(*whole.level, whole.level->rules.appliedTo({})))
        parsed.plan.level = *std::move(whole.level);
    parsed.plan.match = Match::fromJson(resume);
    // Rivals that the level brings do not make a match.
    if (const Match lineup = parsed.plan.lineup();
        lineup.players != setup.players || lineup.rivals != setup.rivals) {
        parsed.plan.match.players = setup.players;
        parsed.plan.match.rivals = setup.rivals;
    }
    if (resume[u"challenge"].toBool()) {
        parsed.plan.challenge = {setup.rules, setup.seed};
        if (const Result<Recording> ghost =
                parseRecording(resume[u"ghost"].toObject(), setup.snakeCount()))
            parsed.plan.challenge = {setup.rules, setup.seed, *ghost, setup.avoidsTrapRooms};
    }
    return parsed;
}

} // namespace qsnake
