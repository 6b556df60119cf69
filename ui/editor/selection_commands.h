#pragma once

#include "ui/editor/tools/tool_controller.h"

class QAction;
class QMenu;

namespace qsnake {

/// The Edit menu's commands for the selection and the clipboard.
class SelectionCommands : public QObject
{
    Q_OBJECT

public:
    SelectionCommands(LevelDocument &document, ToolController &tools, QMenu &menu);

    /// The actions that flip and turn.
    const QList<QAction *> &turningActions() const { return m_turningActions; }

signals:
    void notice(const QString &text);
    void pasteRefused(const QString &reason);
    /// The clipboard holds no drawing, but another game's whole level.
    void levelPasted();

private:
    void addTurningActions(QMenu &menu);
    void addMovingActions(QMenu &menu);
    void putOnClipboard(Clipping clipping);
    Result<Clipping> clipboardContent() const;
    void copy();
    void cut();
    void erase();
    void paste();
    void selectAll();
    void replaceAll(QWidget *window);
    void transform(const QString &stepName, const CellTransform &transform,
                   LevelDocument::Merge merge);

    LevelDocument &m_document;
    ToolController &m_tools;
    std::optional<Clipping> m_copied; ///< What it last put on the clipboard.
    QList<QAction *> m_turningActions;
    QList<QAction *> m_needingSelection;
};

} // namespace qsnake
