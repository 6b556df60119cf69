#include "ui/board/floor_art.h"

#include <QPainter>
#include <QPainterPath>

namespace qsnake {
namespace {

// Marks are thin lines off the cell's middle, since things are solid and lie in the middle.

QPainterPath tuftsOf(int /*variety*/)
{
    QPainterPath path;
    for (const double lean : {-0.11, 0.0, 0.11}) {
        path.moveTo(lean / 2, 0.08);
        path.lineTo(lean * 1.2, lean == 0 ? -0.1 : -0.04);
    }
    return path;
}

QPainterPath ripplesOf(int /*variety*/)
{
    QPainterPath path({-0.2, 0});
    path.cubicTo({-0.08, -0.1}, {0.06, 0.07}, {0.2, -0.04});
    path.addPath(path.translated(0.04, 0.12));
    return path;
}

QPainterPath leavesOf(int variety)
{
    if (variety == 1)
        return tuftsOf(variety);
    QPainterPath path({-0.1, 0.07});
    path.quadTo({-0.08, -0.08}, {0.1, -0.07});
    path.quadTo({0.08, 0.08}, {-0.1, 0.07});
    return path;
}

QPainterPath driftsOf(int /*variety*/)
{
    QPainterPath path({-0.2, 0.05});
    path.quadTo({-0.07, -0.13}, {0.06, 0.05});
    path.quadTo({0.13, -0.03}, {0.2, 0.05});
    return path;
}

QPainterPath gritOf(int variety)
{
    QPainterPath path({-0.12, 0.04});
    path.lineTo(-0.07, -0.04);
    path.lineTo(0.02, -0.04);
    path.lineTo(0.06, 0.04);
    path.moveTo(0.13, variety == 1 ? 0.04 : -0.08);
    path.lineTo(0.17, variety == 1 ? 0.04 : -0.08);
    return path;
}

QPainterPath flagstonesOf(int /*variety*/)
{
    QPainterPath path;
    path.addRoundedRect(0, 0, 1, 1, 0.08, 0.08);
    return path;
}

QPainterPath planksOf(int variety)
{
    QPainterPath path;
    for (const double y : {0.0, 0.5, 1.0})
        path.addPolygon(QPolygonF(QList{QPointF(0, y), QPointF(1, y)}));
    if (variety < 3) {
        const QPointF joint(0.25 + 0.25 * variety, variety == 1 ? 0.5 : 0);
        path.addPolygon(QPolygonF(QList{joint, joint + QPointF(0, 0.5)}));
    }
    return path;
}

struct FloorArt
{
    QStringView name;
    QPainterPath (*linesOf)(int variety);
    bool coversCell = false; ///< Otherwise it lies round 0,0, and is scattered.
};

constexpr std::array<FloorArt, 7> floorArt{{
    {u"tufts", tuftsOf},
    {u"ripples", ripplesOf},
    {u"leaves", leavesOf},
    {u"drifts", driftsOf},
    {u"grit", gritOf},
    {u"flagstones", flagstonesOf, true},
    {u"planks", planksOf, true},
}};

} // namespace

void paintFloorDetail(QPainter &painter, const Scenery &scenery, int variety)
{
    constexpr std::array<QPointF, 2> scatter{{{0.3, 0.7}, {0.68, 0.28}}};
    const auto art = std::ranges::find(floorArt, scenery.details, &FloorArt::name);
    Q_ASSERT(art != floorArt.end());
    if (!art->coversCell && variety >= std::ssize(scatter))
        return;
    painter.strokePath(
        art->linesOf(variety).translated(art->coversCell ? QPointF() : scatter.at(variety)),
        QPen(scenery.floorDetail, art->coversCell ? 0.03 : 0.045, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin));
}

} // namespace qsnake
