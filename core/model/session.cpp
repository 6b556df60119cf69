#include "core/model/session.h"

#include "core/storage/campaign.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace qsnake {
namespace {

constexpr auto lastLevelKey = "window/level"_L1;
constexpr auto lastModeKey = "window/mode"_L1;

/// With the longest interval on top, a killed program loses 10 s at most.
constexpr Millis saveInterval = 9s;

/// A level may have come through a pipe, which would now keep the program waiting for ever.
bool canBeReadAgain(const QString &path)
{
    return !path.isEmpty() && !isPipeOrDevice(path);
}

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

} // namespace

Session::Session(Profile &profile, Launch launch, ClockMaker makeClock, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_makeClock(std::move(makeClock))
    , m_keeper(profile.folders())
    , m_model({presetLevel(Preset::Standard)}, m_makeClock())
    , m_seed(launch.seed)
{
    if (profile.readError())
        m_openingNotices.append(profile.readError()->message);
    open(std::move(launch));

    connect(&profile, &Profile::settingsChanged, this, &Session::renewWaitingGame);
    connect(&m_model, &GameModel::phaseChanged, this, &Session::followPhase);
    connect(&m_model, &GameModel::advanced, this, &Session::saveNowAndThen);
    connect(&m_model, &GameModel::autopilotChanged, this, [this](bool on) {
        m_current.practice = m_current.practice || on;
        emit statusChanged();
    });
    connect(&m_keeper, &GameKeeper::noticed, this, &Session::noticed);
    connect(&m_keeper, &GameKeeper::bestKnown, this, [this](const GameResult &best) {
        m_best = best;
        emit statusChanged();
    });
    connect(&m_keeper, &GameKeeper::placed, this, [this](int place) {
        m_place = place;

        emit statusChanged();
        if (place == 0)
            emit recordSet();
    });
}

Session::~Session()
{
    putAside();
}

GameStatus Session::status() const
{
    const bool wonAlone = m_model.game().outcome() == Outcome::Won && m_current.match.snakes() == 1;
    return {.best = m_best,
            .place = m_place,
            .practice = m_current.practice,
            .leadsToNextLevel = wonAlone && m_plan.mode.isClassic()
                                && m_plan.path == m_current.plan.path
                                && nextCampaignLevel(m_plan.path).has_value(),
            .rounds = m_current.rounds,
            .mode = m_current.plan.challenge ? modeOf(m_model.game().rules()) : m_current.plan.mode,
            .chosenLevel = m_current.plan.level};
}

void Session::newGame()
{
    startGame(freshSeed());
    emit gameChosen();
}

void Session::playOn()
{
    if (status().leadsToNextLevel)
        play(*GamePlan::ofFile(*nextCampaignLevel(m_plan.path)));
    else
        newGame();
}

void Session::playAlone(GamePlan plan)
{
    m_match = {};
    play(std::move(plan));
}

void Session::play(GamePlan plan)
{
    m_plan = std::move(plan);
    rememberLevel();
    newGame();
}

std::optional<Error> Session::startMatch(const Match &match)
{
    if (const Result<GameSetup> setup = setupFor(match, 0); !setup && match.snakes() > 1)
        return setup.error();
    m_match = match;
    m_current.rounds = {};
    newGame();
    return std::nullopt;
}

void Session::setNextPlan(GamePlan plan)
{
    m_plan = std::move(plan);
    rememberLevel();
    renewWaitingGame();
}

void Session::reloadLevel(const QString &path)
{
    if (QFileInfo(path) != QFileInfo(m_plan.path))
        return;
    if (Result<GamePlan> plan = GamePlan::ofFile(path)) {
        plan->mode = m_plan.mode;
        setNextPlan(std::move(*plan));
    }
}

void Session::takeOver(RecordedGame game)
{
    const GameSetup &setup = game.game().setup();
    // A level that comes from the replay alone may be a daily one, so it keeps its rules and seed.
    if (setup.level != m_model.game().level()
        || modeOf(setup.rules) != modeOf(m_model.game().rules()))
        m_plan = {setup.level, {}, Challenge{setup.rules, setup.seed}};
    m_match = {setup.players, setup.rivals, m_match.strength};

    GamePlan plan = m_plan;
    if (plan.challenge) // the game that is taken over need not be the ghost's
        plan.challenge->ghost.reset();
    replaceGame(std::move(game), {plan, m_match, true});
    emit gameChosen();
}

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

void Session::open(Launch launch)
{
    if (!launch.plan && !launch.seed) {
        if (std::optional<SavedGame> saved = m_keeper.resumeSaved(m_openingNotices)) {
            restore(*std::move(saved));
            return;
        }
    }
    m_plan = launch.plan ? *launch.plan : lastPlan();
    if (!launch.plan)
        m_plan.mode = modeWithId(m_profile.recallText(lastModeKey)).value_or(classicMode());
    newGame();

    // A preset from the command line holds for one run, and so does its level. Writing waits, so
    // that it does not delay the window.
    if (!isBuiltIn(m_plan.path))
        QTimer::singleShot(200ms, this, &Session::rememberLevel);
}

GamePlan Session::lastPlan()
{
    if (const QString path = m_profile.recallText(lastLevelKey); canBeReadAgain(path)) {
        Result<GamePlan> plan = GamePlan::ofFile(path);
        if (plan)
            return std::move(*plan);
        m_openingNotices.append(tr("Your last level cannot be played. %1")
                                    .arg(plan.error().message.section(u'\n', 0, 0)));
        m_profile.remember({{lastLevelKey, QString()}});
    }
    return GamePlan::ofPreset(m_profile.settings().preset);
}

void Session::rememberLevel()
{
    const QString mode = m_plan.mode.isClassic() ? QString() : QString(m_plan.mode.id);
    if (!m_plan.path.isEmpty()
        && (m_profile.recallText(lastLevelKey) != m_plan.path
            || m_profile.recallText(lastModeKey) != mode))
        m_profile.remember({{lastLevelKey, m_plan.path}, {lastModeKey, mode}});
}

void Session::restore(SavedGame saved)
{
    GameContext context = GameContext::fromJson(saved.resume, saved.game.game().setup());
    m_plan = context.plan;
    m_match = context.match;
    if (canBeReadAgain(m_plan.path)) { // the file may have been edited since
        if (Result<Level> level = loadPlayableLevel(m_plan.path))
            m_plan.level = std::move(*level);
    }
    replaceGame(std::move(saved.game), std::move(context));
}

void Session::replaceGame(RecordedGame game, GameContext context)
{
    if (m_model.phase() == Phase::Playing || m_model.phase() == Phase::Paused)
        m_keeper.abandon(savedGame());
    else if (m_current.match.snakes() > 1 && context.match != m_current.match)
        m_keeper.dropSave(); // of its next round

    m_current = std::move(context);
    m_best.reset();
    m_drawnSeed = game.game().setup().seed;
    m_place.reset();
    m_savedAt = game.game().time();
    m_keeper.begin(game.game().setup());

    GameModel::Opponents opponents{m_current.match.strength};
    if (m_current.plan.challenge && m_current.match.snakes() == 1)
        opponents.ghost = m_current.plan.challenge->ghost;
    m_model.setGame(std::move(game), opponents);
    emit statusChanged();
}

void Session::startGame(std::uint64_t seed)
{
    RecordedGame game(nextSetup(seed));
    GameContext context{m_plan, m_match};
    if (m_match == m_current.match)
        context.rounds = m_current.rounds;
    replaceGame(std::move(game), std::move(context));
    m_drawnSeed = seed;
}

void Session::renewWaitingGame()
{
    if (m_model.phase() == Phase::Waiting
        && (nextSetup(m_drawnSeed) != m_model.game().setup() || m_plan.level != m_current.plan.level
            || m_plan.mode != m_current.plan.mode))
        startGame(m_drawnSeed);
}

Result<GameSetup> Session::setupFor(const Match &match, std::uint64_t seed) const
{
    SetupRequest request = m_plan.request(m_profile.settings().rules);
    request.seed = seed;
    request.forcedSeed = request.forcedSeed ? request.forcedSeed : m_seed;
    request.players = match.players;
    request.rivals = match.rivals;
    return makeSetup(std::move(request));
}

/// Gives up as little as it has to: the mode, the match, and then the player's own rules.
GameSetup Session::nextSetup(std::uint64_t seed)
{
    const auto tell = [this](const QString &notice) {
        m_openingNotices.append(notice);
        emit noticed(notice);
    };
    if (const auto misfit = m_plan.misfitOf(m_plan.mode, m_profile.settings().rules);
        misfit && !m_plan.mode.isClassic()) {
        tell(tr("%1 does not fit this level. %2").arg(m_plan.mode.name(), misfit->message));
        m_plan.mode = classicMode();
    }
    Result<GameSetup> setup = setupFor(m_match, seed);
    if (!setup && m_match.snakes() > 1) {
        tell(tr("The match is over. %1").arg(setup.error().message));
        m_match = {};
        setup = setupFor(m_match, seed);
    }
    if (setup)
        return std::move(*setup);
    tell(tr("This level is played by the standard rules, since yours do not fit it. %1")
             .arg(setup.error().message));
    Result<GameSetup> standard =
        makeSetup({.seed = seed, .level = m_plan.level, .forcedSeed = m_seed});
    if (standard)
        return std::move(*standard);
    // The level of a replay may have no rules left that it fits.
    m_plan = GamePlan::ofPreset(m_profile.settings().preset);
    return *setupFor(m_match, seed);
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
    if (m_match.snakes() == 1 || m_match != m_current.match)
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
    GameKeeper::Rewards rewards;
    if (countsForScores()) {
        rewards.scoreName = m_profile.playerName();
        if (game.outcome() == Outcome::Won && m_current.plan.mode.isClassic()
            && campaignLevels().contains(m_current.plan.path))
            rewards.wonLevelPath = m_current.plan.path;
    }
    m_keeper.finish(m_model.recordedGame(), rewards);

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
