#include "ui/common/level_files.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/storage/pack_file.h"
#include "core/text.h"
#include "ui/common/plain_text.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace qsnake {
namespace {

constexpr auto recentLevelsKey = "recent/levels"_L1;
constexpr int mostRecentLevels = 9; // one for each digit

QStringList recentLevels(const Profile &profile)
{
    QStringList paths = profile.recall(recentLevelsKey).toStringList().mid(0, mostRecentLevels);
    for (QString &path : paths)
        path = profile.folders().relocated(path);
    return paths;
}

/// The file's name, with its folder if another entry has the same name. A level that has no file of
/// its own goes by the level's name.
QString recentLabel(const QString &path, const QStringList &all)
{
    if (isBuiltIn(path) || LevelAddress::parse(path).number > 0) {
        if (const std::optional<Level> level = loadLevel(path).level)
            return shownName(*level);
    }
    const QFileInfo file(path);
    const bool hasNamesake = std::ranges::any_of(all, [&](const QString &other) {
        return other != path && QFileInfo(other).fileName() == file.fileName();
    });
    if (!hasNamesake)
        return file.fileName();
    return u"%1 (%2)"_s.arg(file.fileName(), QDir::toNativeSeparators(file.path()));
}

} // namespace

QString levelFileFilter()
{
    return Text::tr("Levels, packs, grids and pictures (%1);;All files (*)")
        .arg(levelNamePatterns().join(u' ') + u" *"_s + packSuffix
             + u" *.csv *.tsv *.dat *.png *.jpg *.jpeg *.gif *.bmp *.xpm"_s);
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

RecentLevelsMenu::RecentLevelsMenu(Profile &profile, QWidget *parent)
    : QMenu(tr("Open &Recent"), parent)
    , m_profile(profile)
{
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &RecentLevelsMenu::refill);
    refill();
}

void RecentLevelsMenu::refill()
{
    // A missing file stays remembered, since its drive may come back.
    QStringList paths = recentLevels(m_profile);
    paths.removeIf(
        [](const QString &path) { return !QFileInfo(LevelAddress::parse(path).file).isFile(); });

    clear();
    for (int number = 1; const QString &path : std::as_const(paths)) {
        const QString label = fontMetrics().elidedText(recentLabel(path, paths), Qt::ElideMiddle,
                                                       70 * fontMetrics().averageCharWidth());
        QAction *action =
            addAction(u"&%1  %2"_s.arg(QString::number(number++), literalMenuText(label)));
        if (!isBuiltIn(path))
            action->setToolTip(literalToolTip(QDir::toNativeSeparators(path)));
        else
            action->setToolTip(tr("A built-in level"));
        connect(action, &QAction::triggered, this, [this, path] { emit chosen(path); });
    }
    if (paths.isEmpty()) {
        addAction(tr("No Recent Levels"))->setEnabled(false);
        return;
    }
    addSeparator();
    connect(addAction(tr("&Clear This List")), &QAction::triggered, this, [this] {
        m_profile.remember({{recentLevelsKey, QString()}});
    });
}

void rememberRecentLevel(Profile &profile, const QString &path)
{
    if (path.isEmpty())
        return;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentLevels(profile);
    paths.removeAll(absolute);
    paths.removeAll(QString());
    paths.prepend(absolute);
    profile.remember({{recentLevelsKey, paths.mid(0, mostRecentLevels)}});
}

} // namespace qsnake
