#include "core/model/session.h"

#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace qsnake {

constexpr auto lastLevelKey = "window/level"_L1;

ChosenLevel ChosenLevel::ofPreset(Preset preset)
{
    return {presetLevel(preset), presetLevelPath(preset)};
}

Session::Session(Profile &profile, Launch launch, std::unique_ptr<Clock> clock, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_seed(launch.seed)
    , m_level(launch.level ? *std::move(launch.level) : lastLevel())
    , m_model(nextSetup(), std::move(clock))
{
    // A preset from the command line holds for one run, and so does its level. Writing waits for
    // the event loop, so that it does not delay the window.
    if (!isBuiltIn(m_level.path))
        QTimer::singleShot(200ms, this, &Session::rememberLevel);
    connect(&profile, &Profile::settingsChanged, this, &Session::renewWaitingGame);
}

void Session::newGame()
{
    m_model.newGame(nextSetup());
}

void Session::play(ChosenLevel level)
{
    chooseLevel(std::move(level));
    newGame();
}

void Session::setNextLevel(ChosenLevel level)
{
    chooseLevel(std::move(level));
    renewWaitingGame();
}

void Session::reloadLevel(const QString &path)
{
    if (QFileInfo(path) != QFileInfo(m_level.path))
        return;
    if (Result<Level> level = loadPlayableLevel(path))
        setNextLevel({std::move(*level), path});
}

ChosenLevel Session::lastLevel()
{
    if (const QString path = m_profile.recall(lastLevelKey).toString(); !path.isEmpty()) {
        Result<Level> level = loadPlayableLevel(path);
        if (level)
            return {std::move(*level), path};
        m_openingNotices.append(tr("Your last level cannot be played. %1")
                                    .arg(level.error().message.section(u'\n', 0, 0)));
        m_profile.remember({{lastLevelKey, QString()}});
    }
    return ChosenLevel::ofPreset(m_profile.settings().preset);
}

void Session::chooseLevel(ChosenLevel level)
{
    m_level = std::move(level);
    rememberLevel();
}

void Session::rememberLevel()
{
    const QString path = QFileInfo(m_level.path).absoluteFilePath();
    if (m_profile.recall(lastLevelKey) != path)
        m_profile.remember({{lastLevelKey, path}});
}

void Session::renewWaitingGame()
{
    if (m_model.phase() != Phase::Waiting)
        return;
    GameSetup setup = nextSetup();
    setup.seed = m_model.game().setup().seed;
    if (setup != m_model.game().setup())
        m_model.newGame(std::move(setup));
}

GameSetup Session::nextSetup() const
{
    return {m_level.level, m_profile.settings().rules,
            m_seed.value_or(QRandomGenerator::global()->generate64())};
}

} // namespace qsnake
