// The part of Session that saves its games, takes them up again, and keeps their results.

#include "core/model/session.h"

namespace qsnake {
namespace {

/// With the longest interval on top, a killed program loses 10 s at most.
constexpr Millis saveInterval = 9s;

} // namespace

void Session::putAside()
{
    if (m_model.phase() == Phase::Playing)
        m_model.pause(); // which saves
    else if (m_model.phase() == Phase::Paused)
        save(); // the save at the pause may have failed, or have been pruned since
    else
        saveNextRound();
}

void Session::resumeRecent(SavedGame saved, const QString &path)
{
    restore(std::move(saved));
    m_keeper.adopt(savedGame(), path);
    emit gameChosen();
}

void Session::restore(SavedGame saved)
{
    GameContext context = GameContext::fromJson(saved.resume, saved.game.game().setup());
    m_plan = context.plan;
    m_match = context.match;
    if (std::optional<GamePlan> current =
            m_plan.reloaded()) { // the file may have been edited since
        current->challenge = m_plan.challenge;
        m_plan = *current;
        context.plan.level.scenery = current->level.scenery;
        if (withoutOwnRules(current->level) != withoutOwnRules(context.plan.level))
            current->level = context.plan.level;
        context.plan = std::move(*current);
    }
    replaceGame(std::move(saved.game), std::move(context));
}

void Session::followPhase(Phase phase)
{
    if (phase == Phase::Paused)
        save();
    else if (phase == Phase::Finished)
        finish();
}

void Session::saveNowAndThen()
{
    if (m_model.phase() == Phase::Playing && m_model.game().time() >= m_savedAt + saveInterval)
        save();
}

void Session::save()
{
    m_savedAt = m_model.game().time();
    m_keeper.save(savedGame());
}

/// Between two rounds, a match is kept as a game that has not begun.
void Session::saveNextRound()
{
    if (m_match.snakes() == 1 || m_match != m_current.match
        || !m_match.winners(m_current.rounds).empty())
        return;
    RecordedGame round(nextSetup(freshSeed()));
    const QJsonObject resume =
        GameContext{m_plan, m_match, false, m_current.rounds}.toJson(round.game().setup());
    if (m_match.snakes() > 1) // the next level may have no room for it
        m_keeper.save({std::move(round), resume});
}

void Session::finish()
{
    const Game &game = m_model.game();
    const GamePlan &plan = m_current.plan;
    m_keeper.finish(m_model.recordedGame(), countsForScores() && !m_current.puzzle.isHinted
                                                ? std::optional(m_profile.playerName())
                                                : std::nullopt);
    m_earnedWin =
        game.outcome() == Outcome::Won && game.snakes().size() == 1 && plan.mode.isClassic();
    if (m_earnedWin)
        m_sequel = plan.next();
    if (m_earnedWin && !m_sequel)
        m_sequel = plan.nextWorld();
    if (countsForScores())
        m_profile.catalogue().noteResult(plan, game, m_current.puzzle.isHinted);

    for (int snake = 0; snake < game.setup().snakeCount(); ++snake)
        m_current.rounds.at(snake) += game.winsRound(snake) ? 1 : 0;
    saveNextRound();
    emit statusChanged();
}

bool Session::countsForScores() const
{
    return !m_current.practice && m_current.match.snakes() == 1;
}

SavedGame Session::savedGame() const
{
    return {m_model.recordedGame(), m_current.toJson(m_model.game().setup())};
}

} // namespace qsnake
