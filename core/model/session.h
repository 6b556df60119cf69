#pragma once

#include "core/model/game_model.h"
#include "core/model/profile.h"

namespace qsnake {

struct ChosenLevel
{
    Level level; ///< Free of errors.
    QString path;

    static ChosenLevel ofPreset(Preset preset);
};

/// What the command line asks of the game window.
struct Launch
{
    std::optional<ChosenLevel> level;  ///< Without one, the last level that was played.
    std::optional<std::uint64_t> seed; ///< For every game. Without one, each has its own.
};

/// The games of the game window, one after another: it decides each one's level, rules and seed.
class Session : public QObject
{
    Q_OBJECT

public:
    /// The profile has to outlive the session.
    Session(Profile &profile, Launch launch, std::unique_ptr<Clock> clock,
            QObject *parent = nullptr);

    Profile &profile() const { return m_profile; }
    GameModel &model() { return m_model; }
    const QString &levelPath() const { return m_level.path; }

    /// What went wrong before there was a window to say so.
    const QStringList &openingNotices() const { return m_openingNotices; }

    void newGame();
    /// Starts a new game on this level.
    void play(ChosenLevel level);
    /// Takes effect at once if the game has not started, and otherwise with the next one.
    void setNextLevel(ChosenLevel level);
    /// Picks up a change to the level's file, as setNextLevel() does. Other paths are ignored.
    void reloadLevel(const QString &path);

private:
    ChosenLevel lastLevel();
    void chooseLevel(ChosenLevel level);
    void rememberLevel();
    void renewWaitingGame();
    GameSetup nextSetup() const;

    Profile &m_profile;
    QStringList m_openingNotices;
    std::optional<std::uint64_t> m_seed;
    ChosenLevel m_level;
    GameModel m_model;
};

} // namespace qsnake
