// RapidCheck makes up games, and shrinks one that fails. The seed is fixed unless RC_PARAMS is set,
// as in RC_PARAMS="seed=7 max_success=100000".

#include "core/board/level_check.h"
#include "core/formats/level_writer.h"
#include "tests/support/boards.h"
#include "tests/support/invariants.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <algorithm>
#include <map>
#include <rapidcheck.h>

using namespace qsnake;

namespace {

struct Scenario
{
    GameSetup setup;
    int instants = 0;
};

// RapidCheck finds this, and prints the scenario that failed.
[[maybe_unused]] void showValue(const Scenario &scenario, std::ostream &out)
{
    const GameSetup &setup = scenario.setup;
    out << writeLevel(setup.level).toStdString() << "seed " << setup.seed << ", players "
        << setup.players << ", instants " << scenario.instants;
    for (const RuleInfo &rule : allRules())
        out << ", " << rule.name.data() << ' ' << ruleText(setup.rules, rule).toStdString();
}

/// Shrinks towards `least`. Unlike inRange() alone, it uses the whole range from the first case on.
int pick(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Level pickLevel()
{
    Level level{.wrap = Wrap(pick(0, 3)), .map = Grid<Tile>({pick(4, 12), pick(4, 10)})};
    std::vector<Cell> free;
    for (const Cell cell : level.map.cells())
        free.push_back(cell);
    const int cells = int(free.size());
    const auto takeCell = [&free] {
        const Cell cell = free[pick(0, int(free.size()) - 1)];
        std::erase(free, cell);
        return cell;
    };

    for (int count = pick(0, cells / 5); count > 0; --count)
        level.map[takeCell()] = Tile::Wall;
    for (int count = pick(0, 2) == 0 ? 1 : pick(2, limits::maxStarts); count > 0; --count)
        level.starts.push_back({takeCell(), Direction(pick(0, 3)), pick(1, 8)});
    for (int count = pick(0, cells / 8); count > 0; --count)
        level.foods.push_back({takeCell(), FoodKind(pick(0, 2))});
    for (int count = pick(0, std::min(3, cells / 16)); count > 0; --count)
        level.portals.push_back({takeCell(), takeCell()});
    if (pick(0, 3) == 3)
        level.goal = pick(1, 20);
    else if (pick(0, 7) == 7)
        level.objective = Objective::AllFood;
    return level;
}

Rules pickRules()
{
    Rules rules;
    for (const RuleInfo &rule : allRules()) {
        const auto *number = std::get_if<NumberRule>(&rule.kind);
        if (!rule.isPlayersChoice || (rule.since > 1 && pick(0, 3) < 3))
            continue;
        // A game here is too short for a long sprint or time limit to end it.
        if (number)
            rule.setIn(rules, pick(number->minimum, rule.since > 1 ? std::min(number->maximum, 20)
                                                                   : number->maximum));
        else
            rule.setIn(rules, rule.since > 1 || pick(0, 3) > 0 ? 1 : 0);
    }
    return rules;
}

Scenario pickScenario()
{
    GameSetup setup{pickLevel(), pickRules(), *rc::gen::arbitrary<std::uint64_t>()};
    const int snakes = int(setup.level.starts.size());
    setup.players = pick(1, snakes);
    setup.rivals = snakes - setup.players;
    return {setup, pick(1, 300)};
}

/// Mostly safe, and now and then blind.
void pressAtRandom(Game &game, Random &random)
{
    for (int snake = 0; snake < game.setup().snakeCount(); ++snake) {
        if (random.below(40) == 0)
            game.press(snake, Direction(random.below(4)));
        else if (game.snakes()[snake].turns.isEmpty())
            game.press(snake, safeDirection(game, snake, random));
    }
}

struct Instant
{
    const Game &before;
    const Game &after;
    Events events;

    template <typename Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Event &event : events) {
            if (const auto *wanted = std::get_if<Kind>(&event))
                found.push_back(*wanted);
        }
        return found;
    }
};

/// Calls `check` with each instant of many games. At a game's start, `before` is `after`.
bool holdsThroughout(const std::function<void(const Instant &)> &check)
{
    return rc::check(QTest::currentTestFunction(), [&check] {
        const Scenario scenario = *rc::gen::exec(pickScenario);
        RC_PRE(!errorUnder(scenario.setup.level, scenario.setup.rules));

        Game game(scenario.setup);
        check({game, game});
        Random random(scenario.setup.seed);
        for (int instant = 0; instant < scenario.instants && !game.isOver(); ++instant) {
            pressAtRandom(game, random);
            const Game before = game;
            check({before, game, game.advance()});
        }
    });
}

bool has(const std::vector<Cell> &cells, Cell cell)
{
    return std::ranges::find(cells, cell) != cells.end();
}

std::vector<Cell> cellsNextTo(const Level &level, Cell cell)
{
    std::vector<Cell> cells;
    for (const Direction direction : allDirections) {
        const std::optional<Cell> next = landingCell(level, cell, direction);
        if (next && next != cell && !has(cells, *next))
            cells.push_back(*next);
    }
    return cells;
}

std::vector<Cell> cellsReached(const Level &level, std::vector<Cell> cells,
                               const std::vector<Cell> &barred = {})
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (const Cell next : cellsNextTo(level, cells[index])) {
            if (!has(cells, next) && !has(barred, next))
                cells.push_back(next);
        }
    }
    return cells;
}

/// Word for word as the rules define them, however slow.
std::vector<Cell> fairCellsByTheBook(const Level &level)
{
    std::vector<Cell> heads;
    heads.reserve(level.starts.size());
    for (const Start &start : level.starts)
        heads.push_back(start.head);
    std::vector<Cell> fair = cellsReached(level, heads);
    const auto isDeadEnd = [&](Cell cell) {
        const auto isFair = [&fair](Cell next) { return has(fair, next); };
        return std::ranges::count_if(cellsNextTo(level, cell), isFair) < 2;
    };
    for (auto cell = std::ranges::find_if(fair, isDeadEnd); cell != fair.end();
         cell = std::ranges::find_if(fair, isDeadEnd)) {
        fair.erase(cell);
    }
    return fair;
}

/// With the walls that have grown.
Level levelAsItStands(const Game &game)
{
    Level level = game.level();
    for (const Cell cell : game.newWalls())
        level.map[cell] = Tile::Wall;
    return level;
}

std::vector<Cell> cellsUnderSnakes(const Game &game)
{
    std::vector<Cell> cells;
    for (const Snake &snake : game.snakes()) {
        for (int place = 0; snake.onBoard && place < snake.body.length(); ++place)
            cells.push_back(snake.body[place].cell);
    }
    return cells;
}

/// Whether the heading of a snake that has just swapped is "open", as the rules define it.
bool hasOpenHeading(const Game &game, const Level &level, const Snake &snake)
{
    const std::optional<Cell> target = landingCell(level, snake.body.head().cell, snake.heading);
    const Cell tail = snake.body.tail().cell;
    if (target == tail)
        return snake.owed == 0 && !game.rules().trail;
    const std::vector<Cell> bodies = cellsUnderSnakes(game);
    if (!target || has(bodies, *target))
        return false;

    const std::vector<Cell> room = cellsReached(level, {*target}, bodies);
    const auto touchesTail = [&](Cell cell) { return has(cellsNextTo(level, cell), tail); };
    return std::ssize(room) >= snake.body.length() || std::ranges::any_of(room, touchesTail);
}

void countHappenings(const Instant &instant, std::map<QString, int> &counts)
{
    for (const event::Ate &ate : instant.all<event::Ate>())
        ++counts[keyword(ate.food.kind) + " food"];
    for (const event::Crashed &crashed : instant.all<event::Crashed>())
        ++counts["crash: " + keyword(crashed.crash.cause)];
    for (const event::Moved &moved : instant.all<event::Moved>()) {
        const Snake &snake = instant.before.snakes()[moved.snake];
        const Cell from = snake.body.head().cell;
        const Cell next = instant.after.terrain().beside(from, snake.nextHeading());
        if (!instant.after.terrain().isFloor(next))
            ++counts["through a portal"];
        else if (next != adjacent(from, snake.nextHeading()))
            ++counts["across a wrap"];
        if (instant.after.snakes().size() == limits::maxStarts)
            ++counts["a move among six snakes"];
    }
    counts["a new wall"] += int(instant.all<event::WallRose>().size());
    counts["a bump"] += int(instant.all<event::Bumped>().size());
    counts["a bonus that ran out"] += int(instant.all<event::FoodVanished>().size());
    counts["the time limit"] += instant.after.ending() == Ending::Time ? 1 : 0;
    counts["a swap"] += int(instant.all<event::Reversed>().size());
}

} // namespace

class TestProperties : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=1000");
    }

    void theGamesAreEventful()
    {
        std::map<QString, int> counts;
        QVERIFY(holdsThroughout([&](const Instant &instant) { countHappenings(instant, counts); }));
        QCOMPARE(counts.size(), 17U); // four foods, five crashes, and the eight others
        for (const auto &[happening, count] : counts)
            QVERIFY2(count >= 20, qPrintable(QString("%1: %2").arg(happening).arg(count)));
    }

    void noTwoThingsShareACell()
    {
        QVERIFY(holdsThroughout(
            [](const Instant &instant) { RC_ASSERT(noCellIsShared(instant.after)); }));
    }

    void bodiesStayConnected()
    {
        QVERIFY(holdsThroughout(
            [](const Instant &instant) { RC_ASSERT(bodiesAreConnected(instant.after)); }));
    }

    void lengthMatchesTheMeals()
    {
        QVERIFY(holdsThroughout([](const Instant &instant) {
            RC_ASSERT(lengthsMatchMeals(instant.after));
            // A meal is a move onto a cell that had food, and nothing else is.
            for (const event::Moved &moved : instant.all<event::Moved>()) {
                const Snake &was = instant.before.snakes()[moved.snake];
                const auto target =
                    landingCell(instant.before.level(), was.body.head().cell, was.nextHeading());
                const auto meals =
                    std::ranges::count_if(instant.before.foods(), [&](const Food &food) {
                        return food.cell == target && food.kind != FoodKind::Bonus;
                    });
                RC_ASSERT(instant.after.snakes()[moved.snake].eaten == was.eaten + meals);
            }
        }));
    }

    void newFoodLiesOnAFairCell()
    {
        std::vector<Cell> fair;
        QVERIFY(holdsThroughout([&fair](const Instant &instant) {
            const Game &game = instant.after;
            const bool isStart = &instant.before == &game;
            if (isStart)
                fair = fairCellsByTheBook(game.level());
            const std::vector<Food> &old = isStart ? game.level().foods : instant.before.foods();
            int supply = 0;
            for (const Food &food : game.foods()) {
                const bool isNew = std::ranges::count(old, food.cell, &Food::cell) == 0;
                RC_ASSERT(!isNew || has(fair, food.cell));
                supply += has(fair, food.cell) && food.kind != FoodKind::Bonus ? 1 : 0;
            }
            const auto isEmpty = [&game](Cell cell) { return game.board().isEmpty(cell); };
            RC_ASSERT(supply >= game.rules().foods || std::ranges::none_of(fair, isEmpty));
        }));
    }

    void aReversalNeverLeadsStraightIntoACrash()
    {
        QVERIFY(holdsThroughout([](const Instant &instant) {
            for (const event::Reversed &reversed : instant.all<event::Reversed>())
                RC_ASSERT(hasOpenHeading(instant.after, levelAsItStands(instant.before),
                                         instant.after.snakes()[reversed.snake]));
            // Whatever is pressed in the hold, only another snake can end the move after it.
            for (const auto &[snake, crash] : instant.all<event::Crashed>()) {
                const bool byAnother =
                    crash.cause == CrashCause::Snake || crash.cause == CrashCause::HeadOn;
                const bool wasHolding = instant.before.snakes()[snake].holding;
                RC_ASSERT(byAnother || !wasHolding);
            }
        }));
    }

    void aGrownWallNeverPartsTheBoardOrMakesADeadEnd()
    {
        QVERIFY(holdsThroughout([](const Instant &instant) {
            const auto risen = instant.all<event::WallRose>();
            if (risen.empty())
                return;
            // A start's cell may have become a wall, so both boards are judged from the heads.
            Level before = levelAsItStands(instant.before);
            Level after = levelAsItStands(instant.after);
            for (std::size_t snake = 0; snake < before.starts.size(); ++snake) {
                Cell head = instant.before.snakes()[snake].body.head().cell;
                if (after.map[head] == Tile::Wall)
                    head = cellsNextTo(after, head).front();
                before.starts[snake].head = after.starts[snake].head = head;
            }
            RC_ASSERT(fairCellsByTheBook(after).size() + risen.size()
                      == fairCellsByTheBook(before).size());
            for (const Snake &snake : instant.after.snakes()) {
                const auto [x, y] = snake.body.head().cell;
                for (const auto &[wall] : risen)
                    RC_ASSERT(!snake.isAlive() || std::abs(wall.x - x) + std::abs(wall.y - y) > 3);
            }
        }));
    }

    void aBonusCanBeReachedInTime()
    {
        QVERIFY(holdsThroughout([](const Instant &instant) {
            const Game &game = instant.after;
            if (!game.bonus() || game.bonus() == instant.before.bonus())
                return;
            const Level level = levelAsItStands(game);
            const auto arrivesInTime = [&](const event::Ate &meal) {
                const Snake &snake = game.snakes()[meal.snake];
                const Millis interval = game.rules().intervalAfter(snake.eaten);
                const auto moves = (game.bonus()->expires - snake.due) / interval + 1 - 12;
                std::vector<Cell> reached{snake.body.head().cell};
                for (int move = 0; move < moves; ++move) {
                    for (const Cell from : std::vector(reached)) {
                        std::ranges::copy_if(
                            cellsNextTo(level, from), std::back_inserter(reached), [&](Cell cell) {
                                return !game.board().hasSnake(cell) && !has(reached, cell);
                            });
                    }
                }
                return has(reached, game.bonus()->cell);
            };
            RC_ASSERT(std::ranges::any_of(instant.all<event::Ate>(), arrivesInTime));
        }));
    }

    void nobodyDiesInPeacefulPlay()
    {
        QVERIFY(holdsThroughout([](const Instant &instant) {
            const Game &game = instant.after;
            RC_ASSERT(!game.rules().peaceful
                      || std::ranges::all_of(game.snakes(), &Snake::isAlive));
            RC_ASSERT(game.time() <= game.setup().timeLimit().value_or(Millis::max()));
        }));
    }
};

QSNAKE_TEST(TestProperties, QCoreApplication)
#include "tst_properties.moc"
