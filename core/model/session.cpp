#include "core/model/session.h"

#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/storage/daily.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace qsnake {
namespace {

constexpr auto lastLevelKey = "window/level"_L1;
constexpr auto lastModeKey = "window/mode"_L1;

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
    m_puzzleSave.setSingleShot(true);
    m_puzzleSave.setInterval(2s);
    m_puzzleSave.callOnTimeout(this, [this] {
        if (m_model.phase() == Phase::Playing || m_model.phase() == Phase::Paused)
            save();
    });
    connect(&m_model, &GameModel::puzzleChanged, this, [this] {
        const bool wasHinted = std::exchange(m_current.puzzle, m_model.puzzle()).isHinted;
        if (!m_puzzleSave.isActive())
            m_puzzleSave.start();
        if (wasHinted != m_current.puzzle.isHinted)
            emit statusChanged();
    });
    connect(&profile.catalogue(), &Catalogue::noticed, this, &Session::noticed);
    connect(&profile.catalogue(), &Catalogue::changed, this, &Session::statusChanged);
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
    using enum GameStatus::Next;
    const GamePlan &plan = m_current.plan;
    GameStatus status{m_current, m_best, m_record, m_place};
    status.countsForStars =
        plan.level.par && !m_current.practice && countsForStars(m_model.game().setup(), plan.level);
    const bool leadsOnInPack = m_sequel && m_sequel->pack == plan.pack;
    if (m_current.match.snakes() > 1)
        status.next = m_current.match.winners(m_current.rounds).empty() ? Round : Rematch;
    else if (m_sequel && m_plan.path == plan.path)
        status.next = leadsOnInPack ? Level : World;
    status.endsPack = m_earnedWin && plan.pack && !leadsOnInPack && !m_current.practice;
    if (status.endsPack && !hasErrors(plan.pack->problems))
        status.inPack = m_profile.catalogue().tally({plan.pack});
    if (plan.day.isValid())
        status.streak = m_profile.catalogue().progress().streak(today());
    return status;
}

std::uint64_t Session::freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

void Session::newGame()
{
    startGame(freshSeed());
    emit gameChosen();
}

void Session::playOn()
{
    if (m_sequel && m_plan.path == m_current.plan.path)
        play(*m_sequel);
    else
        newGame();
}

void Session::playAlone(GamePlan plan)
{
    m_match = {};
    play(std::move(plan));
}

std::optional<Error> Session::playFile(const QString &path)
{
    Result<GamePlan> plan = GamePlan::ofFile(path);
    if (!plan)
        return plan.error();
    const bool isWholePack = plan->pack && LevelAddress::parse(path).number == 0;
    play(isWholePack ? whereLeftOff(std::move(*plan)) : std::move(*plan));
    return std::nullopt;
}

void Session::playForStars()
{
    GamePlan plan = m_current.plan;
    plan.isForStars = true;
    plan.mode = classicMode();
    m_seed.reset();
    playAlone(std::move(plan));
}

void Session::play(GamePlan plan)
{
    m_plan = std::move(plan);
    rememberLevel();
    newGame();
}

std::optional<Error> Session::startMatch(const Match &match, std::optional<GamePlan> plan)
{
    if (const Result<GameSetup> setup = setupFor(plan.value_or(m_plan), match, 0);
        !setup && match.snakes() > 1)
        return setup.error();
    m_match = match;
    m_current.rounds = {};
    play(std::move(plan).value_or(m_plan));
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
    if (QFileInfo(LevelAddress::parse(path).file)
        != QFileInfo(LevelAddress::parse(m_plan.path).file))
        return;
    if (std::optional<GamePlan> plan = m_plan.reloaded())
        setNextPlan(std::move(*plan));
}

void Session::takeOver(RecordedGame game)
{
    const GameSetup &setup = game.game().setup();
    // A level that comes from the replay alone may be a daily one, so it keeps its rules and seed.
    if (setup.level != m_model.game().level()
        || modeOf(setup.rules) != modeOf(m_model.game().rules()))
        m_plan = {setup.level, {}, Challenge{setup.rules, setup.seed}};
    if (setup.players != m_match.players || setup.rivals != m_match.rivals)
        m_match = {setup.players, setup.rivals, m_match.strength};

    GamePlan plan = m_plan;
    if (plan.challenge) // the game that is taken over need not be the ghost's
        plan.challenge->ghost.reset();
    replaceGame(std::move(game), {plan, m_match, true});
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
    if (launch.resumesPack && m_plan.pack)
        m_plan = whereLeftOff(m_plan);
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
    if (const QString path = m_profile.recallText(lastLevelKey); GamePlan::canBeReadAgain(path)) {
        Result<GamePlan> plan = GamePlan::ofFile(path);
        if (plan)
            return std::move(*plan);
        m_openingNotices.append(tr("Your last level cannot be played. %1")
                                    .arg(plan.error().message.section(u'\n', 0, 0)));
        m_profile.remember({{lastLevelKey, QString()}});
    }
    return GamePlan::ofPreset(m_profile.settings().preset);
}

GamePlan Session::whereLeftOff(GamePlan firstOfPack)
{
    const SharedPack pack = firstOfPack.pack;
    if (hasErrors(pack->problems))
        tell(pack->errorText().section(u'\n', 0, 0));
    Result<GamePlan> plan = GamePlan::ofPack(pack, m_profile.catalogue().leftOffIn(*pack));
    if (!plan)
        return firstOfPack;
    plan->mode = firstOfPack.mode;
    return std::move(*plan);
}

void Session::tell(const QString &notice)
{
    m_openingNotices.append(notice); // in case there is no window yet
    emit noticed(notice);
}

void Session::rememberLevel()
{
    m_profile.catalogue().noteOpened(m_plan);
    const QString mode = m_plan.mode.isClassic() ? QString() : QString(m_plan.mode.id);
    if (!m_plan.path.isEmpty()
        && (m_profile.recallText(lastLevelKey) != m_plan.path
            || m_profile.recallText(lastModeKey) != mode))
        m_profile.remember({{lastLevelKey, m_plan.path}, {lastModeKey, mode}});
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
    m_earnedWin = false;
    m_sequel.reset();
    const GamePlan &plan = m_current.plan;
    m_record = plan.level.par || plan.pack
                   ? m_profile.catalogue().progress().recordOf(levelKey(plan.level))
                   : std::nullopt;
    m_savedAt = game.game().time();
    m_keeper.begin(game.game().setup());

    GameModel::Opponents opponents{.rivals = m_current.match.strength,
                                   .countsDown = m_current.match.snakes() > 1};
    if (m_current.plan.challenge && m_current.match.snakes() == 1)
        opponents.ghost = m_current.plan.challenge->ghost;
    m_model.setGame(std::move(game), opponents, m_current.puzzle);
    emit statusChanged();
}

void Session::startGame(std::uint64_t seed)
{
    RecordedGame game(nextSetup(seed));
    GameContext context{m_plan, m_match};
    if (m_match == m_current.match && m_match.winners(m_current.rounds).empty())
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

Result<GameSetup> Session::setupFor(const GamePlan &plan, const Match &match,
                                    std::uint64_t seed) const
{
    SetupRequest request = plan.request(m_profile.settings().rules);
    request.seed = seed;
    request.forcedSeed = request.forcedSeed ? request.forcedSeed : m_seed;
    request.players = match.players;
    request.rivals = match.rivals;
    request.leastFoods = match.leastFoods();
    return makeSetup(std::move(request));
}

/// Gives up as little as it has to: the mode, the match, and then the player's own rules.
GameSetup Session::nextSetup(std::uint64_t seed)
{
    if (m_plan.isPuzzle())
        m_plan.mode = classicMode();

    if (const std::optional<Error> misfit =
            m_plan.mode.isClassic() ? std::nullopt
                                    : m_plan.misfitOf(m_plan.mode, m_profile.settings().rules)) {
        tell(tr("%1 does not fit this level. %2").arg(m_plan.mode.name(), misfit->message));
        m_plan.mode = classicMode();
    }
    Result<GameSetup> setup = setupFor(m_plan, m_match, seed);
    if (!setup && m_match.snakes() > 1) {
        tell(tr("The match is over. %1").arg(setup.error().message));
        m_match = {};
        setup = setupFor(m_plan, m_match, seed);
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
    return *setupFor(m_plan, m_match, seed);
}

} // namespace qsnake
