#include "ui/common/level_files.h"

#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace qsnake {

QString levelFileFilter()
{
    return Text::tr("Levels (%1);;All files (*)").arg(levelNamePatterns().join(u' '));
}

QString askForLevelToOpen(QWidget *parent, const Profile &profile, const QString &currentPath)
{
    return QFileDialog::getOpenFileName(parent, Text::tr("Open Level"),
                                        startingFolder(profile, currentPath), levelFileFilter());
}

QString startingFolder(const Profile &profile, const QString &currentPath)
{
    if (!currentPath.isEmpty() && !isBuiltIn(currentPath))
        return QFileInfo(currentPath).absolutePath();
    const QString levels = profile.folders().levelsFolder();
    return QDir().mkpath(levels) ? levels : QDir::homePath();
}

QString baseNameFor(const QString &levelName)
{
    static const QRegularExpression unfit(uR"([/\\:*?"<>|\x00-\x1f]|^\.)"_s);
    return excerpt(levelName, 60).replace(unfit, u"-"_s);
}

} // namespace qsnake
