#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

/// A tool that lays the chosen material on a shape and its mirror images, or erases there.
class ShapeTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const final;

protected:
    virtual bool erases(const Stroke &stroke) const { return stroke.erases; }

private:
    /// Whether erasing takes only the ground, and leaves what lies on it.
    virtual bool erasesOnlyGround(const Stroke &stroke) const;
    virtual Cells shape(const Level &level, const Stroke &stroke) const = 0;
    virtual QString drawingStepName(Family family) const = 0;
};

/// A shape tool with a round tip, whose size is its option. Food and pieces go one cell wide.
class TipTool : public ShapeTool
{
    Q_OBJECT

public:
    using ShapeTool::ShapeTool;

    QWidget *createOptions() override;

private:
    /// Where the tip's middle goes.
    virtual Cells track(const Stroke &stroke) const { return pathCells(stroke.points); }
    Cells shape(const Level &level, const Stroke &stroke) const final;

    int m_size = 1;
};

class BrushTool : public TipTool
{
    Q_OBJECT

public:
    explicit BrushTool(QObject *parent);

    bool grabs(const Thing &thing, const Material &chosen, const Level &level) const override;

private:
    QString drawingStepName(Family family) const override;
};

class EraserTool : public TipTool
{
    Q_OBJECT

public:
    explicit EraserTool(QObject *parent);

private:
    QString drawingStepName(Family /*family*/) const override { return {}; }
    bool erases(const Stroke & /*stroke*/) const override { return true; }
    bool erasesOnlyGround(const Stroke & /*stroke*/) const override { return false; }
};

class LineTool : public TipTool
{
    Q_OBJECT

public:
    explicit LineTool(QObject *parent);

private:
    Cells track(const Stroke &stroke) const override
    {
        return lineCells(stroke.first(), stroke.last());
    }
    QString drawingStepName(Family /*family*/) const override { return tr("Draw Line"); }
};

/// A shape tool that draws a figure between two corners, filled or not.
class FigureTool : public ShapeTool
{
    Q_OBJECT

public:
    using ShapeTool::ShapeTool;

    QWidget *createOptions() override;
    void nextVariant() override { setFilled(!m_filled); }

private:
    virtual Cells figure(const QRect &area, bool filled) const = 0;
    Cells shape(const Level &level, const Stroke &stroke) const final;
    void setFilled(bool filled);

    bool m_filled = false;
};

class RectangleTool : public FigureTool
{
    Q_OBJECT

public:
    explicit RectangleTool(QObject *parent);

private:
    Cells figure(const QRect &area, bool filled) const override
    {
        return filled ? areaCells(area) : outlineCells(area);
    }
    QString drawingStepName(Family /*family*/) const override { return tr("Draw Rectangle"); }
};

class EllipseTool : public FigureTool
{
    Q_OBJECT

public:
    explicit EllipseTool(QObject *parent);

private:
    Cells figure(const QRect &area, bool filled) const override
    {
        return ellipseCells(area, filled);
    }
    QString drawingStepName(Family /*family*/) const override { return tr("Draw Ellipse"); }
};

class FillTool : public ShapeTool
{
    Q_OBJECT

public:
    explicit FillTool(QObject *parent);

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName(Family /*family*/) const override { return tr("Fill"); }
};

/// Stamps a line of text, in the system's font.
class TextTool : public ShapeTool
{
    Q_OBJECT

public:
    explicit TextTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void activate(const Level &level) override;

signals:
    void textWanted();

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName(Family /*family*/) const override { return tr("Write Text"); }
    void setText(const QString &text, int size);

    Cells m_letters;   ///< Centred on the cell 0,0.
    QString m_refusal; ///< Why there are no letters at this size.
};

} // namespace qsnake
