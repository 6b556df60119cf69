#pragma once

#include "ui/editor/tools/wall_tools.h"

namespace qsnake {

/// Stamps a line of text as walls, in the system's font.
class TextTool : public WallTool
{
    Q_OBJECT

public:
    explicit TextTool(QObject *parent);

    QWidget *createOptions() override;
    void pickUp(const Level &level) override;

signals:
    void textWanted();

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Write Text"); }
    void setText(const QString &text, int size);

    Cells m_letters; ///< Round the cell 0,0.
};

} // namespace qsnake
