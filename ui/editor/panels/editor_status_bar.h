#pragma once

#include "core/editing/resize.h"
#include "ui/editor/tools/tool_controller.h"

#include <QStatusBar>

class QLabel;

namespace qsnake {

/// Shows how to use the current tool, the cell under the cursor and the board's size.
class EditorStatusBar : public QStatusBar
{
    Q_OBJECT

public:
    EditorStatusBar(const LevelDocument &document, const ToolController &tools,
                    QWidget *parent = nullptr);

    /// Replaces the hint for a while.
    void showNotice(const QString &text);

private:
    void showLoss(const CutOff &lost);
    void showState();
    QString cursorText() const;

    const LevelDocument &m_document;
    const ToolController &m_tools;
    QString m_lossNotice;
    QLabel *m_hint;
    QLabel *m_cursor;
    QLabel *m_size;
};

} // namespace qsnake
