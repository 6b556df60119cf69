#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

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
