#include "core/model/game_launcher.h"

#include "core/text.h"

#include <QTimer>

namespace qsnake {

GameLauncher::GameLauncher(Profile &profile, std::optional<std::uint64_t> forcedSeed,
                           QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_forcedSeed(forcedSeed)
{
}

void GameLauncher::open(std::optional<GamePlan> plan)
{
    m_plan = plan ? *std::move(plan) : GamePlan::ofPreset(m_profile.settings().preset);
    moveToBookmark();
    if (m_plan.pack) // a moment later, so that writing does not delay the window
        QTimer::singleShot(200ms, this, [this] { m_profile.progress().noteOpened(m_plan); });
}

void GameLauncher::choose(GamePlan plan)
{
    m_plan = std::move(plan);
    moveToBookmark();
    m_profile.progress().noteOpened(m_plan);
}

GamePlan GameLauncher::resume(GamePlan saved)
{
    std::optional<GamePlan> onDisk = saved.reloaded();
    if (!onDisk) {
        m_plan = saved;
        return saved;
    }
    onDisk->challenge = saved.challenge;
    m_plan = *onDisk;
    saved.level.scenery = onDisk->level.scenery;
    saved.level.comment = onDisk->level.comment;
    if (withoutOwnRules(onDisk->level) != withoutOwnRules(saved.level))
        onDisk->level = std::move(saved.level);
    return *std::move(onDisk);
}

void GameLauncher::adoptReplay(const GameSetup &replayed, const GameSetup &current)
{
    const Match before = m_plan.match;
    // A level that is known only from the replay may be a daily one, so it keeps its rules and
    // seed.
    if (replayed.level != current.level || modeOf(replayed.rules) != modeOf(current.rules))
        m_plan = {replayed.level, {}, Challenge{replayed.rules, replayed.seed}};
    m_plan.match = before;
    if (const Match lineup = m_plan.lineup();
        replayed.players != lineup.players || replayed.rivals != lineup.rivals)
        m_plan.match = {replayed.players, replayed.rivals, lineup.strength};
}

std::optional<Error> GameLauncher::errorIn(const GamePlan &plan) const
{
    const Result<GameSetup> setup = setupOf(plan, 0);
    return setup ? std::nullopt : std::optional(setup.error());
}

GameSetup GameLauncher::resolveOrFallBack(std::uint64_t seed)
{
    if (m_plan.isPuzzle())
        m_plan.mode = classicMode();
    if (const std::optional<Error> error =
            m_plan.mode.isClassic() ? std::nullopt
                                    : m_plan.modeError(m_plan.mode, m_profile.settings().rules)) {
        emit noticed(tr("%1 does not fit this level. %2").arg(m_plan.mode.name(), error->message));
        m_plan.mode = classicMode();
    }

    Result<GameSetup> setup = setupOf(m_plan, seed);
    if (!setup && m_plan.isMatch()) {
        emit noticed(tr("The match is over. %1").arg(setup.error().message));
        m_plan.match = {};
        setup = setupOf(m_plan, seed);
    }
    if (setup)
        return std::move(*setup);

    emit noticed(tr("This level is played by the standard rules, since yours do not fit it. %1")
                     .arg(setup.error().message));
    setup = makeSetup({.seed = seed,
                       .level = m_plan.level,
                       .forcedSeed = m_forcedSeed,
                       .rivals = m_plan.lineup().rivals});
    if (setup)
        return std::move(*setup);

    // A level from a replay has lost its own rules, and may not be playable without them.
    m_plan = GamePlan::ofPreset(m_profile.settings().preset);
    return *setupOf(m_plan, seed);
}

/// Turns a plan for a whole pack into one for the level where the player left off.
void GameLauncher::moveToBookmark()
{
    if (!std::exchange(m_plan.isWholePack, false))
        return;
    const SharedPack pack = m_plan.pack;
    if (hasErrors(pack->problems))
        emit noticed(pack->errorText().section(u'\n', 0, 0));
    if (Result<GamePlan> marked = GamePlan::ofPack(pack, m_profile.progress().leftOffIn(*pack))) {
        marked->mode = m_plan.mode;
        marked->match = m_plan.match;
        m_plan = std::move(*marked);
    }
}

Result<GameSetup> GameLauncher::setupOf(const GamePlan &plan, std::uint64_t seed) const
{
    SetupRequest request = plan.request(m_profile.settings().rules, seed);
    if (!request.forcedSeed)
        request.forcedSeed = m_forcedSeed;
    return makeSetup(std::move(request));
}

} // namespace qsnake
