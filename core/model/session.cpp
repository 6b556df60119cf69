#include "core/model/session.h"

#include "core/ai/solver.h"
#include "core/formats/fingerprint.h"
#include "core/game/ranking.h"
#include "core/storage/daily.h"
#include "core/storage/level_file.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace qsnake {
namespace {

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate64();
}

/// Whether moves that were made in the one puzzle do the same in the other.
bool isSamePuzzle(const GameSetup &one, const GameSetup &other)
{
    return scoreTableKey(one) == scoreTableKey(other)
           && (one.seed == other.seed || !whyNotSolvable(one.rules)); // which has no chance in it
}

} // namespace

Session::Session(Profile &profile, ClockMaker makeClock, std::optional<GamePlan> plan,
                 std::optional<std::uint64_t> seed, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_makeClock(std::move(makeClock))
    , m_launcher(profile, seed)
    , m_model(m_makeClock())
{
    if (profile.readError())
        m_openingNotices.append(profile.readError()->message);
    const QMetaObject::Connection collecting =
        connect(&m_launcher, &GameLauncher::noticed, this,
                [this](const QString &notice) { m_openingNotices.append(notice); });
    if (std::optional<SavedGame> saved =
            plan || seed ? std::nullopt : profile.games().resumeSaved(m_openingNotices)) {
        resume(*std::move(saved));
    } else {
        m_launcher.open(std::move(plan));
        startGame(freshSeed());
    }
    disconnect(collecting);

    m_autosaver.emplace(m_model, m_status, profile.games());
    followModel();
    connect(&m_launcher, &GameLauncher::noticed, this, &Session::noticed);
    connect(&profile.disk(), &DiskWriter::noticed, this, &Session::noticed);
    connect(&profile.progress(), &ProgressTracker::changed, this, &Session::statusChanged);
    connect(&profile, &Profile::settingsChanged, this, &Session::renewWaitingGame);
}

Session::~Session()
{
    putAside();
}

GameStatus Session::status() const
{
    using enum GameStatus::Next;
    GameStatus status = m_status;
    const GamePlan &played = status.plan;
    status.countsForStars = played.level.par && status.countsForProgress()
                            && countsForStars(m_model.game().setup(), played.level);
    const bool leadsOnInPack = m_nextLevel && m_nextLevel->pack == played.pack;
    if (played.isMatch())
        status.next = played.match.isDecided(status.rounds) ? Rematch : Round;
    else if (m_nextLevel && plan().path == played.path)
        status.next = leadsOnInPack ? Level : World;
    else if (m_hasWonLevel && played.isEndless && plan().isEndless && !status.practice)
        status.next = EndlessPuzzle;
    status.endsPack = m_hasWonLevel && played.pack && !leadsOnInPack && !status.practice;
    if (status.endsPack && !hasErrors(played.pack->problems))
        status.inPack = m_profile.progress().tally({played.pack});
    if (const auto stars = m_starsGained > 0 ? m_profile.progress().starsEarned() : std::nullopt)
        status.newSkins = skinsUnlocked(*stars - m_starsGained, *stars);
    if (played.day.isValid())
        status.streak = m_profile.progress().current().streak(today());
    return status;
}

void Session::newGame()
{
    startGame(freshSeed());
    if (PuzzleGame *puzzle = m_model.puzzle())
        puzzle->restart();
    emit gameChosen();
}

void Session::openPlan()
{
    startGame(freshSeed());
    emit gameChosen();
}

void Session::playOn()
{
    const bool followsRound = m_status.plan.isMatch() && m_model.phase() == Phase::Finished;
    if (m_nextLevel && plan().path == m_status.plan.path)
        play(*m_nextLevel);
    else
        newGame();
    if (followsRound && plan().isMatch())
        m_model.togglePause(); // its countdown is warning enough
}

void Session::play(GamePlan plan)
{
    plan.match = m_launcher.plan().match;
    m_launcher.choose(std::move(plan));
    openPlan();
}

void Session::playAlone(GamePlan plan)
{
    plan.match = {};
    m_launcher.choose(std::move(plan));
    openPlan();
}

std::optional<Error> Session::playFile(const QString &path)
{
    Result<GamePlan> chosen = GamePlan::ofFile(path);
    if (!chosen)
        return chosen.error();
    play(std::move(*chosen));
    return std::nullopt;
}

void Session::playForStars()
{
    GamePlan again = m_status.plan;
    again.isForStars = true;
    again.mode = classicMode();
    m_launcher.dropForcedSeed();
    playAlone(std::move(again));
}

std::optional<Error> Session::startMatch(const Match &match, std::optional<GamePlan> plan)
{
    GamePlan chosen = std::move(plan).value_or(m_launcher.plan());
    chosen.match = match;
    if (std::optional<Error> error = match.snakes() > 1 ? m_launcher.errorIn(chosen) : std::nullopt)
        return error;
    m_status.rounds = {};
    m_launcher.choose(std::move(chosen));
    newGame();
    return std::nullopt;
}

void Session::setNextPlan(GamePlan plan)
{
    plan.match = m_launcher.plan().match;
    m_launcher.choose(std::move(plan));
    renewWaitingGame();
}

void Session::reloadLevel(const QString &path)
{
    if (QFileInfo(LevelAddress::parse(path).file)
        != QFileInfo(LevelAddress::parse(plan().path).file))
        return;
    if (std::optional<GamePlan> reloaded = plan().reloaded())
        setNextPlan(std::move(*reloaded));
}

void Session::takeOver(RecordedGame game)
{
    m_launcher.adoptReplay(game.game().setup(), m_model.game().setup());
    GameStatus practice{.plan = plan(), .practice = true};
    if (practice.plan.challenge) // the game that is taken over need not be the ghost's
        practice.plan.challenge->ghost.reset();
    replaceGame(std::move(game), std::move(practice));
    emit gameChosen();
}

void Session::resumeRecent(SavedGame saved, const QString &path)
{
    resume(std::move(saved));
    m_profile.games().saveResumed(m_status.toSaved(m_model.recordedGame()), path);
    emit gameChosen();
}

void Session::putAside()
{
    if (m_model.phase() == Phase::Playing)
        m_model.pause(); // which saves
    else if (m_model.phase() == Phase::Paused)
        m_autosaver->save(); // the save at the pause may have failed, or have been pruned since
    else
        saveNextRound();
}

void Session::followModel()
{
    connect(&m_model, &GameModel::phaseChanged, this, [this](Phase phase) {
        const bool wasFinished = std::exchange(m_isFinished, phase == Phase::Finished);
        if (m_isFinished)
            finishGame();
        else if (wasFinished)
            takeBackWin();
    });
    connect(&m_model, &GameModel::autopilotChanged, this, [this](bool on) {
        m_status.practice = m_status.practice || on;
        emit statusChanged();
    });
    connect(&m_model, &GameModel::puzzleChanged, this, [this] {
        const bool wasHinted =
            std::exchange(m_status.history, m_model.puzzle()->history()).isHinted();
        if (wasHinted != m_status.history.isHinted())
            emit statusChanged();
    });
}

void Session::resume(SavedGame saved)
{
    GameStatus resumed = GameStatus::fromSaved(saved.resume, saved.game.game().setup());
    resumed.plan.path = m_profile.folders().relocated(resumed.plan.path);
    resumed.plan = m_launcher.resume(std::move(resumed.plan));
    replaceGame(std::move(saved.game), std::move(resumed));
}

void Session::startGame(std::uint64_t seed)
{
    GameSetup setup = m_launcher.resolveOrFallBack(seed);
    GameStatus status{.plan = plan(), .rounds = matchGoesOn() ? m_status.rounds : Rounds()};
    std::optional<RecordedGame> left;
    if (const std::optional<SavedGame> saved = leftPuzzle(setup)) {
        const GameSetup &earlier = saved->game.game().setup();
        if (!isSamePuzzle(setup, earlier)) // its food has to come as it did
            setup = m_launcher.resolveOrFallBack(earlier.seed);
        if (isSamePuzzle(setup, earlier)) {
            status.history = GameStatus::fromSaved(saved->resume, setup).history;
            left = puzzleAfter(setup, movesOf(saved->game.recording()));
        }
    }
    replaceGame(left ? *std::move(left) : RecordedGame(std::move(setup)), std::move(status));
    m_drawnSeed = seed;
}

/// The player's unfinished work on this puzzle, if it is one and there is any. A race starts
/// afresh.
std::optional<SavedGame> Session::leftPuzzle(const GameSetup &setup)
{
    if (!setup.rules.turnBased || (plan().challenge && plan().challenge->ghost))
        return std::nullopt;
    if (m_model.isUnderWay()) {
        SavedGame current = m_status.toSaved(m_model.recordedGame());
        if (current.isOwnPuzzle() && scoreTableKey(m_model.game().setup()) == scoreTableKey(setup))
            return current;
    }
    return m_profile.games().readLeftPuzzle(setup);
}

/// A game that has not begun follows any change of the plan or the settings.
void Session::renewWaitingGame()
{
    if (m_model.phase() == Phase::Waiting
        && (m_launcher.resolveOrFallBack(m_drawnSeed) != m_model.game().setup()
            || plan().level != m_status.plan.level || plan().mode != m_status.plan.mode))
        startGame(m_drawnSeed);
}

void Session::replaceGame(RecordedGame game, GameStatus status)
{
    GameStore &store = m_profile.games();
    if (m_model.isUnderWay())
        store.abandon(m_status.toSaved(m_model.recordedGame()));
    else if (m_status.plan.isMatch() && status.plan.match != m_status.plan.match)
        store.removeSave(); // of the old match's next round

    m_status = std::move(status);
    m_drawnSeed = game.game().setup().seed;
    m_isFinished = false;
    m_storedWins.clear();
    readRecords(game.game().setup());

    const GamePlan &played = m_status.plan;
    Opponents opponents{.rivals = played.lineup().strength, .countsDown = played.isMatch()};
    if (played.challenge && !played.isMatch())
        opponents.ghost = played.challenge->ghost;
    m_model.setGame(std::move(game), opponents, m_status.history);
    emit statusChanged();
}

/// Forgets any result, and looks up what the game is held against.
void Session::readRecords(const GameSetup &setup)
{
    m_hasWonLevel = false;
    m_nextLevel.reset();
    m_starsGained = 0;
    m_status.place.reset();
    const GamePlan &played = m_status.plan;
    if (played.level.par || played.pack)
        m_status.record = m_profile.progress().current().recordOf(levelKey(played.level));
    m_scoreRankJob.cancel();
    m_bestJob.watch(m_profile.games().readBest(setup), [this](const GameResult &best) {
        m_status.best = best;
        emit statusChanged();
    });
}

/// What the win has earned stays, and is now the one to beat.
void Session::takeBackWin()
{
    readRecords(m_model.game().setup());
    emit statusChanged();
}

/// In the totals, the recent games and the scores, as far as it counts for those.
void Session::storeResult()
{
    GameStore &store = m_profile.games();
    const RecordedGame &game = m_model.recordedGame();
    const bool isHinted = m_status.history.isHinted();
    if (m_model.isPuzzle()) {
        if (!m_status.practice)
            store.removeLeftPuzzle(game.game().setup());
        const std::pair win(game.recording(), isHinted);
        if (std::ranges::count(m_storedWins, win) > 0) {
            store.removeSave();
            return;
        }
        m_storedWins.push_back(win);
    }
    if (!m_status.practice)
        store.addToTotals(game.game());
    const bool entersScores = m_status.countsForScores() && !isHinted;
    m_scoreRankJob.watch(
        store.finish(game, entersScores ? std::optional(m_profile.playerName()) : std::nullopt),
        [this](int place) {
            m_status.place = place;
            emit statusChanged();
        });
}

void Session::finishGame()
{
    const Game &game = m_model.game();
    const GamePlan &played = m_status.plan;
    storeResult();

    m_hasWonLevel = game.outcome() == Outcome::Won && !played.isMatch() && played.mode.isClassic();
    if (m_hasWonLevel)
        m_nextLevel = played.next();
    if (m_hasWonLevel && !m_nextLevel)
        m_nextLevel = played.nextWorld();
    const auto starsHeld = [&] {
        const auto record = m_profile.progress().current().recordOf(levelKey(played.level));
        return record ? record->stars(played.level.par) : 0;
    };
    const bool earnsSkins = m_hasWonLevel && played.pack && isBuiltIn(played.path);
    const int starsBefore = earnsSkins ? starsHeld() : 0;
    m_profile.progress().credit(m_status, game);
    m_starsGained = earnsSkins ? starsHeld() - starsBefore : 0;

    if (played.isMatch())
        countRound(m_status.rounds, game);
    if (std::optional<GamePlan> arena = plan().nextArena())
        m_launcher.choose(*std::move(arena));
    saveNextRound();
    emit statusChanged();
}

/// Whether the next game has the same players as this one, and nobody has won enough rounds yet.
bool Session::matchGoesOn() const
{
    return plan().match == m_status.plan.match && !plan().match.isDecided(m_status.rounds);
}

/// Between two rounds, a match is saved as a game that has not begun.
void Session::saveNextRound()
{
    if (!plan().isMatch() || !matchGoesOn())
        return;
    const RecordedGame round(m_launcher.resolveOrFallBack(freshSeed()));
    if (plan().isMatch()) // the next level may have had no room for the match
        m_profile.games().save(
            GameStatus{.plan = plan(), .rounds = m_status.rounds}.toSaved(round));
}

} // namespace qsnake
