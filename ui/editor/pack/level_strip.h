#pragma once

#include "ui/editor/pack/strip_model.h"

#include <QListView>

namespace qsnake {

/// The pack's levels in a column. Its current row is always the document's level in view.
class LevelStrip : public QListView
{
    Q_OBJECT

public:
    explicit LevelStrip(LevelDocument &document, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);

    QSize sizeHint() const override;

signals:
    /// The level in view was dragged to this index.
    void dragged(int to);
    // While the strip has the focus, these keys are about the level and not about its cells.
    void deletePressed();
    void copyPressed();
    void pastePressed();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void followDocument();

    LevelDocument &m_document;
    StripModel *m_model;
    std::optional<int> m_dropRow; ///< While a level is held with the mouse.
};

} // namespace qsnake
