#include "ui/pages/make_page.h"

#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/board/thumbnail.h"
#include "ui/common/file_drop.h"
#include "ui/common/plain_text.h"
#include "ui/importing/library_commands.h"
#include "ui/pages/card_list.h"
#include "ui/pages/level_details.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"
#include "ui/style/fields.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace qsnake {
namespace {

CardList::Drawing drawingOfEntry(const LevelEntry &entry)
{
    return [entry](const Theme &theme, QSize size) {
        const std::optional<Level> level = entry.read().level;
        return level ? renderThumbnail(*level, theme, size) : QImage();
    };
}

/// It keeps its width whatever it says, so that the cards beside it stay where they are.
class DetailsCard : public Card
{
public:
    DetailsCard() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding); }
    QSize sizeHint() const override { return {scaled(*this, 206), 0}; }
};

} // namespace

MakePage::MakePage(Profile &profile, LibraryCommands &library, QWidget *parent)
    : Page(tr("Make"), parent)
    , m_profile(profile)
    , m_shelfIds{profile.folders().levelsFolder(),
                 LevelList::classicsShelf,
                 LevelList::arenasShelf,
                 {}}
    , m_library(&library)
    , m_search(new TextField(tr("Find any level"), 190))
    , m_new(new Button(tr("New", "level"), Button::Kind::Primary))
    , m_shelves(new ChoiceRow(tr("Shelves")))
    , m_report(new Label({}, TextStyle::Small))
    , m_cards(new CardList(
          tr("Levels"),
          [this](const QModelIndex &index) { return drawingOfEntry(m_filter.entryAt(index)); }))
    , m_details(new LevelDetails(profile.progress()))
    , m_play(new Button(tr("Play"), Button::Kind::Primary))
    , m_edit(new Button(tr("Edit")))
    , m_keep(new Button(tr("Keep This Pack")))
{
    m_filter.narrow(m_shelfIds.front(), {});
    m_cards->setModel(&m_filter);
    m_cards->setSelectionMode(QListView::ExtendedSelection);
    setFocusProxy(m_cards);
    addHeader();
    body().addLayout(makeShelfRow());
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_cards, 1);
    row->addWidget(m_detailsCard = makeDetailsCard());
    body().addLayout(row, 1);

    for (QWidget *widget : std::initializer_list<QWidget *>{this, m_search, m_cards})
        widget->installEventFilter(this);
    connect(m_cards, &CardList::opened, this, &MakePage::playChosen);
    connect(new FileDrop(this), &FileDrop::allDropped, m_library, &LibraryCommands::importFiles);
    followChanges();
}

MakePage::~MakePage()
{
    // Its children outlive its members, and a view that loses its model still sends signals.
    for (QObject *child : findChildren<QObject *>()) {
        child->disconnect(this);
        child->removeEventFilter(this);
    }
    m_cards->setModel(nullptr);
}

void MakePage::select(const QString &path)
{
    LevelAddress address = LevelAddress::parse(path);
    address.file = QFileInfo(address.file).absoluteFilePath();
    if (isPackFile(address.file) && !isBuiltIn(address.file))
        m_guestPack = address.file;
    refresh();
    const QModelIndex found = m_levels.indexOf(address.toString());
    if (!found.isValid())
        return;
    if (const QString shelf = m_levels.entryAt(found.row()).shelf;
        !shelf.isEmpty() && !m_filter.mapFromSource(found).isValid())
        showShelf(shelf);
    if (const QModelIndex card = m_filter.mapFromSource(found); card.isValid())
        choose(card);
}

std::optional<LevelEntry> MakePage::chosen() const
{
    const QItemSelectionModel &selection = *m_cards->selectionModel();
    if (!selection.hasSelection())
        return std::nullopt;
    return m_filter.entryAt(selection.isSelected(selection.currentIndex())
                                ? selection.currentIndex()
                                : QModelIndex(selection.selection().front().topLeft()));
}

void MakePage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_profile.progress().reload();
    m_report->clear();
    refresh();
}

void MakePage::hideEvent(QHideEvent *event)
{
    m_refreshSoon.stop();
    m_profile.levels().stopReadingSingleLevels();
    Page::hideEvent(event);
}

/// Some of its keys are also shortcuts of the window's menus, for the level that is being played.
bool MakePage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const std::function<void()> command = commandFor(key, *watched);
    if (!command)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress
        && !key.isAutoRepeat()) // a held Delete would empty the folder
        command();
    return true;
}

std::function<void()> MakePage::commandFor(const QKeyEvent &key, const QObject &target)
{
    const bool isTyping = &target == m_search;
    if (key.matches(QKeySequence::Paste)
        && (!isTyping || QGuiApplication::clipboard()->text().trimmed().contains(u'\n')))
        return [this] { m_library->importClipboard(); };
    if (key.matches(QKeySequence::Undo) && (!isTyping || m_search->text().isEmpty()))
        return [this] { m_library->history().undo(); };
    if (key.matches(QKeySequence::Copy) && !(isTyping && m_search->hasSelectedText()))
        return [this] { copyChosen(); };
    if (key.matches(QKeySequence::Find))
        return [this] { m_search->setFocus(Qt::ShortcutFocusReason); };
    if (isTyping && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter))
        return [this] { playChosen(); };
    if (isTyping && (key.key() == Qt::Key_Down || key.key() == Qt::Key_PageDown))
        return [this] { m_cards->setFocus(); };
    if (isTyping)
        return {};
    if (key.matches(QKeySequence::Delete) && &target == m_cards)
        return [this] { trashChosen(); };
    if (!key.text().isEmpty() && key.text().front().isLetterOrNumber()
        && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return [this, letter = key.text()] {
            m_search->setFocus();
            m_search->setText(letter);
        };
    }
    return {};
}

void MakePage::addHeader()
{
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &MakePage::applyFilter);
    connect(m_new, &Button::clicked, this, &MakePage::newLevelRequested);

    auto *more = new IconButton(ButtonIcon::More, tr("More Ways to Add"));
    QMenu &menu = addMenuTo(*more);
    menu.addAction(tr("Import…"), m_library, &LibraryCommands::askAndImport);
    menu.addAction(tr("Paste a Level or Pack"), m_library, &LibraryCommands::importClipboard);
    menu.addAction(tr("Open Folder"), m_library, &LibraryCommands::openFolder);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_search, m_new, more})
        addToHeader(widget);
}

QLayout *MakePage::makeShelfRow()
{
    for (int id = 0;
         const QString &name : {tr("Mine", "levels"), tr("Classics"), tr("Arenas"), QString()})
        m_packShelf = &m_shelves->addChoice(id++, name);
    m_packShelf->hide();
    connect(m_shelves, &ChoiceRow::chosen, this,
            [this](int id) { showShelf(m_shelfIds.value(id)); });

    m_report->setWordWrap(true);
    m_report->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_report->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *undo = new Button(tr("Undo"));
    undo->setDesignHeight(36);
    QUndoStack &history = m_library->history();
    undo->setToolTip(history.undoText());
    if (!history.canUndo())
        undo->hide();
    connect(undo, &Button::clicked, &history, &QUndoStack::undo);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setVisible);
    connect(&history, &QUndoStack::undoTextChanged, undo, &QWidget::setToolTip);

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_shelves);
    row->addWidget(m_report, 1);
    row->addWidget(undo);
    return row;
}

QWidget *MakePage::makeDetailsCard()
{
    connect(m_play, &Button::clicked, this, &MakePage::playChosen);
    connect(m_edit, &Button::clicked, this,
            onChosen([this](const LevelEntry &entry) { emit editRequested(entry.path); }));
    connect(m_keep, &Button::clicked, this,
            onChosen([this](const LevelEntry &entry) { m_library->importFiles({entry.path}); }));

    auto *more = new IconButton(ButtonIcon::More, tr("More"));
    more->setDesignHeight(40);
    QMenu &menu = addMenuTo(*more);
    m_copy = menu.addAction(tr("Copy for Sharing"), this, &MakePage::copyChosen);
    m_duplicate = menu.addAction(tr("Duplicate"), this, onChosen([this](const LevelEntry &entry) {
                                     m_library->duplicate(entry.path);
                                 }));
    m_lookInside =
        menu.addAction(tr("Show Its Levels"), this,
                       onChosen([this](const LevelEntry &entry) { showShelf(entry.path); }));
    m_trash = menu.addAction(tr("Move to Trash"), this, &MakePage::trashChosen);

    auto *card = new DetailsCard;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(8, 10, 8, 9);
    column->setSpacing(0);
    column->addWidget(m_details, 1);
    column->addWidget(m_keep);
    column->addWidget(m_play);
    auto *row = new QHBoxLayout;
    row->addWidget(m_edit, 1);
    row->addWidget(more);
    column->addLayout(row);
    return card;
}

void MakePage::followChanges()
{
    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MakePage::showChoice);
    connect(&m_filter, &LevelFilter::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                if (QItemSelectionRange(first, last).contains(m_cards->currentIndex()))
                    showChoice();
            });
    // A level may begin to match the search once it has been read.
    connect(&m_filter, &LevelFilter::rowsInserted, this, &MakePage::followBestMatch);
    connect(&m_filter, &LevelFilter::layoutChanged, this, [this] {
        if (m_cards->selectionModel()->hasSelection())
            followBestMatch();
    });
    connect(&m_profile.progress(), &ProgressTracker::changed, this, [this] {
        if (isVisible())
            showChoice();
    });
    connect(&m_profile, &Profile::settingsChanged, this,
            [this] { m_cards->setTheme(m_profile.settings().theme); });
    m_cards->setTheme(m_profile.settings().theme);
    connect(m_library, &LibraryCommands::changed, this, &MakePage::showChange);

    // Copying a folder of levels in changes the folder once for each.
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.setInterval(200ms);
    m_refreshSoon.callOnTimeout(this, &MakePage::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (isVisible())
            m_refreshSoon.start();
    });
}

void MakePage::refresh()
{
    watchFolder();
    const std::optional<LevelEntry> before = chosen();
    const int rowBefore = std::max(0, m_cards->currentIndex().row());
    m_levels.refresh(m_guestPack);
    if (!m_packShelf->isHidden() && !m_levels.indexOf(m_shelfIds.back()).isValid())
        showShelf(m_shelfIds.front());
    const bool keepsChoice = chosen().has_value();
    applyFilter();
    if (before && !keepsChoice) {
        const QModelIndex same = m_filter.mapFromSource(m_levels.indexOf(before->path));
        choose(same.isValid() ? same
                              : m_filter.index(std::min(rowBefore, m_filter.rowCount() - 1), 0));
    }
}

/// Until the folder of levels is there, the nearest one above it tells when it is made.
void MakePage::watchFolder()
{
    QFileInfo folder(m_profile.folders().levelsFolder());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    if (const QStringList watched = m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPath(folder.filePath());
}

void MakePage::showShelf(const QString &shelf)
{
    const QModelIndex pack = m_levels.indexOf(shelf);
    if (pack.isValid()) {
        m_shelfIds.back() = shelf;
        m_packShelf->setText(literalMenuText(excerpt(pack.data().toString(), 16)));
    }
    m_packShelf->setVisible(pack.isValid());
    m_shelves->setCurrent(static_cast<int>(m_shelfIds.indexOf(shelf)));
    m_search->clear();
    applyFilter();
    choose(m_filter.index(0, 0));
}

void MakePage::applyFilter()
{
    const bool searches = !m_search->text().trimmed().isEmpty();
    m_filter.narrow(m_shelfIds.value(m_shelves->current()), m_search->text());
    m_cards->setEmptyText(searches ? tr("No level has those words.")
                                   : tr("Your own levels will be here.\nPress New to make one, or "
                                        "drop or paste a friend’s."));
    followBestMatch();
}

/// While the user types, Enter plays the first match.
void MakePage::followBestMatch()
{
    const bool isTyping = focusWidget() == m_search && !m_search->text().trimmed().isEmpty();
    if (isTyping || !m_cards->selectionModel()->hasSelection())
        choose(m_filter.index(0, 0));
    else
        showChoice();
}

void MakePage::choose(const QModelIndex &index)
{
    m_cards->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_cards->scrollTo(index);
    showChoice();
}

void MakePage::showChoice()
{
    m_detailsCard->setVisible(m_filter.rowCount() > 0);
    const std::optional<LevelEntry> entry = chosen();
    m_detailsCard->setEnabled(entry.has_value());
    if (!entry)
        return;
    m_details->setEntry(*entry);
    // A file that has not been read yet gets the benefit of the doubt.
    const bool isReadable =
        entry->isPack() ? entry->pack->size() > 0 : !entry->summary || entry->summary->isReadable();
    m_play->setEnabled(entry->isPack() ? isReadable : !entry->isBroken());
    m_edit->setEnabled(isReadable || entry->pack);
    m_keep->setVisible(entry->isGuestPack());
    m_copy->setEnabled(isReadable);
    m_duplicate->setVisible(!entry->isPack());
    m_duplicate->setEnabled(isReadable);
    m_lookInside->setVisible(entry->isPack() && isReadable);
    m_trash->setVisible(entry->isOwn);
}

void MakePage::showChange(const QString &report, const QString &path)
{
    if (!isVisible())
        return;
    m_cards->setFocus();
    if (path.isEmpty())
        refresh();
    else
        select(path);
    m_report->setText(literalMessage(report));
}

void MakePage::playChosen()
{
    const std::optional<LevelEntry> entry = m_play->isEnabled() ? chosen() : std::nullopt;
    if (entry && entry->isPack())
        emit mapRequested(entry->path);
    else if (entry)
        emit playRequested(entry->path);
}

void MakePage::copyChosen()
{
    const std::optional<LevelEntry> entry = chosen();
    if (entry && entry->isPack()) {
        const Result<QByteArray> bytes = writePack(*entry->pack);
        if (!bytes) {
            showError(this, tr("Copy for Sharing"), bytes.error().message);
            return;
        }
        QGuiApplication::clipboard()->setText(sharingText(*bytes));
        m_report->setText(tr("The pack is copied. Your friend opens it with Ctrl+V."));
    } else if (const std::optional<Level> level = entry ? entry->read().level : std::nullopt) {
        QGuiApplication::clipboard()->setText(sharingText(writeLevel(*level)));
        m_report->setText(tr("The level is copied. Your friend opens it with Ctrl+V."));
    }
}

void MakePage::trashChosen()
{
    QStringList paths;
    QString title;
    for (const QModelIndex &index : m_cards->selectionModel()->selectedIndexes()) {
        if (const LevelEntry &entry = m_filter.entryAt(index); entry.isOwn) {
            paths.append(entry.path);
            title = entry.title();
        }
    }
    if (!paths.isEmpty())
        m_library->moveToTrash(paths, title);
}

std::function<void()> MakePage::onChosen(std::function<void(const LevelEntry &)> command)
{
    return [this, command = std::move(command)] {
        if (const std::optional<LevelEntry> entry = chosen())
            command(*entry);
    };
}

} // namespace qsnake
