#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

class StartTool : public Tool
{
    Q_OBJECT

public:
    explicit StartTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void activate(const Level &level) override;
    void nextVariant() override { setOptions(rightOf(m_heading), m_length); }

private:
    Direction headingOf(const Stroke &stroke) const;
    void setOptions(Direction heading, int length);

    Direction m_heading = Start().heading;
    int m_length = Start().length;
};

class FoodTool : public Tool
{
    Q_OBJECT

public:
    explicit FoodTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void nextVariant() override;
    bool grabs(const Thing &thing) const override { return std::holds_alternative<Food>(thing); }

private:
    void setKind(int index);

    int m_kindIndex = 0; ///< Among mealKinds().
};

class PortalTool : public Tool
{
    Q_OBJECT

public:
    explicit PortalTool(QObject *parent);

    bool grabs(const Thing &thing) const override
    {
        return std::holds_alternative<PortalEnd>(thing);
    }

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
};

class PieceTool : public Tool
{
    Q_OBJECT

public:
    explicit PieceTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void nextVariant() override;
    bool grabs(const Thing &thing) const override;

private:
    void setOptions(PieceKind kind, Colour colour);

    PieceKind m_kind = PieceKind::Key;
    Colour m_colour = Colour::Red;
};

class GroundTool : public Tool
{
    Q_OBJECT

public:
    explicit GroundTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void nextVariant() override;

private:
    void setKind(int index);

    std::vector<Tile> m_tiles;
    int m_index = 0;
};

} // namespace qsnake
