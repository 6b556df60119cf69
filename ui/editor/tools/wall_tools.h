#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

/// A tool that turns a shape and its mirror images into walls, or erases them.
class WallTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const final;
    QString stepName(const Stroke &stroke) const final;

private:
    virtual Cells shape(const Level &level, const Stroke &stroke) const = 0;
    virtual QString drawingStepName() const = 0;
    virtual bool erases(const Stroke &stroke) const { return stroke.erases; }
};

class BrushTool : public WallTool
{
    Q_OBJECT

public:
    explicit BrushTool(QObject *parent);

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Paint Walls"); }
};

class EraserTool : public WallTool
{
    Q_OBJECT

public:
    explicit EraserTool(QObject *parent);

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return {}; }
    bool erases(const Stroke & /*stroke*/) const override { return true; }
};

class LineTool : public WallTool
{
    Q_OBJECT

public:
    explicit LineTool(QObject *parent);

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Draw Line"); }
};

class RectangleTool : public WallTool
{
    Q_OBJECT

public:
    explicit RectangleTool(QObject *parent);

    QWidget *createOptions() override;
    void nextVariant() override { setFilled(!m_filled); }

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Draw Rectangle"); }
    void setFilled(bool filled);

    bool m_filled = false;
};

class FillTool : public WallTool
{
    Q_OBJECT

public:
    explicit FillTool(QObject *parent);

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Fill"); }
};

} // namespace qsnake
