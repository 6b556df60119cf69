#include "tests/support/gravity_boards.h"

#include "core/random.h"

namespace qsnake {
namespace {

constexpr QStringView linkLetters = u"^>v<";

Level emptyGravityLevel(QSize size)
{
    Level level{.name = QStringLiteral("Drawn"), .map = Grid<Tile>(size)};
    level.rules.set(ruleFor(&Rules::gravity), 1);
    return level;
}

Start drawnSnake(const Grid<QChar> &letters, Cell head)
{
    std::vector<Cell> cells{head};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Direction side : allDirections) {
            const Cell cell = adjacent(cells[next], side);
            if (letters.contains(cell)
                && letters[cell] == linkLetters[static_cast<int>(opposite(side))])
                cells.push_back(cell);
        }
    }
    return *Start::bent(cells);
}

void addDrawnThing(Level &level, Cell cell, char letter)
{
    const std::map<char, PieceKind> pieces{
        {'X', PieceKind::Exit}, {'k', PieceKind::Key}, {'D', PieceKind::Door}};
    const auto food = std::ranges::find(allFoods(), letter, &FoodInfo::letter);
    if (letter == '#' || letter == '*')
        level.map[cell] = letter == '#' ? Tile::Wall : Tile::Spike;
    else if (pieces.contains(letter))
        level.pieces.push_back({cell, pieces.at(letter)});
    else if (food != allFoods().end())
        level.foods.push_back({cell, food->kind});
    else if (letter == 'O' && level.portals.empty())
        level.portals.push_back({cell, cell});
    else if (letter == 'O')
        level.portals.front().second = cell;
}

/// Hands out each free cell of a level once.
class FreeCells
{
public:
    FreeCells(const Level &level, Random &random)
        : m_random(random)
    {
        for (const Cell cell : level.map.cells()) {
            if (level.map[cell] == Tile::Floor)
                m_cells.push_back(cell);
        }
    }

    Cell takeAny()
    {
        const Cell cell = m_cells.at(m_random.below(static_cast<int>(m_cells.size())));
        std::erase(m_cells, cell);
        return cell;
    }

    /// Each is next to the one before.
    std::vector<Cell> takeChain(int most)
    {
        std::vector<Cell> chain{takeAny()};
        for (int tries = 1; tries < most; ++tries) {
            const Cell next = adjacent(chain.back(), allDirections[m_random.below(4)]);
            if (std::erase(m_cells, next) > 0)
                chain.push_back(next);
        }
        return chain;
    }

private:
    Random &m_random;
    std::vector<Cell> m_cells;
};

} // namespace

Level gravityLevel(const QString &drawing)
{
    const QStringList rows = drawing.split(' ');
    Grid<QChar> letters(
        QSize(static_cast<int>(rows.front().size()), static_cast<int>(rows.size())));
    Level level = emptyGravityLevel(letters.size());
    for (const Cell cell : letters.cells()) {
        letters[cell] = rows[cell.y].at(cell.x);
        addDrawnThing(level, cell, letters[cell].toLatin1());
    }
    const QString flat = rows.join(QString());
    if (!flat.contains('X'))
        level.pieces.push_back(
            {letters.cellAt(static_cast<int>(flat.indexOf('.'))), PieceKind::Exit});
    for (const QChar letter : QStringView(u"123456abcde")) {
        for (const Cell cell : letters.cells()) {
            if (letters[cell] == letter && letter.isDigit())
                level.starts.push_back(drawnSnake(letters, cell));
            else if (letters[cell] == letter)
                level.pieces.push_back({.cell = cell, .group = letter.unicode()});
        }
    }
    tidyCrates(level);
    return level;
}

Game gravityGame(const Level &level)
{
    const Result<GameSetup> setup = makeSetup({.level = level});
    if (!setup)
        qFatal("%s", qPrintable(setup.error().message));
    return Game(*setup);
}

QString gravityDrawingOf(const Game &game)
{
    const Board &board = game.board();
    Grid<QChar> letters(game.terrain().size());
    for (const Cell cell : letters.cells()) {
        const Contents contents = board[cell];
        letters[cell] = QLatin1Char(contents.food() ? infoOf(*contents.food()).letter
                                                    : infoOf(contents.tile()).letter);
        if (contents.fixture() && contents.fixture() != PieceKind::Exit)
            letters[cell] = contents.fixture() == PieceKind::Key ? u'k' : u'D';
    }
    for (const auto &[first, second] : game.level().portals)
        letters[first] = letters[second] = u'O';
    const GravityBoard &gravity = *game.gravity();
    for (int body = gravity.snakeCount(); body < gravity.bodyCount(); ++body) {
        for (const Cell cell : gravity.cellsOf(body))
            letters[cell] =
                board[cell].loosePiece() ? QChar('a' + body - gravity.snakeCount()) : u'?';
    }
    for (int index = 0; index < gravity.snakeCount(); ++index) {
        const Snake &snake = game.snakes()[index];
        QChar letter('1' + index);
        for (int part = 0; snake.onBoard && part < snake.body.length(); ++part) {
            letters[snake.body[part].cell] = letter;
            letter = linkLetters[static_cast<int>(snake.body[part].entered)];
        }
    }

    QString drawing;
    for (const Cell cell : letters.cells())
        drawing += (cell.x == 0 && cell.y > 0 ? QStringLiteral(" ") : QString()) + letters[cell];
    return drawing;
}

Level randomGravityLevel(std::uint64_t seed)
{
    Random random(seed);
    const int width = 6 + random.below(3);
    const int height = 6 + random.below(2);
    Level level = emptyGravityLevel({width, height});
    for (const Cell cell : level.map.cells()) {
        const bool isGround = cell.y == height - 1
                                  ? random.below(6) > 0
                                  : cell.y > 0 && cell.x > 0 && random.below(8) == 0;
        if (isGround)
            level.map[cell] = random.below(6) == 0 ? Tile::Spike : Tile::Wall;
    }

    FreeCells free(level, random);
    level.pieces.push_back({free.takeAny(), PieceKind::Exit});
    for (int left = 1 + random.below(3); left > 0; --left)
        level.starts.push_back(*Start::bent(free.takeChain(4)));
    for (int group = random.below(3); group > 0; --group) {
        std::vector<Cell> cells = free.takeChain(1 + random.below(3));
        if (random.below(4) == 0)
            cells.push_back(free.takeAny());
        for (const Cell cell : cells)
            level.pieces.push_back({.cell = cell, .group = group});
    }
    for (int left = random.below(3); left > 0; --left) {
        const Cell cell = free.takeAny();
        level.foods.push_back(
            {cell, mealKinds().at(random.below(static_cast<int>(mealKinds().size())))});
    }
    if (random.below(2) == 0)
        level.portals.push_back({free.takeAny(), free.takeAny()});
    if (random.below(4) == 0) {
        level.pieces.push_back({free.takeAny(), PieceKind::Key});
        level.pieces.push_back({free.takeAny(), PieceKind::Door});
    }
    tidyCrates(level);
    return level;
}

} // namespace qsnake
