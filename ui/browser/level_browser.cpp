#include "ui/browser/level_browser.h"

#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/browser/level_cards.h"
#include "ui/browser/level_details.h"
#include "ui/common/file_drop.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTabBar>

namespace qsnake {
namespace {

constexpr std::array<std::optional<Shelf>, 4> shelfOfTab{std::nullopt, Shelf::Campaign,
                                                         Shelf::Classic, Shelf::Own};
constexpr int campaignTab = 1;
constexpr int buttonSpacing = 6;

/// A box for many lines shows the first few, and the rest on request.
void reportImport(QWidget *parent, const QString &headline, const QStringList &lines)
{
    constexpr int mostShown = 6;
    QMessageBox *box =
        plainMessageBox(parent, QMessageBox::Warning, LevelBrowser::tr("Import Levels"),
                        headline + "\n\n"_L1 + lines.mid(0, mostShown).join(u'\n'));
    if (lines.size() > mostShown)
        box->setDetailedText(lines.join(u'\n'));
    box->addButton(QMessageBox::Ok);
    box->open();
}

} // namespace

LevelBrowser::LevelBrowser(Profile &profile, QWidget *parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_shelves(new QTabBar)
    , m_search(new QLineEdit)
    , m_cards(new LevelCards)
    , m_details(new LevelDetails)
    , m_status(hintLabel())
{
    setWindowTitle(tr("Levels"));
    m_cards->setModel(&m_filter);

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(fontMetrics().height());
    grid->addLayout(makeFilterRow(), 0, 0);
    grid->addWidget(m_cards, 1, 0);
    grid->addLayout(makeSidePanel(), 1, 1);
    grid->addLayout(makeBottomRow(), 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelBrowser::showChoice);
    connect(m_cards, &QListView::doubleClicked, m_play, &QPushButton::click);
    connect(&m_filter, &LevelFilter::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                if (QItemSelectionRange(first, last).contains(m_cards->currentIndex()))
                    showChoice();
            });
    // A level may begin to match the filter once it has been read.
    connect(&m_filter, &LevelFilter::rowsInserted, this, [this] {
        if (!chosenEntry())
            choose(m_filter.index(0, 0));
    });
    auto *deleteKey = new QShortcut(QKeySequence::Delete, m_cards);
    deleteKey->setContext(Qt::WidgetShortcut);
    deleteKey->setAutoRepeat(false); // Holding it would empty the folder.
    connect(deleteKey, &QShortcut::activated, m_trash, &QPushButton::click);
    connect(new FileDrop(this), &FileDrop::allDropped, this, &LevelBrowser::importFiles);

    // Copying a folder of levels in changes the folder once for each.
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.setInterval(200ms);
    m_refreshSoon.callOnTimeout(this, &LevelBrowser::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (isVisible())
            m_refreshSoon.start();
    });

    m_search->setFocus();
}

QLayout *LevelBrowser::makeFilterRow()
{
    m_shelves->setAccessibleName(tr("Which levels"));
    m_shelves->setDrawBase(false);
    m_shelves->setExpanding(false);
    m_shelves->setUsesScrollButtons(false);
    for (const QString &name : {tr("&All"), tr("&Campaign"), tr("C&lassic"), tr("&My Levels")})
        m_shelves->addTab(name);
    connect(m_shelves, &QTabBar::currentChanged, this, &LevelBrowser::applyFilter);

    m_search->setAccessibleName(tr("Filter"));
    m_search->setPlaceholderText(tr("Filter by name, author or comment"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::applyFilter);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });

    auto *row = new QHBoxLayout;
    row->addWidget(m_shelves);
    row->addSpacing(fontMetrics().height());
    row->addWidget(m_search, 1);
    return row;
}

QLayout *LevelBrowser::makeSidePanel()
{
    m_play = makeButton(tr("&Play"), &LevelBrowser::play);
    m_play->setDefault(true);
    m_edit = makeButton(tr("&Edit"), &LevelBrowser::edit);
    m_duplicate = makeButton(tr("&Duplicate"), &LevelBrowser::duplicate);
    m_trash = makeButton(tr("Move to &Trash"), &LevelBrowser::moveToTrash);

    auto *column = new QVBoxLayout;
    column->setSpacing(buttonSpacing);
    column->addWidget(m_details, 1);
    for (QPushButton *button : {m_play, m_edit, m_duplicate, m_trash})
        column->addWidget(button);
    return column;
}

QLayout *LevelBrowser::makeBottomRow()
{
    m_status->setWordWrap(true);
    auto *row = new QHBoxLayout;
    row->setSpacing(buttonSpacing);
    row->addWidget(makeButton(tr("&Import…"), &LevelBrowser::askAndImport));
    row->addWidget(makeButton(tr("Open &Folder"), &LevelBrowser::openFolder));
    row->addWidget(m_status, 1);
    row->addWidget(makeButton(tr("Close"), &LevelBrowser::reject));
    return row;
}

QPushButton *LevelBrowser::makeButton(const QString &text, void (LevelBrowser::*action)())
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void LevelBrowser::select(const QString &path)
{
    refresh();
    const QModelIndex level = m_levels.indexOf(path);
    if (!level.isValid())
        return;
    if (!m_filter.mapFromSource(level).isValid())
        m_search->clear();
    if (!m_filter.mapFromSource(level).isValid()) {
        const auto *tab =
            std::ranges::find(shelfOfTab, std::optional(m_levels.entryAt(level.row()).shelf));
        m_shelves->setCurrentIndex(static_cast<int>(tab - shelfOfTab.begin()));
    }
    choose(m_filter.mapFromSource(level));
}

void LevelBrowser::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    if (event->spontaneous())
        return;
    refresh();
    m_cards->scrollTo(m_cards->currentIndex(), QListView::PositionAtCenter);
}

void LevelBrowser::keyPressEvent(QKeyEvent *event)
{
    const bool leavesFilter = event->key() == Qt::Key_Down || event->key() == Qt::Key_PageDown;
    if (m_search->hasFocus() && leavesFilter)
        m_cards->setFocus();
    else
        QDialog::keyPressEvent(event);
}

std::optional<LevelEntry> LevelBrowser::chosenEntry() const
{
    const QModelIndexList chosen = m_cards->selectionModel()->selectedIndexes();
    if (chosen.isEmpty())
        return std::nullopt;
    return chosen.front().data(LevelListModel::EntryRole).value<LevelEntry>();
}

void LevelBrowser::refresh()
{
    const Places &places = m_profile.places();
    if (m_watcher.directories().isEmpty() && QFileInfo::exists(places.levelsFolder()))
        m_watcher.addPath(places.levelsFolder());

    const Progress progress(places);
    if (!progress.troubles().isEmpty())
        m_status->setText(progress.troubles().join(u' '));
    m_shelves->setTabText(
        campaignTab,
        tr("&Campaign (%1 of %2 won)").arg(progress.wonCount()).arg(campaignLevels().size()));

    const std::optional<LevelEntry> before = chosenEntry();
    const int rowBefore = std::max(0, m_cards->currentIndex().row());
    m_levels.setLook(loadTheme(m_profile.settings().theme, palette()), devicePixelRatioF());
    m_levels.refresh(places, progress);
    if (chosenEntry())
        return;

    const QModelIndex same =
        m_filter.mapFromSource(m_levels.indexOf(before ? before->path : progress.firstOpenLevel()));
    choose(same.isValid() ? same : m_filter.index(std::min(rowBefore, m_filter.rowCount() - 1), 0));
}

void LevelBrowser::applyFilter()
{
    m_filter.setShelf(shelfOfTab.at(m_shelves->currentIndex()));
    m_filter.setText(m_search->text());
    m_cards->setEmptyText(m_search->text().trimmed().isEmpty()
                              ? tr("You have no levels yet.\nDuplicate a built-in one, import a "
                                   "file, or save one from the editor.")
                              : tr("No level matches the filter."));
    choose(chosenEntry() ? m_cards->currentIndex() : m_filter.index(0, 0));
}

void LevelBrowser::choose(const QModelIndex &index)
{
    m_cards->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_cards->scrollTo(index);
    showChoice();
}

void LevelBrowser::showChoice()
{
    const std::optional<LevelEntry> entry = chosenEntry();
    m_details->setEntry(entry);
    // A file that has not been read yet gets the benefit of the doubt.
    const bool isReadable = entry && (!entry->summary || entry->summary->isReadable());
    m_play->setEnabled(entry && (!entry->summary || !entry->summary->isBroken()));
    m_edit->setEnabled(isReadable);
    m_duplicate->setEnabled(isReadable);
    m_trash->setEnabled(entry && entry->shelf == Shelf::Own);
}

void LevelBrowser::play()
{
    const QString path = chosenEntry().value().path;
    accept();
    emit playRequested(path);
}

void LevelBrowser::edit()
{
    const QString path = chosenEntry().value().path;
    accept();
    emit editRequested(path);
}

void LevelBrowser::duplicate()
{
    const Result<QString> copy = duplicateLevel(m_profile.places(), chosenEntry().value().path);
    if (!copy) {
        showError(this, tr("Duplicate"), copy.error().message);
        return;
    }
    select(*copy);
    m_cards->setFocus();
    m_status->setText(tr("The copy is in My Levels."));
}

void LevelBrowser::moveToTrash()
{
    const LevelEntry entry = chosenEntry().value();
    if (const std::optional<Error> error = moveLevelToTrash(entry.path)) {
        showError(this, tr("Move to Trash"), error->message);
        return;
    }
    m_cards->setFocus();
    refresh();
    m_status->setText(tr("“%1” is in the trash.").arg(excerpt(entry.title())));
}

void LevelBrowser::askAndImport()
{
    importFiles(QFileDialog::getOpenFileNames(this, tr("Import Levels"), QDir::homePath(),
                                              levelFileFilter()));
}

void LevelBrowser::importFiles(const QStringList &paths)
{
    QStringList added;
    QStringList errors;
    QStringList changes;
    for (const QString &path : paths) {
        const Result<ImportedLevel> imported = importLevel(m_profile.places(), path);
        if (!imported) {
            errors << imported.error().message;
            continue;
        }
        added << imported->path;
        for (const Problem &change : imported->changes)
            changes << describe(change, QFileInfo(path).fileName());
    }

    const QString count = tr("Levels imported: %1 of %2.").arg(added.size()).arg(paths.size());
    if (!added.isEmpty()) {
        select(added.front());
        m_cards->setFocus();
        m_status->setText(count);
    }
    if (!errors.isEmpty() || !changes.isEmpty())
        reportImport(this, count, errors + changes);
}

void LevelBrowser::openFolder()
{
    const QString folder = m_profile.places().levelsFolder();
    if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
        showError(this, tr("Open Folder"),
                  tr("Cannot open the folder “%1”.").arg(QDir::toNativeSeparators(folder)));
    }
    refresh(); // to watch the folder, if it is new
}

} // namespace qsnake
