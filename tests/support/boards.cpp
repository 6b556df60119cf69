#include "tests/support/boards.h"

#include "core/board/starts.h"
#include "core/formats/level_reader.h"
#include "core/formats/level_writer.h"
#include "core/game/steering.h"
#include "core/storage/files.h"

#include <QMap>

namespace qsnake {
namespace {

constexpr QStringView headLetters = u"^>v<";

QString keysFor(const QStringList &rows)
{
    const auto letterAt = [&rows](Cell cell) {
        const QString row = rows.value(cell.y);
        return cell.x >= 0 && cell.x < row.size() ? row[cell.x] : QChar();
    };

    QString keys;
    QMap<QChar, QString> portals;
    for (const Cell cell : CellRange({int(rows.front().size()), int(rows.size())})) {
        const QChar letter = letterAt(cell);
        if (const qsizetype heading = headLetters.indexOf(letter); heading >= 0) {
            const Direction back = opposite(Direction(heading));
            int length = 1;
            for (Cell body = adjacent(cell, back); letterAt(body) == 'o';
                 body = adjacent(body, back))
                ++length;
            keys += QString("start: %1 %2 %3\n")
                        .arg(cellText(cell), keyword(Direction(heading)))
                        .arg(length);
        } else if (const qsizetype kind = QStringView(u"fsr").indexOf(letter); kind >= 0) {
            keys += QString("food: %1 %2\n").arg(cellText(cell), keyword(FoodKind(kind)));
        } else if (letter == 'm') {
            keys += "food: " + cellText(cell) + " shrink\n";
        } else if (letter == '*') {
            keys += "crate: " + cellText(cell) + "\nplate: " + cellText(cell) + '\n';
        } else if (const qsizetype piece = QStringView(u"kDpcX").indexOf(letter); piece >= 0) {
            keys += keyword(PieceKind(piece)) + ": " + cellText(cell) + '\n';
        } else if (letter.isDigit()) {
            portals[letter] += ' ' + cellText(cell);
        }
    }
    for (const QString &cells : portals)
        keys += "portal:" + cells + '\n';
    return keys;
}

Level randomDraft(Random &random, int starts)
{
    Level level{.name = "Random", .wrap = Wrap(random.below(4))};
    level.map = Grid<Tile>({6 + random.below(9), 6 + random.below(7)});
    const int wallPercent = random.below(25);
    for (const Cell cell : level.map.cells())
        level.map[cell] = random.below(100) < wallPercent ? Tile::Wall : Tile::Floor;

    const auto clearedCell = [&] {
        const Cell cell = level.map.cellAt(random.below(level.map.width() * level.map.height()));
        level.map[cell] = Tile::Floor;
        return cell;
    };
    for (int count = 0; count < starts; ++count)
        level.starts.push_back({clearedCell(), Direction(random.below(4)), 1 + random.below(6)});
    for (int count = random.below(5); count > 0; --count)
        level.foods.push_back({clearedCell(), FoodKind(random.below(3))});
    for (int count = random.below(3); count > 0; --count)
        level.portals.push_back({clearedCell(), clearedCell()});
    if (random.below(2) == 0)
        level.goal = 1 + random.below(20);
    return level;
}

} // namespace

Level drawnLevel(const QString &drawing, const QString &keys)
{
    const QStringList rows = drawing.simplified().split(' ');
    QString map = rows.join('\n');
    for (QChar &letter : map) {
        if (const qsizetype arrow = QStringView(u"NESW").indexOf(letter); arrow >= 0)
            letter = headLetters[arrow];
        else if (!QStringView(u"#,~\n").contains(letter))
            letter = '.';
    }
    const QString text = "qsnake level 3\n" + keysFor(rows) + keys + "\nmap:\n" + map;
    const LevelReading reading = readLevel(text.toUtf8(), "Drawn");
    if (!reading.level)
        qFatal("Bad drawing: %s", qPrintable(reading.problems.front().message));
    return *reading.level;
}

std::optional<Error> saveLevel(const QString &path, const Level &level)
{
    return saveFile(path, writeLevel(level));
}

Rules rulesWith(const QString &changes)
{
    Rules rules;
    for (const QString &change : changes.split(' ', Qt::SkipEmptyParts)) {
        if (const auto error = setRule(rules, change.section('=', 0, 0), change.section('=', 1)))
            qFatal("%s", qPrintable(error->message));
    }
    return rules;
}

Game drawnGame(const QString &drawing, const QString &keys, const QString &rules)
{
    const Level level = drawnLevel(drawing, keys);
    if (const std::optional<Problem> error = errorUnder(level, rulesWith(rules)))
        qFatal("Unplayable drawing: %s", qPrintable(error->message));
    return Game({.level = level, .rules = rulesWith(rules), .players = int(level.starts.size())});
}

void play(Game &game, const QString &moves)
{
    for (const QChar letter : moves) {
        if (const std::optional<Direction> direction = directionFromLetter(letter.toUpper()))
            game.press(0, *direction);
        if (!letter.isLower())
            game.advance();
    }
}

QString drawingOf(const Game &game)
{
    const Level &level = game.level();
    Grid<char16_t> letters(level.map.size(), u'.');
    for (const Cell cell : letters.cells()) {
        if (level.map[cell] == Tile::Wall)
            letters[cell] = u'#';
    }
    for (std::size_t pair = 0; pair < level.portals.size(); ++pair)
        letters[level.portals[pair].first] = letters[level.portals[pair].second] =
            char16_t(u'1' + pair);
    for (const Snake &snake : game.snakes()) {
        if (!snake.onBoard)
            continue;
        for (const Segment &segment : snake.body)
            letters[segment.cell] = u'o';
        letters[snake.body.head().cell] = headLetters[int(snake.heading)].unicode();
    }

    QString drawing;
    for (const Cell cell : letters.cells()) {
        if (cell.x == 0 && cell.y > 0)
            drawing += ' ';
        drawing += letters[cell];
    }
    return drawing;
}

Level randomLevel(std::uint64_t seed, int starts)
{
    Random random(seed);
    Level level = randomDraft(random, starts);
    while (hasErrors(checkLevel(level).problems))
        level = randomDraft(random, starts);
    return level;
}

Level randomPieceLevel(std::uint64_t seed, int starts, int side, const Rules &rules)
{
    Random random(seed);
    const auto draft = [&] {
        Level level{.name = "Random",
                    .wrap = Wrap(random.below(2) * random.below(4)),
                    .objective = Objective(random.below(3))};
        level.map = Grid<Tile>({4 + random.below(side - 3), 4 + random.below(side - 3)});
        const int cells = level.map.width() * level.map.height();
        const auto anyCell = [&] { return level.map.cellAt(random.below(cells)); };
        for (int count = random.below(cells / 3); count > 0; --count)
            level.map[anyCell()] = Tile(1 + random.below(2) * random.below(int(Tile::Hole) - 1));
        for (int count = 0; count < starts; ++count)
            level.starts.push_back({anyCell(), Direction(random.below(4)), 1 + random.below(3)});
        for (int count = random.below(3); count > 0; --count)
            level.foods.push_back({anyCell(), mealKinds().at(random.below(4))});
        for (int count = random.below(side); count > 0; --count) {
            const auto kind = PieceKind(random.below(pieceKindCount));
            level.pieces.push_back(
                {anyCell(), kind, Colour(infoOf(kind).hasColour ? random.below(2) : 0)});
        }
        level.pieces.push_back({anyCell(), PieceKind::Crate});
        if (random.below(3) == 0)
            level.portals.push_back({anyCell(), anyCell()});
        return level;
    };
    Level level = draft();
    while (errorUnder(level, rules) || (rules.turnBased && !hasGoal(level, rules)))
        level = draft();
    return level;
}

Level bentLoopLevel(QSize size, int wallPercent, std::uint64_t seed)
{
    Random random(seed);
    Level level{.name = "Bent", .map = Grid<Tile>(size, Tile::Wall)};
    Grid<Direction> onward(size);
    std::vector<Cell> loop;
    const auto lay = [&](Cell cell, Direction direction) {
        if (std::exchange(level.map[cell], Tile::Floor) == Tile::Wall)
            loop.push_back(cell);
        onward[cell] = direction;
        return adjacent(cell, direction);
    };
    Cell corner{random.below(size.width() - 1), random.below(size.height() - 1)};
    for (const Direction direction :
         {Direction::Right, Direction::Down, Direction::Left, Direction::Up})
        corner = lay(corner, direction);

    const int area = size.width() * size.height();
    const auto isWall = [&level](Cell cell) {
        return level.map.contains(cell) && level.map[cell] == Tile::Wall;
    };
    for (int triesLeft = 200 * area;
         triesLeft > 0 && 100 * (area - std::ssize(loop)) > wallPercent * area; --triesLeft) {
        const Cell from = loop[random.below(static_cast<int>(loop.size()))];
        const Direction way = onward[from];
        const Cell first = adjacent(from, leftOf(way));
        if (isWall(first) && isWall(adjacent(first, way)))
            lay(lay(lay(from, leftOf(way)), way), rightOf(way));
    }
    const Cell neck = loop[random.below(static_cast<int>(loop.size()))];
    level.starts = {{adjacent(neck, onward[neck]), onward[neck], 2}};
    return level;
}

double meanMovesOnTour(const Game &game)
{
    // With n free cells ahead, the food is (n + 1) / 2 moves away on average.
    const auto free =
        static_cast<double>(game.layout().fairCells().size()) - game.level().starts.front().length;
    return free * (free + 3) / 4;
}

Direction safeDirection(const Game &game, int snake, Random &random)
{
    const Snake &self = game.snakes().at(snake);
    auto direction = random.below(2) == 0 ? self.heading : Direction(random.below(4));
    for (int tries = 0; tries < 4; ++tries, direction = rightOf(direction)) {
        if (!leadsIntoNeck(game.board(), self, direction)
            && !crashesAtOnce(game.board(), self, direction)) {
            break;
        }
    }
    return direction;
}

} // namespace qsnake
