#include "ui/browser/level_browser.h"

#include "core/formats/level_writer.h"
#include "core/text.h"
#include "ui/board/theme.h"
#include "ui/browser/level_cards.h"
#include "ui/browser/level_details.h"
#include "ui/browser/pack_bar.h"
#include "ui/browser/shelf_list.h"
#include "ui/common/file_drop.h"
#include "ui/common/plain_text.h"
#include "ui/importing/library_commands.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace qsnake {

namespace {

constexpr auto lastShelfKey = "browser/shelf"_L1;
constexpr int buttonSpacing = 6;

/// A line for words to look for, which leaves a pasted level and an idle Undo to its window.
class SearchField : public QLineEdit
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if ((key->matches(QKeySequence::Paste)
                 && QGuiApplication::clipboard()->text().trimmed().contains(u'\n'))
                || (key->matches(QKeySequence::Undo) && text().isEmpty()))
                return false;
        }
        return QLineEdit::event(event);
    }
};

} // namespace

LevelBrowser::LevelBrowser(Profile &profile, QWidget *parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_library(new LibraryCommands(profile, *this))
    , m_shelves(new ShelfList(profile.progress()))
    , m_search(new SearchField)
    , m_packBar(new PackBar(*m_library))
    , m_cards(new LevelCards)
    , m_details(new LevelDetails)
    , m_status(hintLabel())
{
    setWindowTitle(tr("Levels"));
    m_cards->setModel(&m_filter);
    layOut();

    connect(m_shelves, &ShelfList::currentRowChanged, this, &LevelBrowser::showShelf);
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::applyFilter);
    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelBrowser::showChoice);
    connect(m_cards, &QListView::doubleClicked, this, [this] { m_play->click(); });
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

    connect(new FileDrop(this), &FileDrop::allDropped, m_library, &LibraryCommands::importFiles);
    connect(m_library, &LibraryCommands::changed, this, &LevelBrowser::showChange);
    const auto report = [this](const QString &text) { m_status->setText(literalMessage(text)); };
    connect(&profile.disk(), &DiskWriter::noticed, this, report);

    // Copying a folder of levels in changes the folder once for each.
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.setInterval(200ms);
    m_refreshSoon.callOnTimeout(this, &LevelBrowser::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (isVisible())
            m_refreshSoon.start();
    });

    profile.progress().reload();
    m_shelves->setShelves(listShelves(profile.levels(), profile.folders(), {}));
    m_shelves->choose(profile.recallText(lastShelfKey));
    m_search->setFocus();
}

LevelBrowser::~LevelBrowser()
{
    // Its children outlive its members, and a view that loses its model still sends signals.
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

void LevelBrowser::select(const QString &path)
{
    const LevelAddress address = LevelAddress::parse(path);
    const bool isInPack = isPackFile(address.file);
    const QString file = QFileInfo(address.file).absoluteFilePath();
    if (isInPack)
        m_guestPack = file;
    refresh();
    if (isInPack && address.number == 0) {
        m_shelves->choose(file);
        showShelf();
        return;
    }
    const QModelIndex level =
        m_levels.indexOf(isInPack ? LevelAddress{file, address.number}.toString() : path);
    if (!level.isValid())
        return;
    if (!m_filter.mapFromSource(level).isValid())
        m_search->clear();
    if (!m_filter.mapFromSource(level).isValid())
        m_shelves->choose(m_levels.entryAt(level.row()).shelf.id);
    choose(m_filter.mapFromSource(level));
}

/// Closing deletes the browser, so that has to wait until a command has its answer. A dialog does
/// not delete itself while its exec() runs.
bool LevelBrowser::isAsking() const
{
    return std::ranges::any_of(findChildren<QDialog *>(), [](const QDialog *question) {
        return !question->testAttribute(Qt::WA_DeleteOnClose);
    });
}

void LevelBrowser::done(int result)
{
    if (isAsking())
        return;
    if (const QString shelf = m_shelves->chosen().value_or(Shelf()).id;
        shelf != m_profile.recallText(lastShelfKey))
        m_profile.remember({{lastShelfKey, shelf}});
    QDialog::done(result);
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

void LevelBrowser::layOut()
{
    m_search->setAccessibleName(tr("Filter"));
    m_search->setPlaceholderText(tr("Find a level by name, author or comment"));
    m_search->setClearButtonEnabled(true);

    auto *middle = new QVBoxLayout;
    middle->addWidget(m_search);
    middle->addWidget(m_packBar);
    middle->addWidget(m_cards, 1);
    auto *grid = new QGridLayout(this);
    grid->addWidget(m_shelves, 0, 0);
    grid->addLayout(middle, 0, 1);
    grid->addLayout(makeSidePanel(), 0, 2);
    grid->addLayout(makeBottomRow(), 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    addShortcuts();
}

QLayout *LevelBrowser::makeSidePanel()
{
    m_play = makeButton(tr("&Play"), [this] { leaveFor(&LevelBrowser::playRequested); });
    m_play->setDefault(true);
    m_needingReadable = {
        makeButton(tr("&Edit"), [this] { leaveFor(&LevelBrowser::editRequested); }),
        makeButton(tr("&Duplicate"),
                   [this] {
                       if (const std::optional<LevelEntry> entry = chosenEntry())
                           m_library->duplicate(entry->path);
                   }),
        makeButton(tr("&Copy for Sharing"), [this] { copyChosen(); }),
    };
    m_remove = makeButton(tr("Move to &Trash"), [this] { removeChosen(); });

    auto *column = new QVBoxLayout;
    column->setSpacing(buttonSpacing);
    column->addWidget(m_details, 1);
    for (QPushButton *button : QList{m_play} + m_needingReadable + QList{m_remove})
        column->addWidget(button);
    return column;
}

QLayout *LevelBrowser::makeBottomRow()
{
    m_status->setWordWrap(true);
    QUndoStack &history = m_library->history();
    QPushButton *undo = makeButton(tr("&Undo"), [&history] { history.undo(); });
    undo->setEnabled(false);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::undoTextChanged, undo, &QWidget::setToolTip);

    auto *row = new QHBoxLayout;
    row->setSpacing(buttonSpacing);
    row->addWidget(makeButton(tr("&Import…"), [this] { m_library->askAndImport(); }));
    row->addWidget(makeButton(tr("Open &Folder"), [this] { m_library->openFolder(); }));
    row->addWidget(m_status, 1);
    row->addWidget(undo);
    row->addWidget(makeButton(tr("Close"), [this] { reject(); }));
    return row;
}

QPushButton *LevelBrowser::makeButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    // A click by mnemonic comes a moment after the key, whatever has happened in between.
    connect(button, &QPushButton::clicked, this, [this, button, action] {
        if (button->isEnabled() && !isAsking())
            action();
    });
    return button;
}

void LevelBrowser::addShortcuts()
{
    const auto add = [this](const QKeySequence &key, QWidget *where,
                            const std::function<void()> &action) {
        auto *shortcut = new QShortcut(key, where);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        shortcut->setAutoRepeat(false); // holding Delete would empty the folder
        connect(shortcut, &QShortcut::activated, this, action);
    };
    add(QKeySequence::Delete, m_cards, [this] { m_remove->click(); });
    add(QKeySequence::Copy, m_cards, [this] { copyChosen(); });
    add(QKeySequence::Undo, this, [this] { m_library->history().undo(); });
    add(QKeySequence::Paste, this, [this] { m_library->importClipboard(); });
    add(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
}

std::optional<LevelEntry> LevelBrowser::chosenEntry() const
{
    const QItemSelectionModel &selection = *m_cards->selectionModel();
    if (!selection.hasSelection())
        return std::nullopt;
    const QModelIndex index = selection.isSelected(selection.currentIndex())
                                  ? selection.currentIndex()
                                  : QModelIndex(selection.selection().front().topLeft());
    return index.data(LevelListModel::EntryRole).value<LevelEntry>();
}

/// In the order in which they were chosen.
QList<LevelEntry> LevelBrowser::chosenEntries() const
{
    QList<LevelEntry> entries;
    for (const QModelIndex &index : m_cards->selectionModel()->selectedIndexes())
        entries.append(index.data(LevelListModel::EntryRole).value<LevelEntry>());
    return entries;
}

void LevelBrowser::refresh()
{
    watchFolders();
    const std::optional<LevelEntry> before = chosenEntry();
    const int rowBefore = std::max(0, m_cards->currentIndex().row());
    const QList<Shelf> shelves = listShelves(m_profile.levels(), m_profile.folders(), m_guestPack);
    m_shelves->setShelves(shelves);
    m_levels.setLook(loadTheme(m_profile.settings().theme, palette()), devicePixelRatioF());
    m_levels.refresh(shelves);
    const bool keepsChoice = chosenEntry().has_value();
    applyFilter();
    if (!before) {
        chooseWhereLeftOff();
    } else if (!keepsChoice) {
        const QModelIndex same = m_filter.mapFromSource(m_levels.indexOf(before->path));
        choose(same.isValid() ? same
                              : m_filter.index(std::min(rowBefore, m_filter.rowCount() - 1), 0));
    }
}

/// Until the folder of levels is there, the nearest one above it tells when it is made.
void LevelBrowser::watchFolders()
{
    QFileInfo folder(m_profile.folders().levelsFolder());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    if (const QStringList watched = m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPath(folder.filePath());
}

void LevelBrowser::showShelf()
{
    m_search->clear();
    applyFilter();
    chooseWhereLeftOff();
}

void LevelBrowser::applyFilter()
{
    const bool searches = !m_search->text().trimmed().isEmpty();
    const Shelf shelf = m_shelves->chosen().value_or(Shelf());
    m_filter.setShelf(shelf.id);
    m_filter.setText(m_search->text());
    m_packBar->setShelf(searches ? Shelf() : shelf);
    m_cards->setEmptyText(searches ? tr("No level matches the filter.")
                          : shelf.pack
                              ? tr("This pack is empty.")
                              : tr("You have no levels yet.\nDuplicate a built-in one, import a "
                                   "file, or save one from the editor."));
    followBestMatch();
}

/// While the user types, Enter plays the first match.
void LevelBrowser::followBestMatch()
{
    const bool isTyping = focusWidget() == m_search && !m_search->text().trimmed().isEmpty();
    if (isTyping || !chosenEntry())
        choose(m_filter.index(0, 0));
    else
        showChoice();
}

void LevelBrowser::chooseWhereLeftOff()
{
    ProgressTracker &progress = m_profile.progress();
    const std::optional<Shelf> shelf = m_shelves->chosen();
    const QString path = !shelf        ? progress.leftOffAmong(campaignPacks()).path
                         : shelf->pack ? shelf->pack->pathOf(progress.leftOffIn(*shelf->pack))
                                       : QString();
    const QModelIndex level = m_filter.mapFromSource(m_levels.indexOf(path));
    choose(level.isValid() ? level : m_filter.index(0, 0));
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
    m_play->setEnabled(entry && (!entry->summary || !entry->summary->isBroken()));
    for (QPushButton *button : std::as_const(m_needingReadable))
        button->setEnabled(entry && (!entry->summary || entry->summary->isReadable()));
    m_remove->setEnabled(entry && entry->shelf.isOwn && !entry->shelf.pack);
}

void LevelBrowser::showChange(const QString &report, const QString &path)
{
    m_cards->setFocus();
    if (path.isEmpty())
        refresh();
    else
        select(path);
    m_status->setText(literalMessage(report));
}

void LevelBrowser::leaveFor(void (LevelBrowser::*signal)(const QString &))
{
    if (const std::optional<LevelEntry> entry = chosenEntry()) {
        accept();
        emit(this->*signal)(entry->path);
    }
}

void LevelBrowser::copyChosen()
{
    const std::optional<LevelEntry> entry = chosenEntry();
    if (const std::optional<Level> level = entry ? entry->read().level : std::nullopt) {
        QGuiApplication::clipboard()->setText(sharingText(writeLevel(*level)));
        m_status->setText(tr("The level is copied. Your friend opens it with Ctrl+V."));
    }
}

/// Only from the shelf of the level that the button speaks of.
void LevelBrowser::removeChosen()
{
    const LevelEntry shown = chosenEntry().value_or(LevelEntry());
    if (!shown.shelf.isOwn || shown.shelf.pack)
        return;
    QStringList paths;
    for (const LevelEntry &entry : chosenEntries()) {
        if (entry.shelf.id == shown.shelf.id)
            paths.append(entry.path);
    }
    m_library->moveToTrash(paths, shown.title());
}

} // namespace qsnake
