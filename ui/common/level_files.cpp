#include "ui/common/level_files.h"

#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QFileDialog>

namespace qsnake {

QString levelFileFilter()
{
    return Text::tr("Levels, packs, grids and pictures (%1);;All files (*)")
        .arg(levelNamePatterns().join(u' ') + u" *"_s + packSuffix
             + u" *.csv *.tsv *.dat *.png *.jpg *.jpeg *.gif *.bmp"_s);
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

} // namespace qsnake
