#include "ui/editor/pack/pack_commands.h"

#include "core/editing/edits.h"
#include "core/editing/level_kind.h"
#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/common/file_drop.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/files/level_picker.h"
#include "ui/editor/pack/level_strip.h"
#include "ui/editor/pack/pack_dialog.h"
#include "ui/editor/share_check_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QVBoxLayout>

namespace qsnake {

PackCommands::PackCommands(LevelDocument &document, FileCommands &files, Profile &profile,
                           QWidget &window)
    : QObject(&window)
    , m_document(document)
    , m_files(files)
    , m_profile(profile)
    , m_window(window)
{
}

QWidget *PackCommands::addTo(QMenu &menu, LevelStrip &strip)
{
    QAction *add =
        addCommand(menu, {tr("&Add a New Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_N}, this, [this] {
            const Level &inView = m_document.level();
            addNew(m_document.isReadable() ? inView.map.size() : defaultLevelSize, kindOf(inView));
        });
    connect(&m_files, &FileCommands::levelWanted, this, &PackCommands::addNew);
    addCommand(menu, {tr("Add from &Your Levels…")}, this, &PackCommands::addPicked);
    addCommand(menu, {tr("Add from &Files…")}, this, [this] {
        addFiles(QFileDialog::getOpenFileNames(&m_window, tr("Add to the Pack"),
                                               startingFolder(m_profile, {}), levelFileFilter()));
    });
    menu.addSeparator();
    addCommand(menu, {tr("D&uplicate Level"), Qt::CTRL | Qt::Key_D}, this,
               &PackCommands::duplicate);
    addCommand(menu, {tr("Copy &Level")}, this, &PackCommands::copyLevel);
    addCommand(menu, {tr("Paste &into the Pack"), Qt::CTRL | Qt::SHIFT | Qt::Key_V}, this,
               &PackCommands::paste);
    m_remove = addCommand(menu, {tr("&Remove Level")}, this, &PackCommands::remove);
    menu.addSeparator();
    addMovingCommands(menu);
    menu.addSeparator();
    QAction *about =
        addCommand(menu, {tr("Pac&k’s Name and Author…")}, this, &PackCommands::describe);
    addCommand(menu, {tr("&Export as One File…")}, this, [this] {
        if (mayShare())
            m_files.exportCopy();
    });
    addCommand(menu, {tr("&Copy for Sharing"), Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this,
               &PackCommands::copyForSharing);

    connect(&strip, &LevelStrip::dragged, this, &PackCommands::moveTo);
    connect(&strip, &LevelStrip::deletePressed, this, &PackCommands::remove);
    connect(&strip, &LevelStrip::copyPressed, this, &PackCommands::copyLevel);
    connect(&strip, &LevelStrip::pastePressed, this, &PackCommands::paste);
    strip.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&strip, &QWidget::customContextMenuRequested, &menu,
            [&menu, &strip](QPoint point) { menu.popup(strip.viewport()->mapToGlobal(point)); });
    connect(&m_document, &LevelDocument::levelSwitched, this, &PackCommands::followDocument);
    followDocument();
    return makePanel(strip, about, add);
}

void PackCommands::addMovingCommands(QMenu &menu)
{
    m_needingEarlier = {
        addCommand(menu, {tr("&Previous Level"), Qt::CTRL | Qt::Key_PageUp}, this,
                   [this] { m_document.goTo(m_document.index() - 1); }),
    };
    m_needingLater = {
        addCommand(menu, {tr("&Next Level"), Qt::CTRL | Qt::Key_PageDown}, this,
                   [this] { m_document.goTo(m_document.index() + 1); }),
    };
    m_needingEarlier << addCommand(menu,
                                   {tr("&Move Level Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
                                   this, [this] { moveTo(m_document.index() - 1); });
    m_needingLater << addCommand(menu,
                                 {tr("Move Level &Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
                                 this, [this] { moveTo(m_document.index() + 1); });
}

QWidget *PackCommands::makePanel(LevelStrip &strip, QAction *about, QAction *add)
{
    auto *panel = new QWidget;
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 4, 0, 4);
    column->setSpacing(4);
    const auto addButton = [column](const QString &text, QAction *action) {
        auto *button = new QPushButton(text);
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
        return button;
    };
    QPushButton *name = addButton({}, about);
    name->setAccessibleDescription(about->iconText());
    name->hide();
    column->addWidget(&strip);
    addButton(tr("Add a Level"), add);

    connect(&m_document, &LevelDocument::packChanged, name, [this, name, &strip] {
        name->setVisible(m_document.isPack());
        name->setText(literalMenuText(name->fontMetrics().elidedText(
            excerpt(m_document.pack().name), Qt::ElideRight, strip.sizeHint().width() - 16)));
    });
    connect(new FileDrop(panel), &FileDrop::allDropped, this, &PackCommands::addFiles);
    return panel;
}

void PackCommands::followDocument()
{
    const int size = m_document.pack().size();
    m_remove->setEnabled(size > 1);
    for (QAction *action : std::as_const(m_needingEarlier))
        action->setEnabled(m_document.index() > 0);
    for (QAction *action : std::as_const(m_needingLater))
        action->setEnabled(m_document.index() < size - 1);
}

void PackCommands::addNew(QSize size, LevelKind kind)
{
    if (insert(tr("Add Level"), {EditedLevel::of(newLevelFor(m_profile, size, kind))}))
        emit emptyLevelAdded();
}

void PackCommands::duplicate()
{
    m_document.finishStroke();
    EditedLevel copy = m_document.pack().levels[m_document.index()];
    if (Level level = m_document.level(); !level.name.isEmpty()) {
        level.name = tr("%1 (copy)").arg(level.name);
        copy = EditedLevel::of(std::move(level));
        copy.solution = m_document.solution();
    }
    insert(tr("Duplicate Level"), {copy});
}

void PackCommands::remove()
{
    if (m_document.pack().size() == 1)
        return;
    m_document.finishStroke();
    const int index = m_document.index();
    m_document.editPack(tr("Remove Level"), withLevelRemoved(m_document.pack(), index), index);
    emit notice(tr("Level %L1 is removed. Undo brings it back.").arg(index + 1));
}

void PackCommands::moveTo(int index)
{
    if (index < 0 || index >= m_document.pack().size())
        return;
    m_document.finishStroke();
    m_document.editPack(tr("Move Level"),
                        withLevelMoved(m_document.pack(), m_document.index(), index), index);
}

void PackCommands::copyLevel()
{
    m_document.finishStroke();
    QGuiApplication::clipboard()->setText(
        sharingText(m_document.pack().levels[m_document.index()].text));
    emit notice(tr("The level is copied."));
}

void PackCommands::paste()
{
    const std::optional<LevelImport> pasted = readClipboard(&m_window);
    if (pasted && insert(tr("Paste Levels"), EditedPack::of(pasted->content).levels))
        showImportNotes(*pasted);
}

void PackCommands::pasteLevel()
{
    if (!m_files.isBlank()) {
        paste();
    } else if (const std::optional<LevelImport> pasted = readClipboard(&m_window)) {
        m_document.edit(tr("Paste Levels"),
                        pasted->content.levels.front().read(1).level.value_or(m_document.level()));
        showImportNotes(*pasted);
    }
}

void PackCommands::showImportNotes(const LevelImport &pasted)
{
    if (!pasted.notes.empty())
        showError(&m_window, tr("Paste Levels"), pasted.noteLines().join(u'\n'));
}

void PackCommands::addPicked()
{
    if (LevelPicker picker(m_profile, tr("Add to the Pack"), &m_window);
        picker.exec() == QDialog::Accepted)
        addFiles({picker.path()});
}

void PackCommands::addFiles(const QStringList &paths)
{
    std::vector<EditedLevel> levels;
    QStringList messages;
    for (const QString &path : paths) {
        const auto [file, number] = LevelAddress::parse(path);
        const std::optional<ImportChoices> choices = askHowToImportFile(&m_window, file);
        if (!choices)
            return;
        const Result<LevelImport> imported = LevelImport::ofFile(file, *choices);
        if (!imported) {
            messages << imported.error().message;
            continue;
        }
        messages << imported->noteLines();
        const EditedPack pack = EditedPack::of(imported->content);
        if (number == 0)
            levels.insert(levels.end(), pack.levels.begin(), pack.levels.end());
        else if (number <= pack.size())
            levels.push_back(pack.levels[number - 1]);
    }
    if ((levels.empty() || insert(tr("Add Levels"), levels)) && !messages.isEmpty())
        showError(&m_window, tr("Add to the Pack"), messages.join(u'\n'));
}

bool PackCommands::insert(const QString &stepName, const std::vector<EditedLevel> &levels)
{
    m_document.finishStroke();
    if (levels.empty() || !m_files.makePack())
        return false;
    const int index = m_document.index() + 1;
    Result<EditedPack> pack = withLevelsInserted(m_document.pack(), index, levels);
    if (!pack) {
        showError(&m_window, tr("Add to the Pack"), pack.error().message);
        return false;
    }
    m_document.editPack(stepName, std::move(*pack), index);
    return true;
}

void PackCommands::describe()
{
    m_document.finishStroke();
    if (!m_files.makePack())
        return;
    PackDialog dialog(m_document.pack(), &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    EditedPack described = dialog.pack();
    if (!described.author.isEmpty() && described.author != m_document.pack().author)
        m_files.rememberAuthor(described.author);
    m_document.editPack(tr("Describe Pack"), std::move(described), m_document.index());
}

bool PackCommands::mayShare()
{
    m_document.finishStroke();
    ShareCheckDialog check(m_document.pack().toPack(), &m_window);
    if (m_document.isPack() && m_document.pack().author.isEmpty()) {
        check.advise(tr("The pack has no author. Give it one in the Pack menu, and a new version "
                        "will replace your friends’ old one."));
    }
    connect(&check, &ShareCheckDialog::levelChosen, &m_document, &LevelDocument::goTo);
    return check.exec() == QDialog::Accepted;
}

void PackCommands::copyForSharing()
{
    if (!mayShare())
        return;
    const Result<QByteArray> bytes = m_document.fileContent();
    if (!bytes) {
        showError(&m_window, tr("Cannot Copy"), bytes.error().message);
        return;
    }
    QGuiApplication::clipboard()->setText(sharingText(*bytes));
    emit notice(m_document.isPack() ? tr("The pack is copied. Your friend opens it with Ctrl+V.")
                                    : tr("The level is copied. Your friend opens it with Ctrl+V."));
}

} // namespace qsnake
