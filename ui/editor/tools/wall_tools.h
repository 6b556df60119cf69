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

/// A wall tool with a round tip, whose size is its option.
class TipTool : public WallTool
{
    Q_OBJECT

public:
    using WallTool::WallTool;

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

    bool grabs(const Thing & /*thing*/) const override { return true; }

private:
    QString drawingStepName() const override { return tr("Paint Walls"); }
};

class EraserTool : public TipTool
{
    Q_OBJECT

public:
    explicit EraserTool(QObject *parent);

private:
    QString drawingStepName() const override { return {}; }
    bool erases(const Stroke & /*stroke*/) const override { return true; }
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
    QString drawingStepName() const override { return tr("Draw Line"); }
};

/// A wall tool that draws a figure between two corners, filled or not.
class FigureTool : public WallTool
{
    Q_OBJECT

public:
    using WallTool::WallTool;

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
    QString drawingStepName() const override { return tr("Draw Rectangle"); }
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
    QString drawingStepName() const override { return tr("Draw Ellipse"); }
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

/// Stamps a line of text as walls, in the system's font.
class TextTool : public WallTool
{
    Q_OBJECT

public:
    explicit TextTool(QObject *parent);

    QWidget *createOptions() override;
    void activate(const Level &level) override;

signals:
    void textWanted();

private:
    Cells shape(const Level &level, const Stroke &stroke) const override;
    QString drawingStepName() const override { return tr("Write Text"); }
    void setText(const QString &text, int size);

    Cells m_letters; ///< Centred on the cell 0,0.
};

} // namespace qsnake
