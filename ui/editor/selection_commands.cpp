#include "ui/editor/selection_commands.h"

#include "core/editing/drawing_text.h"
#include "core/editing/edits.h"
#include "core/editing/resize.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/tools/replace_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace qsnake {

SelectionCommands::SelectionCommands(LevelDocument &document, ToolController &tools, QMenu &menu)
    : QObject(&menu)
    , m_document(document)
    , m_tools(tools)
{
    m_needingSelection << addCommand(menu, {tr("Cu&t"), QKeySequence::Cut}, this,
                                     &SelectionCommands::cut);
    m_needingSelection << addCommand(menu, {tr("&Copy"), QKeySequence::Copy}, this,
                                     &SelectionCommands::copy);
    addCommand(menu, {tr("&Paste"), QKeySequence::Paste}, this, &SelectionCommands::paste);
    QAction *deletion = addCommand(menu, {tr("&Delete")}, this, &SelectionCommands::erase);
    deletion->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_needingSelection << deletion;
    addCommand(menu, {tr("Select &All"), QKeySequence::SelectAll}, this,
               &SelectionCommands::selectAll);
    addCommand(menu, {tr("R&eplace All…"), Qt::CTRL | Qt::Key_H}, this,
               [this, &menu] { replaceAll(menu.parentWidget()->window()); });
    menu.addSeparator();
    addTurningActions(menu);
    addMovingActions(*menu.addMenu(tr("&Move Selection")));

    const auto enableActions = [this] {
        for (QAction *action : std::as_const(m_needingSelection))
            action->setEnabled(!m_document.canvas().selection().isEmpty());
    };
    connect(&document, &LevelDocument::changed, this, enableActions);
    enableActions();
}

void SelectionCommands::addTurningActions(QMenu &menu)
{
    const auto add = [&](const ActionLook &look, CellTransform (*about)(const QRect &)) {
        QAction *action = addCommand(menu, look);
        connect(action, &QAction::triggered, this, [this, action, about] {
            transform(action->iconText(), about(m_document.canvas().selection()),
                      LevelDocument::Merge::Never);
        });
        m_turningActions << action;
    };
    add({tr("Flip &Horizontally"), Qt::Key_X, Glyph::FlipLeftRight}, &CellTransform::flipLeftRight);
    add({tr("Flip &Vertically"), Qt::Key_Y, Glyph::FlipTopBottom}, &CellTransform::flipTopBottom);
    add({tr("Rotate &Left"), Qt::SHIFT | Qt::Key_Z, Glyph::TurnLeft}, &CellTransform::turnLeft);
    add({tr("Rotate R&ight"), Qt::Key_Z, Glyph::TurnRight}, &CellTransform::turnRight);
    m_needingSelection << m_turningActions;
}

void SelectionCommands::addMovingActions(QMenu &menu)
{
    const auto add = [&](const QString &text, Qt::Key key, const CellTransform &shift) {
        m_needingSelection << addCommand(menu, {text, Qt::CTRL | key}, this, [this, shift] {
            transform(tr("Nudge Selection"), shift, LevelDocument::Merge::WithSameName);
        });
    };
    add(tr("&Up"), Qt::Key_Up, CellTransform::shift(0, -1));
    add(tr("&Down"), Qt::Key_Down, CellTransform::shift(0, 1));
    add(tr("&Left"), Qt::Key_Left, CellTransform::shift(-1, 0));
    add(tr("&Right"), Qt::Key_Right, CellTransform::shift(1, 0));
}

void SelectionCommands::putOnClipboard(Clipping clipping)
{
    QGuiApplication::clipboard()->setText(writeDrawing(clipping.drawing));
    m_copied = std::move(clipping);
}

Result<Clipping> SelectionCommands::clipboardContent() const
{
    const QString text = QGuiApplication::clipboard()->text();
    if (m_copied && text == writeDrawing(m_copied->drawing))
        return *m_copied;

    const std::vector<Start> &starts = m_document.level().starts;
    Result<Level> drawing =
        readDrawing(text, starts.empty() ? Start().length : starts.front().length);
    if (!drawing)
        return drawing.error();
    return Clipping{std::move(*drawing)};
}

void SelectionCommands::copy()
{
    Clipping clipping = m_document.canvas().copied();
    if (!std::exchange(clipping.looseEnds, {}).empty())
        emit notice(tr("A portal is copied only if both of its ends are selected."));
    putOnClipboard(std::move(clipping));
}

void SelectionCommands::cut()
{
    auto [level, clipping] = m_document.canvas().cut();
    m_document.edit(tr("Cut"), std::move(level));
    emit notice(clipping.looseEnds.empty() ? QString()
                                           : tr("The portal’s end moves when you paste."));
    putOnClipboard(std::move(clipping));
}

void SelectionCommands::erase()
{
    m_document.edit(tr("Delete Selection"),
                    withErased(m_document.level(), m_document.canvas().selectedCells()));
}

void SelectionCommands::paste()
{
    const Result<Clipping> clipping = clipboardContent();
    if (!clipping) {
        const QString text = QGuiApplication::clipboard()->text().left(limits::maxLevelBytes + 1);
        if (readLevel(text.toUtf8(), {}).format == LevelFormat::Snakefall)
            emit levelPasted();
        else
            emit pasteRefused(clipping.error().message);
        return;
    }
    const Level level = m_document.level();
    const QSize needed = clipping->drawing.map.size();

    // The board grows if the drawing is larger. The drawing goes as near to the cursor as it fits.
    const QSize size = level.map.size().expandedTo(needed);
    const QRect corners(QPoint(), size - needed + QSize(1, 1));
    const Level ground = size == level.map.size() ? level : resizedTo(level, {QPoint(), size});
    Result<Canvas> pasted = Canvas::pasted(ground, *clipping, clampedTo(corners, m_tools.cursor()));
    if (!pasted) {
        emit pasteRefused(pasted.error().message);
        return;
    }

    m_tools.setTool(m_tools.selectTool());
    emit notice({});
    m_document.edit(tr("Paste"), std::move(*pasted));
    if (size != level.map.size() && m_document.canvas().lost() == CutOff()) {
        emit notice(tr("The board grew to %1×%2 to hold the drawing.")
                        .arg(size.width())
                        .arg(size.height()));
    }
}

void SelectionCommands::selectAll()
{
    m_tools.setTool(m_tools.selectTool());
    m_document.select(boardOf(m_document.level()));
}

void SelectionCommands::replaceAll(QWidget *window)
{
    m_document.finishStroke();
    const Canvas before = m_document.canvas();
    ReplaceDialog dialog(before, m_tools.material(), window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (Result<Level> level = dialog.level())
        m_document.edit(tr("Replace All"), Canvas(std::move(*level), before.selection()));
}

void SelectionCommands::transform(const QString &stepName, const CellTransform &transform,
                                  LevelDocument::Merge merge)
{
    if (Result<Canvas> canvas = m_document.canvas().transformed(transform))
        m_document.edit(stepName, std::move(*canvas), merge);
    else
        emit notice(canvas.error().message);
}

} // namespace qsnake
