#pragma once

#include "core/model/game_keeper.h"
#include "core/model/game_model.h"
#include "core/model/game_plan.h"
#include "core/model/game_status.h"
#include "core/model/profile.h"

#include <QTimer>

namespace qsnake {

/// What the command line asks of the game window. With nothing, play goes on where it was left.
struct Launch
{
    std::optional<GamePlan> plan;
    std::optional<std::uint64_t> seed; ///< For every game. Without one, each has its own.
    bool resumesPack = false;          ///< The plan stands for its whole pack.
};

/// The games of the game window, one after another. It decides what each is made from, and sees
/// to it that none is lost.
class Session : public QObject
{
    Q_OBJECT

public:
    /// The profile has to outlive the session.
    Session(Profile &profile, Launch launch, ClockMaker makeClock, QObject *parent = nullptr);
    ~Session() override;

    Profile &profile() const { return m_profile; }
    GameModel &model() { return m_model; }
    GameKeeper &keeper() { return m_keeper; }
    std::unique_ptr<Clock> makeClock() const { return m_makeClock(); }

    /// These two are the next game's.
    const GamePlan &plan() const { return m_plan; }
    const Match &match() const { return m_match; }

    GameStatus status() const;

    /// What went wrong before there was a window to say so.
    const Notices &openingNotices() const { return m_openingNotices; }

    void newGame();
    /// A new game, on the pack's next level if this one is won.
    void playOn();
    /// A match goes on on the new level.
    void play(GamePlan plan);
    void playAlone(GamePlan plan);

    /// Plays a level, or a pack from where it was left.
    [[nodiscard]] std::optional<Error> playFile(const QString &path);

    /// The same level, alone and by the rules that earn stars.
    void playForStars();
    /// Starts its first round, unless the level has no room for it.
    [[nodiscard]] std::optional<Error> startMatch(const Match &match,
                                                  std::optional<GamePlan> plan = {});

    /// Takes effect at once if the game has not started, and otherwise with the next one.
    void setNextPlan(GamePlan plan);
    /// Picks up a change to the level's file, as setNextPlan() does. Other paths are ignored.
    void reloadLevel(const QString &path);

    /// Plays on from a moment of a replay, as practice.
    void takeOver(RecordedGame game);
    /// Pauses and saves, since the player is leaving.
    void putAside();

    /// Goes on with an unfinished one of the recent games.
    void resumeRecent(SavedGame saved, const QString &path);

signals:
    /// The player has asked for another game, and it is there.
    void gameChosen();
    void statusChanged();
    void recordSet();
    /// Something that the player should know, which does not stop play.
    void noticed(const QString &notice);

private:
    static std::uint64_t freshSeed();

    void open(Launch launch);
    GamePlan lastPlan();
    GamePlan whereLeftOff(GamePlan firstOfPack);
    void tell(const QString &notice);
    void rememberLevel();
    void restore(SavedGame saved);
    void replaceGame(RecordedGame game, GameContext context);
    void startGame(std::uint64_t seed);

    Result<GameSetup> setupFor(const GamePlan &plan, const Match &match, std::uint64_t seed) const;
    void renewWaitingGame();
    GameSetup nextSetup(std::uint64_t seed);

    void followPhase(Phase phase);
    void saveNowAndThen();
    void save();
    void saveNextRound();
    void finish();
    bool countsForScores() const;
    SavedGame savedGame() const;

    Profile &m_profile;
    ClockMaker m_makeClock;
    GameKeeper m_keeper;
    GameModel m_model;
    Notices m_openingNotices;
    std::optional<std::uint64_t> m_seed;

    GamePlan m_plan;
    Match m_match;

    // Of the game in progress.
    GameContext m_current;
    std::uint64_t m_drawnSeed = 0; ///< Its seed, unless something fixes another.
    std::optional<GameResult> m_best;
    std::optional<LevelRecord> m_record;
    std::optional<int> m_place;
    bool m_earnedWin = false;         ///< It is won, alone and in the classic mode.
    std::optional<GamePlan> m_sequel; ///< The level that this win leads to.
    Millis m_savedAt{0};
    QTimer m_puzzleSave; ///< A puzzle's game time says nothing of how long it has gone unsaved.
};

} // namespace qsnake
