#pragma once

#include "core/model/autosaver.h"
#include "core/model/game_launcher.h"

namespace qsnake {

/// The games of the game window, one after another. It has the GameLauncher make each, the
/// GameModel play it and the Autosaver save it, and hands its result to the Profile.
class Session : public QObject
{
    Q_OBJECT

public:
    /// With neither a plan nor a seed, a saved game goes on, or else the classic game waits. A seed
    /// is for every game. The profile has to outlive the session.
    Session(Profile &profile, ClockMaker makeClock, std::optional<GamePlan> plan = {},
            std::optional<std::uint64_t> seed = {}, QObject *parent = nullptr);
    ~Session() override;

    Profile &profile() const { return m_profile; }
    GameModel &model() { return m_model; }
    std::unique_ptr<Clock> makeClock() const { return m_makeClock(); }

    /// Of the next game. That of the game in progress is in status().
    const GamePlan &plan() const { return m_launcher.plan(); }
    GameStatus status() const;

    /// What went wrong before there was a window to say so.
    const Notices &openingNotices() const { return m_openingNotices; }

    /// In a puzzle that is under way, this is a restart, which can be undone.
    void newGame();
    /// A new game, on the pack's next level if this one is won. A match's next round starts at
    /// once.
    void playOn();
    /// Plays another level. A match that is under way moves to it, and a puzzle reopens where it
    /// was left.
    void play(GamePlan plan);
    void playAlone(GamePlan plan);
    /// Plays a level, or a pack from where it was left.
    [[nodiscard]] std::optional<Error> playFile(const QString &path);
    /// The same level, alone and by the rules that earn stars.
    void playForStars();
    /// Starts its first round, unless the level has no room for it.
    [[nodiscard]] std::optional<Error> startMatch(const Match &match,
                                                  std::optional<GamePlan> plan = {});

    /// As play(), but a game that has begun is played to its end first.
    void setNextPlan(GamePlan plan);
    /// Picks up a change to the level's file, as setNextPlan() does. Other paths are ignored.
    void reloadLevel(const QString &path);

    /// Plays on from a moment of a replay, as practice.
    void takeOver(RecordedGame game);
    /// Goes on with an unfinished one of the recent games.
    void resumeRecent(SavedGame saved, const QString &path);
    /// Pauses and saves, since the player is leaving.
    void putAside();

signals:
    /// The player has asked for another game, and it is there.
    void gameChosen();
    void statusChanged();
    /// Something that the player should know, which does not stop play.
    void noticed(const QString &notice);

private:
    void followModel();
    void resume(SavedGame saved);
    void startGame(std::uint64_t seed);
    std::optional<SavedGame> leftPuzzle(const GameSetup &setup);
    void openPlan();
    void renewWaitingGame();
    void replaceGame(RecordedGame game, GameStatus status);
    void readRecords(const GameSetup &setup);
    void storeResult();
    void finishGame();
    void takeBackWin();

    bool matchGoesOn() const;
    void saveNextRound();

    Profile &m_profile;
    ClockMaker m_makeClock;
    GameLauncher m_launcher;
    GameModel m_model;
    std::optional<Autosaver> m_autosaver; ///< Made once the model has its first game.
    Notices m_openingNotices;

    // Of the game in progress.
    GameStatus m_status;
    std::uint64_t m_drawnSeed = 0;       ///< At random. A level or `--seed` may override it.
    bool m_hasWonLevel = false;          ///< In the classic mode, and not in a match.
    std::optional<GamePlan> m_nextLevel; ///< The one that this win leads to.
    bool m_isFinished = false;
    int m_starsGained = 0; ///< Of those that unlock skins.
    /// A puzzle's wins, and whether each had a hint, so that undoing and redoing stores none again.
    std::vector<std::pair<Recording, bool>> m_storedWins;
    JobWatcher<GameResult> m_bestJob;
    JobWatcher<int> m_scoreRankJob;
};

} // namespace qsnake
