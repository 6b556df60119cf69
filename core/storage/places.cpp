#include "core/storage/places.h"

#include "core/text.h"

#include <QStandardPaths>

namespace qsnake {

Places Places::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

QString Places::settingsFile() const
{
    return configFolder + "/qsnake.conf"_L1;
}

QString Places::levelsFolder() const
{
    return dataFolder + "/levels"_L1;
}

QString Places::draftsFolder() const
{
    return dataFolder + "/drafts"_L1;
}

QString Places::replaysFolder() const
{
    return dataFolder + "/replays"_L1;
}

QString Places::recordsFolder() const
{
    return replaysFolder() + "/records"_L1;
}

QString Places::savedGameFile() const
{
    return dataFolder + "/saved.snakereplay"_L1;
}

QString Places::scoresFile() const
{
    return dataFolder + "/scores.json"_L1;
}

} // namespace qsnake
