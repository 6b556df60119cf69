#include "core/storage/user_folders.h"

#include "core/text.h"

#include <QStandardPaths>

namespace qsnake {

UserFolders UserFolders::standard()
{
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

} // namespace qsnake
