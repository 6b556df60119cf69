#include "core/storage/user_folders.h"

#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QDir>
#include <QStandardPaths>

namespace qsnake {

UserFolders UserFolders::standard()
{
#ifdef Q_OS_WIN
    // Qt would make two folders, and ignores the variable, by which a user or a test can move it.
    if (const QString appData = qEnvironmentVariable("APPDATA"); !appData.isEmpty()) {
        const QString folder = QDir(appData).absoluteFilePath(u"qsnake"_s);
        return {folder, folder};
    }
#endif
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

QString UserFolders::settingsFile() const
{
    return configFolder + "/qsnake.conf"_L1;
}

QString UserFolders::levelsFolder() const
{
    return dataFolder + "/levels"_L1;
}

QString UserFolders::draftsFolder() const
{
    return dataFolder + "/drafts"_L1;
}

QString UserFolders::replaysFolder() const
{
    return dataFolder + "/replays"_L1;
}

QString UserFolders::recordsFolder() const
{
    return replaysFolder() + "/records"_L1;
}

QString UserFolders::savedGameFile() const
{
    return dataFolder + "/saved.snakereplay"_L1;
}

QString UserFolders::scoresFile() const
{
    return dataFolder + "/scores.json"_L1;
}

QString UserFolders::relocated(const QString &levelPath) const
{
    constexpr auto ownLevels = "/qsnake/levels/"_L1;
    const qsizetype index = levelPath.lastIndexOf(ownLevels);
    if (index < 0 || QFileInfo::exists(LevelAddress::parse(levelPath).file))
        return levelPath;
    const QString here = levelsFolder() + u'/' + levelPath.sliced(index + ownLevels.size());
    return QFileInfo::exists(LevelAddress::parse(here).file) ? here : levelPath;
}

} // namespace qsnake
