#include "core/editing/selection.h"

#include "core/board/level_check.h"
#include "core/editing/crates.h"
#include "core/editing/edits.h"
#include "core/text.h"

namespace qsnake {

namespace {

/// An area laid over a board. It comes round at an edge that wraps, unless it would meet itself.
class Overlay
{
public:
    Overlay(const QRect &area, const Level &level)
        : m_board(level.map.size())
        , m_area(area)
        , m_wrapsX(wraps(level.wrap, Direction::Right) && area.width() <= m_board.width())
        , m_wrapsY(wraps(level.wrap, Direction::Down) && area.height() <= m_board.height())
    {
    }

    /// Where a cell of the area lies, which may be off the board.
    Cell onBoard(Cell cell) const { return roundTo({0, 0}, cell); }

    /// The cell of the area that lies on a cell of the board, if covers() says that one does.
    Cell inArea(Cell cell) const { return roundTo({m_area.left(), m_area.top()}, cell); }

    bool covers(Cell cell) const { return qsnake::covers(m_area, inArea(cell)); }

    /// The same place, named so that its corner is on the board wherever it comes round.
    QRect normalized() const
    {
        const Cell corner = onBoard({m_area.left(), m_area.top()});
        return {QPoint(corner.x, corner.y), m_area.size()};
    }

    std::vector<QRect> parts() const
    {
        std::vector<QRect> parts;
        for (const Cell lap : CellRange({m_wrapsX ? 2 : 1, m_wrapsY ? 2 : 1})) {
            const QRect part =
                normalized().translated(-lap.x * m_board.width(), -lap.y * m_board.height())
                & QRect({}, m_board);
            if (!part.isEmpty())
                parts.push_back(part);
        }
        return parts;
    }

    /// The area that reaches right round the board has no seam, so it counts from the edge.
    QRect seamless() const
    {
        QRect area = normalized();
        if (m_wrapsX && area.width() == m_board.width())
            area.moveLeft(0);
        if (m_wrapsY && area.height() == m_board.height())
            area.moveTop(0);
        return area;
    }

private:
    Cell roundTo(Cell corner, Cell cell) const
    {
        const auto into = [](int first, int span, int value) {
            return value >= first && value < first + span
                       ? value
                       : first + ((value - first) % span + span) % span;
        };
        return {m_wrapsX ? into(corner.x, m_board.width(), cell.x) : cell.x,
                m_wrapsY ? into(corner.y, m_board.height(), cell.y) : cell.y};
    }

    QSize m_board;
    QRect m_area;
    bool m_wrapsX;
    bool m_wrapsY;
};

/// Takes the cells of one area to another.
struct AreaMove
{
    Overlay from;
    CellTransform placement;
    Overlay to;

    Cell map(Cell cell) const { return to.onBoard(placement.map(from.inArea(cell))); }
};

/// Returns the number of walls and other ground that land off the board.
int copyTiles(const Level &from, const AreaMove &move, Level &to)
{
    int lost = 0;
    const Cell step = adjacent({}, move.placement.map(Direction::Right));
    for (const QRect &part : move.from.parts()) {
        // A drag does this to a whole board at each move, so only a row's first cell is mapped.
        for (int y = part.top(); y <= part.bottom(); ++y) {
            Cell target = move.map({part.left(), y});
            for (int x = part.left(); x <= part.right(); ++x) {
                if (to.map.contains(target))
                    to.map[target] = move.placement.map(from.map[{x, y}]);
                else if (from.map[{x, y}] != Tile::Floor)
                    ++lost;
                target = move.to.onBoard({target.x + step.x, target.y + step.y});
            }
        }
    }
    return lost;
}

/// Things keep their order. A portal can move without its partner, and a snake goes with its head.
void moveThings(Level &level, const AreaMove &move)
{
    for (Start &start : level.starts) {
        if (const Cell head = start.head; move.from.covers(head)) {
            start = move.placement.map(start);
            start.head = head; // it moves below, with all other cells
        }
    }
    visitThingCells(level, [&move](Cell &cell) {
        if (move.from.covers(cell))
            cell = move.map(cell);
    });
}

/// The level after the move, and what that has cost.
std::pair<Level, CutOff> withAreaMoved(const Level &ground, const AreaMove &move)
{
    Level level = ground;
    for (const QRect &part : move.from.parts()) {
        for (int y = part.top(); y <= part.bottom(); ++y)
            std::fill_n(&level.map[{part.left(), y}], part.width(), Tile::Floor);
    }
    const int wallsLost = copyTiles(ground, move, level);
    removeThings(level, [&](Cell cell) {
        return move.from.covers(cell) ? !level.map.contains(move.map(cell)) : move.to.covers(cell);
    });
    moveThings(level, move);
    const int tailsLost = fitBentSnakes(level);
    keepAStart(level, ground.starts);

    CutOff lost = thingsLost(ground, level);
    lost.walls = wallsLost;
    lost.tails = tailsLost;
    return {std::move(level), lost};
}

void addThings(Level &level, const Level &from)
{
    level.starts.insert(level.starts.end(), from.starts.begin(), from.starts.end());
    level.foods.insert(level.foods.end(), from.foods.begin(), from.foods.end());
    for (const int groupsInUse = highestCrateGroup(level); Piece piece : from.pieces) {
        piece.group += piece.group != 0 ? groupsInUse : 0;
        level.pieces.push_back(piece);
    }
    level.portals.insert(level.portals.end(), from.portals.begin(), from.portals.end());
}

/// Takes the pairs with a loose end out of the level, and gives them with that end at its new
/// place.
std::vector<Portal> takeLoosePairs(Level &level, const Clipping &clipping, const AreaMove &move)
{
    std::vector<Portal> pairs;
    for (const auto &[inLevel, inDrawing] : clipping.looseEnds) {
        const auto pair =
            std::ranges::find_if(level.portals, [cell = inLevel](const Portal &portal) {
                return portal.first == cell || portal.second == cell;
            });
        if (pair == level.portals.end())
            continue;
        const Cell partner = pair->first == inLevel ? pair->second : pair->first;
        const Cell moved = move.map(inDrawing);
        if (level.map.contains(moved) && !move.to.covers(partner)) {
            pairs.push_back(pair->first == inLevel ? Portal{moved, partner}
                                                   : Portal{partner, moved});
            level.portals.erase(pair);
        }
    }
    return pairs;
}

std::pair<Level, CutOff> withClipping(const Level &ground, const Clipping &clipping,
                                      const AreaMove &move)
{
    Level level = ground;
    if (clipping.replacesOnlyStart && level.starts.size() == 1 && !clipping.drawing.starts.empty())
        level.starts.clear();
    Level all = level;
    addThings(all, clipping.drawing);

    const int wallsLost = copyTiles(clipping.drawing, move, level);
    Level drawing = clipping.drawing;
    moveThings(drawing, move);
    removeThings(drawing, [&level](Cell cell) { return !level.map.contains(cell); });
    const std::vector<Portal> loosePairs = takeLoosePairs(level, clipping, move);
    removeThings(level, [&move](Cell cell) { return move.to.covers(cell); });
    level.portals.insert(level.portals.end(), loosePairs.begin(), loosePairs.end());
    addThings(level, drawing);
    const int tailsLost = fitBentSnakes(level);
    keepAStart(level, ground.starts);

    CutOff lost = thingsLost(all, level);
    lost.walls = wallsLost;
    lost.tails = tailsLost;
    return {std::move(level), lost};
}

/// `turn` is a quarter turn either way.
Level turnedBoard(const Level &level, const CellTransform &turn)
{
    const QRect turned = turn.map(boardOf(level));
    Level result = level;
    result.map = Grid<Tile>(turned.size());
    if (level.wrap == Wrap::Horizontal || level.wrap == Wrap::Vertical)
        result.wrap = level.wrap == Wrap::Horizontal ? Wrap::Vertical : Wrap::Horizontal;
    const AreaMove move{{boardOf(level), level},
                        turn.then(CellTransform::shift(-turned.left(), -turned.top())),
                        {boardOf(result), result}};
    copyTiles(level, move, result);
    moveThings(result, move);
    return result;
}

} // namespace

Canvas::Canvas(Level level, const QRect &selection)
    : m_level(std::move(level))
    , m_selection(selection & boardOf(m_level))
{
    tidyCrates(m_level);
}

Result<Canvas> Canvas::pasted(const Level &level, const Clipping &clipping, Cell corner)
{
    return putDown(std::make_shared<Floating>(Floating{level, clipping, boardOf(clipping.drawing)}),
                   CellTransform::shift(corner.x, corner.y));
}

void Canvas::setPar(std::optional<int> par)
{
    m_level.par = par;
    if (m_floating) {
        auto floating = std::make_shared<Floating>(*m_floating);
        floating->ground.par = par;
        m_floating = std::move(floating);
    }
}

std::vector<QRect> Canvas::selectedParts() const
{
    return m_selection.isEmpty() ? std::vector<QRect>() : Overlay(m_selection, m_level).parts();
}

Cells Canvas::selectedCells() const
{
    Cells cells;
    for (const QRect &part : selectedParts())
        std::ranges::copy(areaCells(part), std::back_inserter(cells));
    return cells;
}

bool Canvas::selects(Cell cell) const
{
    return Overlay(m_selection, m_level).covers(cell);
}

Clipping Canvas::copied() const
{
    const Overlay overlay(m_selection, m_level);
    QRect area;
    for (const QRect &part : selectedParts()) {
        const Cell corner = overlay.inArea({part.left(), part.top()});
        area |= QRect(QPoint(corner.x, corner.y), part.size());
    }
    Level drawing = m_level;
    drawing.map = Grid<Tile>(area.size());
    drawing.wrap = Wrap::None;
    const AreaMove move{
        overlay, CellTransform::shift(-area.left(), -area.top()), {boardOf(drawing), drawing}};
    copyTiles(m_level, move, drawing);
    removeThings(drawing,
                 [this](Cell cell) { return !m_level.map.contains(cell) || !selects(cell); });
    moveThings(drawing, move);

    Clipping clipping{std::move(drawing)};
    for (const auto &[first, second] : m_level.portals) {
        if (const Cell end = selects(first) ? first : second; selects(first) != selects(second))
            clipping.looseEnds.push_back({end, move.map(end)});
    }
    return clipping;
}

std::pair<Level, Clipping> Canvas::cut() const
{
    Clipping clipping = copied();
    Cells cells = selectedCells();
    for (const Clipping::LooseEnd &end : clipping.looseEnds)
        std::erase(cells, end.inLevel);
    // A snake goes with its head, so one whose head is outside stays whole.
    Cells staying;
    for (const Start &start : m_level.starts) {
        if (!selects(start.head))
            std::ranges::copy(cellsOf(start), std::back_inserter(staying));
    }
    std::erase_if(cells, [stays = maskOf(m_level, staying)](Cell cell) { return stays[cell]; });
    // The last start cannot be cut, and waits like a loose end.
    clipping.replacesOnlyStart = clipping.drawing.starts.size() == m_level.starts.size();
    return {withErased(m_level, cells), std::move(clipping)};
}

Result<Canvas> Canvas::transformed(const CellTransform &transform) const
{
    Q_ASSERT(!m_selection.isEmpty());
    const Direction right = transform.map(Direction::Right);
    if (m_selection == boardOf(m_level) && (right == Direction::Up || right == Direction::Down)) {
        const Level turned = turnedBoard(m_level, transform);
        return Canvas(turned, boardOf(turned));
    }
    if (m_floating)
        return putDown(m_floating, m_placement.then(transform));
    return putDown(std::make_shared<Floating>(Floating{m_level, {}, m_selection}), transform);
}

Result<Canvas> Canvas::putDown(std::shared_ptr<const Floating> floating,
                               const CellTransform &placement)
{
    const auto &[ground, clipping, source] = *floating;
    const QRect area = placement.map(source);
    const Overlay target(area, ground);
    if (target.parts().empty())
        return Error{Text::tr("The selection cannot leave the board.")};

    const AreaMove move{{source, clipping ? clipping->drawing : ground}, placement, target};
    Canvas canvas;
    std::tie(canvas.m_level, canvas.m_lost) =
        clipping ? withClipping(ground, *clipping, move) : withAreaMoved(ground, move);
    if (std::optional<Error> error = checkThingCounts(canvas.m_level))
        return *error;

    tidyCrates(canvas.m_level);
    canvas.m_selection = target.seamless();
    if (const QRect place = target.normalized(); place == canvas.m_selection) {
        canvas.m_floating = std::move(floating);
        canvas.m_placement =
            placement.then(CellTransform::shift(place.x() - area.x(), place.y() - area.y()));
    }
    return canvas;
}

} // namespace qsnake
