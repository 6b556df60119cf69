#include "core/board/level_check.h"

#include "core/board/cell_parts.h"
#include "core/board/gravity_fit.h"
#include "core/board/level.h"
#include "core/board/reach.h"
#include "core/board/starts.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace qsnake {
namespace {

bool parityForbidsFilling(const Terrain &terrain, const Grid<Reach> &reach, Cell anyFairCell)
{
    const std::optional<ChessColours> colours = chessColoursOf(terrain, reach, anyFairCell);
    return colours && colours->forbidFilling();
}

/// The messages about one kind of thing that lies where it cannot.
struct Misplacements
{
    QString offMap;
    QString inWall;
    QString overlap;
};

class LevelChecker
{
public:
    LevelChecker(const Level &level, const Rules &rules, const SourceLines &lines)
        : m_level(level)
        , m_rules(rules)
        , m_lines(lines)
        , m_terrain(level)
        , m_reach(mapReach(m_terrain, level.starts))
        , m_taken(level.map.size())
        , m_problems(gravityErrors(level, rules, lines))
    {
    }

    LevelReport run() &&
    {
        checkPlaces();
        checkPieces();
        checkColours();
        if (!m_rules.gravity) {
            checkPortalSpacing();
            checkGoalCanBeMet();
        }
        checkOldKeys();
        checkScenery();
        if (m_level.starts.empty()) {
            add(ProblemCode::NoRoom, Text::tr("The level has no start."), lineAt(m_lines.rows, 0));
        } else if (m_rules.gravity) {
            checkStarts();
        } else if (m_terrain.isFloor(m_level.starts.front().head)) {
            checkRoomToWin();
            checkStarts();
            checkFoodIsFair();
            checkSealedFloor();
        }
        // These take it for granted that every thing lies on floor of its own.
        if (!hasErrors(m_problems)) {
            checkRivals();
            checkPortalExits();
            checkIsNotSolved();
            if (m_rules.gravity)
                std::ranges::move(floatingWarnings(m_level, m_lines),
                                  std::back_inserter(m_problems));
        }
        std::ranges::stable_sort(m_problems, {}, &Problem::severity);
        return {std::move(m_problems), std::move(m_reach)};
    }

private:
    void add(ProblemCode code, const QString &message, std::optional<int> line,
             std::optional<Cell> cell = {})
    {
        m_problems.push_back({code, message, line, cell});
    }

    void checkPlaces()
    {
        const Misplacements ofStart{
            Text::tr("The start at %1 is off the map, which runs from 0,0 to %2."),
            Text::tr("The start at %1 is in a wall."),
            Text::tr("The start at %1 shares its cell with another start, food or portal.")};
        const Misplacements ofFood{
            Text::tr("The food at %1 is off the map, which runs from 0,0 to %2."),
            Text::tr("The food at %1 is in a wall."),
            Text::tr("The food at %1 shares its cell with another start, food or portal.")};
        const Misplacements ofPortal{
            Text::tr("The portal at %1 is off the map, which runs from 0,0 to %2."),
            Text::tr("The portal at %1 is in a wall."),
            Text::tr("The portal at %1 shares its cell with another start, food or portal.")};

        for (std::size_t index = 0; index < m_level.starts.size(); ++index) {
            const std::size_t known = m_problems.size();
            for (const Cell cell : cellsOf(m_level.starts[index])) {
                if (m_problems.size() == known) // one error is enough for a long snake
                    checkPlace(ofStart, CellPart::Body, cell, lineAt(m_lines.starts, index));
            }
        }
        for (std::size_t index = 0; index < m_level.foods.size(); ++index) {
            checkPlace(ofFood, CellPart::Whole, m_level.foods[index].cell,
                       lineAt(m_lines.foods, index));
        }
        for (std::size_t index = 0; index < m_level.portals.size(); ++index) {
            for (const Cell cell : {m_level.portals[index].first, m_level.portals[index].second}) {
                checkPlace(ofPortal, cellPartOfPortals(m_level), cell,
                           lineAt(m_lines.portals, index));
                checkGroundIsFirm(cell, lineAt(m_lines.portals, index));
            }
        }
    }

    void checkPieces()
    {
        const Misplacements ofPiece{
            Text::tr("The piece at %1 is off the map, which runs from 0,0 to %2."),
            Text::tr("The piece at %1 is in a wall."),
            m_rules.gravity ? Text::tr("The piece at %1 shares its cell. Only a crate or a snake "
                                       "may stand on an exit or a portal.")
                            : Text::tr("The piece at %1 shares its cell. Only a crate or a start "
                                       "may stand on a plate.")};
        for (std::size_t index = 0; index < m_level.pieces.size(); ++index) {
            const Piece &piece = m_level.pieces[index];
            checkPlace(ofPiece, cellPartOf(piece.kind, m_level), piece.cell,
                       lineAt(m_lines.pieces, index));
            if (infoOf(piece.kind).needsFirmGround)
                checkGroundIsFirm(piece.cell, lineAt(m_lines.pieces, index));
        }
    }

    void checkGroundIsFirm(Cell cell, std::optional<int> line)
    {
        if (m_level.map.contains(cell) && !isSolidTile(m_level.map[cell])
            && !infoOf(m_level.map[cell]).isFirm) {
            add(ProblemCode::BadGround,
                Text::tr("At %1, a door, plate, exit or portal needs plain or bare floor.")
                    .arg(cellText(cell)),
                line, cell);
        }
    }

    void checkColours()
    {
        std::set<std::pair<PieceKind, Colour>> present;
        for (const Piece &piece : m_level.pieces)
            present.insert({piece.kind, piece.colour});
        for (std::size_t index = 0; index < m_level.pieces.size(); ++index) {
            const Piece &piece = m_level.pieces[index];
            const auto has = [&](PieceKind kind) { return present.contains({kind, piece.colour}); };
            const bool isGoal =
                piece.kind == PieceKind::Plate && m_level.objective == Objective::Crates;
            QString form;
            if (piece.kind == PieceKind::Door && !has(PieceKind::Key) && !has(PieceKind::Plate))
                form = Text::tr("The door at %1 has no key or plate of its colour.");
            else if (infoOf(piece.kind).hasColour && !has(PieceKind::Door) && !isGoal)
                form = Text::tr("The key or plate at %1 has no door of its colour.");
            if (!form.isEmpty())
                add(ProblemCode::UnmatchedPiece, form.arg(cellText(piece.cell)),
                    lineAt(m_lines.pieces, index), piece.cell);
        }
    }

    void checkPlace(const Misplacements &forms, CellPart part, Cell cell, std::optional<int> line)
    {
        if (!m_level.map.contains(cell)) {
            const Cell last{m_level.map.width() - 1, m_level.map.height() - 1};
            add(ProblemCode::OffMap, forms.offMap.arg(cellText(cell), cellText(last)), line, cell);
        } else if (m_level.map[cell] == Tile::Wall) {
            add(ProblemCode::InWall, forms.inWall.arg(cellText(cell)), line, cell);
        } else if (m_level.map[cell] == Tile::Spike) {
            add(ProblemCode::InWall,
                Text::tr("There is a spike at %1, so nothing else can be there.")
                    .arg(cellText(cell)),
                line, cell);
        } else if (m_taken[cell] && !fitTogether(*m_taken[cell], part)) {
            add(ProblemCode::Overlap, forms.overlap.arg(cellText(cell)), line, cell);
        } else {
            m_taken[cell] = m_taken[cell] ? CellPart::Whole : part;
        }
    }

    void checkPortalSpacing()
    {
        std::vector<Cell> earlier;
        for (std::size_t index = 0; index < m_level.portals.size(); ++index) {
            for (const Cell cell : {m_level.portals[index].first, m_level.portals[index].second}) {
                if (!m_level.map.contains(cell))
                    continue;
                for (const Direction direction : allDirections) {
                    const Cell other = m_terrain.beside(cell, direction);
                    if (std::ranges::find(earlier, other) == earlier.end())
                        continue;
                    add(ProblemCode::AdjacentPortals,
                        Text::tr("The portals at %1 and %2 are side by side.")
                            .arg(cellText(other), cellText(cell)),
                        lineAt(m_lines.portals, index), cell);
                }
                earlier.push_back(cell);
            }
        }
    }

    /// Then the placed food is the whole task, and the snake needs no room for any more.
    bool livesOnPlacedFood() const { return m_rules.foods == 0 && hasGoal(m_level, m_rules); }

    void checkGoalCanBeMet()
    {
        const std::optional<int> meals = mealGoalOf(m_level, m_rules);
        const int plates = countOf(m_level, PieceKind::Plate);
        if (m_level.objective == Objective::Crates
            && (plates == 0 || countOf(m_level, PieceKind::Crate) < plates)) {
            add(ProblemCode::BadGoal,
                Text::tr("The goal is a crate on every plate, so it takes plates, and at least as "
                         "many crates."),
                m_lines.goal);
        } else if (m_level.objective == Objective::AllFood && m_level.foods.empty()
                   && countOf(m_level, PieceKind::Exit) == 0) {
            add(ProblemCode::BadGoal,
                Text::tr("The goal is all the placed food, but there is none."), m_lines.goal);
        } else if (m_rules.foods == 0 && meals > std::ssize(m_level.foods)) {
            add(ProblemCode::BadGoal,
                Text::tr("It takes %n meal(s) to win, but no new food appears. Placed food: %1.",
                         nullptr, *meals)
                    .arg(m_level.foods.size()),
                m_lines.goal);
        }
    }

    void checkScenery()
    {
        if (!m_level.scenery.isEmpty() && !sceneryIds().contains(m_level.scenery)) {
            add(ProblemCode::UnknownScenery,
                Text::tr(
                    "There is no scenery “%1”, so the level looks plain. The sceneries are: %2.")
                    .arg(excerpt(m_level.scenery), sceneryIds().join(u", ")),
                m_lines.scenery);
        }
    }

    void checkOldKeys()
    {
        if (m_level.unknownKeys.empty())
            return;
        const auto old = std::ranges::find_if(m_level.unknownKeys,
                                              std::bind_front(isKeyIn, formatVersion(m_level)));
        if (old != m_level.unknownKeys.end()) {
            add(ProblemCode::OldKey,
                Text::tr(
                    "“%1” did nothing in this level, and still does not. It is saved as “old-%1”.")
                    .arg(old->key),
                {});
        }
    }

    /// The snake's length at its last meal, if it saves each shrink food until the board is full.
    int lengthAtGoal(int meals, const Grid<Reach> &reach, int room) const
    {
        int length = m_level.starts.front().length;
        for (const Food &food : m_level.foods) {
            if (!infoOf(food.kind).shrinks || !reach.contains(food.cell)
                || reach[food.cell] != Reach::Fair)
                continue;
            const int mealsBefore = (room - 1 - length) / m_rules.growth;
            if (length >= room || mealsBefore + 1 >= meals)
                break;
            meals -= mealsBefore + 1;
            length += mealsBefore * m_rules.growth + 1;
            length -= length / 2;
        }
        // A meal grows one cell at once, and the game ends before the last one grows the rest.
        return length + (meals - 1) * m_rules.growth + 1;
    }

    /// Judged from the first start alone, since that is all that a lone snake gets.
    void checkRoomToWin()
    {
        if (livesOnPlacedFood())
            return;
        const Start &start = m_level.starts.front();
        const std::optional<int> meals = mealGoalOf(m_level, m_rules);
        const bool hasToFill =
            !hasGoal(m_level, m_rules) && m_rules.timeLimit == 0 && !m_level.rivals;
        const Grid<Reach> reach =
            m_level.starts.size() == 1 ? m_reach : mapReach(m_terrain, {&start, 1});
        const std::vector<Cell> fair = cellsWith(reach, Reach::Fair);
        const int room = static_cast<int>(fair.size());
        const int finalLength = meals ? lengthAtGoal(*meals, reach, room) : 0;

        if (room < limits::minFairCells) {
            add(ProblemCode::NoRoom,
                Text::tr(
                    "The snake has no room: it needs to reach at least %n cell(s) that are not "
                    "dead ends.",
                    nullptr, limits::minFairCells),
                m_lines.starts.empty() ? lineAt(m_lines.rows, 0) : m_lines.starts.front(),
                start.head);
        } else if (meals && finalLength > room) {
            add(ProblemCode::GoalTooLarge,
                Text::tr("The goal takes a snake of length %1, but there is room for length %2.")
                    .arg(finalLength)
                    .arg(room),
                m_lines.goal);
        } else if (hasToFill && m_rules.foods == 0 && !m_rules.trail
                   && start.length + std::ssize(m_level.foods) * m_rules.growth < room) {
            add(ProblemCode::Unfillable,
                Text::tr(
                    "Without new food no snake can fill this board. Set a goal, or add an exit."),
                {});
        } else if (hasToFill && !m_rules.growingWalls
                   && parityForbidsFilling(m_terrain, reach, fair.front())) {
            add(ProblemCode::Unfillable,
                Text::tr("No snake can fill this board, so it cannot be won. Set a goal."), {});
        }
    }

    void checkRivals()
    {
        if (!m_level.rivals)
            return;
        if (m_rules.turnBased) {
            add(ProblemCode::BadValue, Text::tr("A puzzle is for one player."), m_lines.rivals);
        } else if (const Result<Level> roomy = withStartsFor(m_level, 1 + m_level.rivals->count);
                   !roomy) {
            add(ProblemCode::NoRoom, roomy.error().message, m_lines.rivals);
        }
    }

    /// A portal that kills from one side alone is a fair hazard, so this asks for every side.
    void checkPortalExits()
    {
        if (m_rules.turnBased)
            return;
        const bool mayWinInDeadEnd = livesOnPlacedFood() || countOf(m_level, PieceKind::Exit) > 0;
        const auto isFatalFrom = [&](Cell from, Direction heading) {
            const Step step = m_terrain.neighbour(from, heading);
            return !step.isOpen()
                   || isAgainstArrow(m_level.map[from], heading, m_level.map[step.cell])
                   || (m_reach[step.cell] == Reach::DeadEnd && m_reach[from] == Reach::Fair
                       && !mayWinInDeadEnd);
        };
        for (std::size_t index = 0; index < m_level.portals.size(); ++index) {
            for (const Cell cell : {m_level.portals[index].first, m_level.portals[index].second}) {
                int waysIn = 0;
                int fatalWays = 0;
                for (const Direction heading : allDirections) {
                    const Cell from = m_terrain.beside(cell, opposite(heading));
                    if (!m_terrain.isFloor(from) || m_reach[from] == Reach::Sealed)
                        continue;
                    ++waysIn;
                    fatalWays += int{isFatalFrom(from, heading)};
                }
                if (waysIn > 0 && fatalWays == waysIn) {
                    add(ProblemCode::PortalCrash,
                        Text::tr("A snake that enters the portal at %1 is sure to crash.")
                            .arg(cellText(cell)),
                        lineAt(m_lines.portals, index), cell);
                }
            }
        }
    }

    void checkIsNotSolved()
    {
        if (m_level.objective != Objective::Crates || countOf(m_level, PieceKind::Exit) > 0)
            return;
        Grid<bool> hasCrate(m_level.map.size());
        for (const Piece &piece : m_level.pieces) {
            if (piece.kind == PieceKind::Crate)
                hasCrate[piece.cell] = true;
        }
        if (std::ranges::all_of(m_level.pieces, [&hasCrate](const Piece &piece) {
                return piece.kind != PieceKind::Plate || hasCrate[piece.cell];
            })) {
            add(ProblemCode::StartsSolved,
                Text::tr("Every plate has its crate from the start, so there is nothing to solve."),
                m_lines.goal);
        }
    }

    void checkStarts()
    {
        const auto bodies = layBodies(m_level, m_terrain, static_cast<int>(m_level.starts.size()));
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            const Start &start = m_level.starts[index];
            if (bodies[index].empty())
                continue;
            const std::optional<int> line = lineAt(m_lines.starts, index);
            const Step step = m_terrain.neighbour(start.head, start.heading);
            if (!m_rules.turnBased
                && (!step.isOpen()
                    || isAgainstArrow(m_level.map[start.head], start.heading,
                                      m_level.map[step.cell]))) {
                add(ProblemCode::StartFacesWall,
                    Text::tr("The start at %1 faces a wall or a deadly edge.")
                        .arg(cellText(start.head)),
                    line, start.head);
            }
            if (std::ssize(bodies[index]) < start.length) {
                const QString form =
                    m_rules.gravity ? Text::tr(
                        "The start at %1 has room for length %2 of %3. The rest is left out.")
                                    : Text::tr("The start at %1 has room for length %2 of %3. The "
                                               "rest grows in play.");
                add(ProblemCode::StartLacksRoom,
                    form.arg(cellText(start.head)).arg(bodies[index].size()).arg(start.length),
                    line, start.head);
            }
        }
    }

    void checkFoodIsFair()
    {
        for (std::size_t index = 0; index < m_level.foods.size(); ++index) {
            const Cell cell = m_level.foods[index].cell;
            if (!m_terrain.isFloor(cell) || m_reach[cell] == Reach::Fair
                || (m_reach[cell] == Reach::DeadEnd && livesOnPlacedFood()))
                continue;
            const QString form = m_reach[cell] == Reach::Sealed
                                     ? Text::tr("The food at %1 is out of reach.")
                                     : Text::tr("The food at %1 lies in a dead end.");
            add(ProblemCode::UnfairFood, form.arg(cellText(cell)), lineAt(m_lines.foods, index),
                cell);
        }
    }

    void checkSealedFloor()
    {
        const std::vector<Cell> sealed = cellsWith(m_reach, Reach::Sealed);
        if (sealed.empty() || m_rules.turnBased) // in a puzzle it is only scenery
            return;
        add(ProblemCode::SealedFloor,
            Text::tr("No start reaches the floor at %1 (%n sealed cell(s) in all).", nullptr,
                     static_cast<int>(sealed.size()))
                .arg(cellText(sealed.front())),
            lineAt(m_lines.rows, sealed.front().y), sealed.front());
    }

    const Level &m_level;
    Rules m_rules;
    const SourceLines &m_lines;
    Terrain m_terrain;
    Grid<Reach> m_reach;
    Grid<std::optional<CellPart>> m_taken;
    Problems m_problems;
};

/// Whether new food could ever appear. It gives the level the benefit of every doubt: each key is
/// taken, each crate is pushed aside, and may fill a hole.
bool canBearFood(Level level)
{
    std::set<Colour> unlocked;
    std::set<Colour> withPlates;
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Key || piece.kind == PieceKind::Plate)
            (piece.kind == PieceKind::Key ? unlocked : withPlates).insert(piece.colour);
    }
    std::erase_if(level.pieces, [&unlocked](const Piece &piece) {
        return piece.kind == PieceKind::Key
               || (piece.kind == PieceKind::Door && unlocked.contains(piece.colour));
    });
    const auto isLoose = [](const Piece &piece) {
        return infoOf(piece.kind).layer == Layer::Loose;
    };
    const bool hasCrates = std::erase_if(level.pieces, isLoose) > 0;
    for (const Piece &piece : level.pieces) {
        if (piece.kind == PieceKind::Door && !withPlates.contains(piece.colour))
            level.map[piece.cell] = Tile::Wall;
    }

    const Terrain terrain(level);
    Grid<Reach> reach = mapReach(terrain, {level.starts.data(), 1});
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] == Tile::Fragile && hasCrates)
            level.map[cell] = Tile::Floor;
        else if (level.map[cell] == Tile::Fragile)
            reach[cell] = Reach::Sealed;
    }
    for (const Piece &piece : level.pieces) {
        level.map[piece.cell] = Tile::Bare;
        if (infoOf(piece.kind).blocksFood)
            reach[piece.cell] = Reach::Sealed;
    }
    std::ranges::for_each(cellsWith(reach, Reach::DeadEnd),
                          [&reach](Cell cell) { reach[cell] = Reach::Sealed; });
    markDeadEnds(terrain, reach);
    return std::ranges::any_of(cellsWith(reach, Reach::Fair),
                               [&level](Cell cell) { return level.map[cell] == Tile::Floor; });
}

bool needsNewFood(const Level &level, const Rules &rules)
{
    if (const std::optional<int> meals = mealGoalOf(level, rules))
        return *meals > std::ssize(level.foods);
    if (hasGoal(level, rules) || rules.timeLimit > 0 || rules.trail)
        return false;
    const Start &start = level.starts.front();
    return start.length + std::ssize(level.foods) * rules.growth
           < std::ssize(cellsWith(mapReach(Terrain(level), {&start, 1}), Reach::Fair));
}

} // namespace

LevelReport checkLevel(const Level &level, const SourceLines &lines)
{
    const Rules rules = level.rules.appliedTo({});
    LevelReport report = LevelChecker(level, rules, lines).run();
    if (hasErrors(report.problems))
        return report;
    if (std::optional<Problem> error = noFoodError(level, rules)) {
        error->line = lineAt(lines.rows, 0);
        report.problems.insert(report.problems.begin(), *std::move(error));
    }
    return report;
}

std::optional<Problem> noFoodError(const Level &level, const Rules &rules)
{
    if (rules.foods == 0 || !hasPiecesOrNewGround(level) || !needsNewFood(level, rules)
        || canBearFood(level))
        return std::nullopt;
    return Problem{ProblemCode::NoFood,
                   Text::tr("No new food can appear, so the level cannot be won. Food needs plain "
                            "floor that the snake can reach and leave again.")};
}

std::optional<Problem> errorUnder(const Level &level, const Rules &rules)
{
    const Problems errors = errorsAmong(LevelChecker(level, rules, {}).run().problems);
    return errors.empty() ? std::nullopt : std::optional(errors.front());
}

std::optional<Error> checkThingCounts(const Level &level)
{
    if (std::ssize(level.starts) > limits::maxStarts)
        return Error{Text::tr("A level has at most %n start(s).", nullptr, limits::maxStarts)};
    if (std::ssize(level.foods) > limits::maxPlacedFoods)
        return Error{
            Text::tr("A level has at most %n placed food(s).", nullptr, limits::maxPlacedFoods)};
    if (std::ssize(level.pieces) > limits::maxPieces)
        return Error{Text::tr("A level has at most %L1 pieces.").arg(limits::maxPieces)};
    if (std::ssize(level.portals) > limits::maxPortals)
        return Error{
            Text::tr("A level has at most %n portal pair(s).", nullptr, limits::maxPortals)};
    return std::nullopt;
}

} // namespace qsnake
