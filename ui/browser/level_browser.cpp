#include "ui/browser/level_browser.h"

#include "ui/browser/level_cards.h"
#include "ui/browser/level_details.h"
#include "ui/browser/library_commands.h"
#include "ui/common/file_drop.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QFileInfo>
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

} // namespace

LevelBrowser::LevelBrowser(Profile &profile, QWidget *parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_library(new LibraryCommands(profile.folders(), *this))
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
    grid->addLayout(makeFilterRow(), 0, 0, 1, 2);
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
    connect(&m_filter, &LevelFilter::rowsInserted, this, &LevelBrowser::followBestMatch);
    connect(&m_filter, &LevelFilter::layoutChanged, this, [this] {
        if (chosenEntry())
            followBestMatch();
    });
    auto *deleteKey = new QShortcut(QKeySequence::Delete, m_cards);
    deleteKey->setContext(Qt::WidgetShortcut);
    deleteKey->setAutoRepeat(false); // Holding it would empty the folder.
    connect(deleteKey, &QShortcut::activated, m_trash, &QPushButton::click);
    connect(new FileDrop(this), &FileDrop::allDropped, m_library, &LibraryCommands::importFiles);
    connect(m_library, &LibraryCommands::changed, this, &LevelBrowser::showChange);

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
    m_search->setMinimumWidth(20 * fontMetrics().averageCharWidth());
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
    m_play = makeButton(tr("&Play"), [this] { play(); });
    m_play->setDefault(true);
    m_edit = makeButton(tr("&Edit"), [this] { edit(); });
    m_duplicate =
        makeButton(tr("&Duplicate"), [this] { m_library->duplicate(chosenEntry().value().path); });
    m_trash = makeButton(tr("Move to &Trash"), [this] {
        const LevelEntry entry = chosenEntry().value();
        m_library->moveToTrash(entry.path, entry.title());
    });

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
    row->addWidget(makeButton(tr("&Import…"), [this] { m_library->askAndImport(); }));
    row->addWidget(makeButton(tr("Open &Folder"), [this] { m_library->openFolder(); }));
    row->addWidget(m_status, 1);
    row->addWidget(makeButton(tr("Close"), [this] { reject(); }));
    return row;
}

QPushButton *LevelBrowser::makeButton(const QString &text, const std::function<void()> &action)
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
        const auto tab =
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
    const UserFolders &folders = m_profile.folders();
    watchLevelsFolder();

    const Progress progress(folders);
    if (!progress.notices().isEmpty())
        m_status->setText(literalMessage(progress.notices().join(u' ')));
    m_shelves->setTabText(
        campaignTab,
        tr("&Campaign (%1 of %2 won)").arg(progress.wonCount()).arg(campaignLevels().size()));

    const std::optional<LevelEntry> before = chosenEntry();
    const int rowBefore = std::max(0, m_cards->currentIndex().row());
    m_levels.setLook(loadTheme(m_profile.settings().theme, palette()), devicePixelRatioF());
    m_levels.refresh(folders, progress);
    if (chosenEntry())
        return;

    const QModelIndex same =
        m_filter.mapFromSource(m_levels.indexOf(before ? before->path : progress.firstOpenLevel()));
    choose(same.isValid() ? same : m_filter.index(std::min(rowBefore, m_filter.rowCount() - 1), 0));
}

/// Until the folder is there, the nearest one above it tells when it is made.
void LevelBrowser::watchLevelsFolder()
{
    QFileInfo folder(m_profile.folders().levelsFolder());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    if (const QStringList watched = m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPath(folder.filePath());
}

/// While the user types, Enter plays the first match.
void LevelBrowser::followBestMatch()
{
    const bool isTyping = focusWidget() == m_search && !m_search->text().trimmed().isEmpty();
    choose(chosenEntry() && !isTyping ? m_cards->currentIndex() : m_filter.index(0, 0));
}

void LevelBrowser::applyFilter()
{
    m_filter.setShelf(shelfOfTab.at(m_shelves->currentIndex()));
    m_filter.setText(m_search->text());
    m_cards->setEmptyText(m_search->text().trimmed().isEmpty()
                              ? tr("You have no levels yet.\nDuplicate a built-in one, import a "
                                   "file, or save one from the editor.")
                              : tr("No level matches the filter."));
    followBestMatch();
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

void LevelBrowser::showChange(const QString &report, const QString &newLevel)
{
    m_cards->setFocus();
    if (newLevel.isEmpty())
        refresh();
    else
        select(newLevel);
    m_status->setText(literalMessage(report));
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

} // namespace qsnake
