#pragma once

#include "core/editing/things.h"
#include "core/model/test_play.h"
#include "ui/board/theme.h"

#include <QGraphicsPathItem>

namespace qsnake {

/// The lines that the editor lays over a board, as items of its scene. A cell is one unit wide.
class BoardLines
{
public:
    /// Both have to outlive it.
    BoardLines(QGraphicsScene &scene, const Theme &theme);

    /// It costs little unless a portal or a piece has changed.
    void setLinks(const Level &level);
    void setTrail(const Trail &trail);
    /// A solution's moves, from cell to cell.
    void setSolution(const QList<QLine> &steps);

private:
    using Items = std::vector<std::unique_ptr<QGraphicsPathItem>>;

    void add(Items &items, const QPainterPath &path, const QPen &pen);

    QGraphicsScene &m_scene;
    const Theme &m_theme;
    std::pair<std::vector<Portal>, std::vector<Piece>> m_linked;
    Items m_links;
    Items m_trail;
    Items m_solution;
};

} // namespace qsnake
