#include "core/formats/sokoban_board.h"

#include "core/board/reach.h"
#include "core/formats/map_rows.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

namespace qsnake {
namespace {

/// Of a board, or of one line, which may hold all its rows: twice those of the largest board.
constexpr qsizetype mostSquares = 2 * limits::maxSide * limits::maxSide;

bool isAsciiDigit(QChar letter)
{
    return letter >= u'0' && letter <= u'9';
}

bool isBoxOnGoal(QChar square)
{
    return square == u'*' || square == u'B';
}

/// "3#2(-$)" is "###-$-$". Gives nothing if the result would be too long for any board.
std::optional<QString> expandRunLengths(QStringView line)
{
    struct Group
    {
        qsizetype begin;
        qsizetype count;
    };
    std::vector<Group> openGroups;
    QString expanded;
    qsizetype count = 0;
    for (const QChar letter : line) {
        if (isAsciiDigit(letter)) {
            count = std::min(10 * count + letter.digitValue(), mostSquares);
            continue;
        }
        Group group{expanded.size(), std::max<qsizetype>(std::exchange(count, 0), 1)};
        if (letter == u'(') {
            openGroups.push_back(group);
            continue;
        }
        if (letter == u')' && !openGroups.empty()) {
            group = openGroups.back();
            openGroups.pop_back();
        } else {
            expanded += letter;
        }
        if (group.begin + (expanded.size() - group.begin) * group.count > mostSquares)
            return std::nullopt;
        if (group.count > 1)
            expanded += expanded.sliced(group.begin).repeated(group.count - 1);
    }
    return expanded;
}

struct SokobanRow
{
    QString squares;
    int line;
};

/// The rows, written out in full and without blanks at their ends. Gives nothing if they are far
/// too many or too long.
std::optional<std::vector<SokobanRow>> expandRows(const SokobanBoard &board)
{
    std::vector<SokobanRow> rows;
    qsizetype squares = 0;
    int line = board.line;
    for (const QStringView text : QStringView(board.rows).tokenize(u'\n')) {
        std::optional<QString> expanded = expandRunLengths(withoutTrailingBlanks(text));
        squares += expanded ? expanded->size() + 1 : 0;
        if (!expanded || squares > mostSquares)
            return std::nullopt;
        expanded->chop(expanded->endsWith(u'|') ? 1 : 0);
        for (const QStringView row : QStringView(*expanded).tokenize(u'|'))
            rows.push_back({withoutTrailingBlanks(row).toString(), line});
        ++line;
    }
    return rows;
}

void removeIndentation(std::vector<SokobanRow> &rows)
{
    qsizetype shared = mostSquares;
    for (const SokobanRow &row : rows) {
        if (!row.squares.isEmpty())
            shared = std::min(shared, row.squares.size() - row.squares.trimmed().size());
    }
    for (SokobanRow &row : rows)
        row.squares.remove(0, shared);
}

void drawSquares(const std::vector<SokobanRow> &rows, Level &level)
{
    for (const Cell cell : level.map.cells()) {
        const bool isDrawn = cell.y < std::ssize(rows) && cell.x < rows[cell.y].squares.size();
        const QChar square = isDrawn ? rows[cell.y].squares[cell.x] : u'#';
        if (square == u'#') {
            level.map[cell] = Tile::Wall;
            continue;
        }
        // Each is alone, or shares its square: a box on a goal is * or B, the player on one + or P.
        if (QStringView(u".*B+P").contains(square))
            level.pieces.push_back({cell, PieceKind::Plate});
        if (QStringView(u"$b*B").contains(square))
            level.pieces.push_back({cell, PieceKind::Crate});
        if (QStringView(u"@p+P").contains(square))
            level.starts.push_back({cell, Direction::Right, 1});
    }
}

Grid<bool> floorOfPlayer(const Level &level)
{
    Grid<bool> reached(level.map.size());
    floodFloor(Terrain(level), level.starts.front().head, reached);
    return reached;
}

/// The format lets boxes on goals stand in for a board's outer wall.
bool hasBoxesAsWalls(const std::vector<SokobanRow> &rows)
{
    const auto endsInBox = [](const SokobanRow &row) {
        const auto isSquare = [](QChar square) {
            return !square.isSpace() && square != u'-' && square != u'_';
        };
        const auto first = std::ranges::find_if(row.squares, isSquare);
        return first != row.squares.end()
               && (isBoxOnGoal(*first) || isBoxOnGoal(row.squares.back()));
    };
    return std::ranges::any_of(rows, endsInBox)
           || std::ranges::any_of(rows.front().squares + rows.back().squares, isBoxOnGoal);
}

/// The line of the top or bottom row, if the pusher can walk into it. That is how a board looks
/// when an empty or a stray line has cut it in two.
std::optional<int> lineOfOpenEdge(Level level, const std::vector<SokobanRow> &rows)
{
    if (hasBoxesAsWalls(rows)) {
        for (const Piece &piece : level.pieces) {
            if (isBoxOnGoal(rows[piece.cell.y].squares[piece.cell.x]))
                level.map[piece.cell] = Tile::Wall;
        }
    }
    const Grid<bool> reached = floorOfPlayer(level);
    for (const int y : {0, static_cast<int>(rows.size()) - 1}) {
        for (int x = 0; x < level.map.width(); ++x) {
            if (reached[{x, y}])
                return rows[y].line;
        }
    }
    return std::nullopt;
}

/// What the pusher can never reach becomes wall, and so does a box on a goal there. A lone box or
/// goal stays, since it decides whether the level can be won.
void wallUpOutside(Level &level)
{
    const Grid<bool> reached = floorOfPlayer(level);
    Grid<int> piecesOn(level.map.size());
    for (const Piece &piece : level.pieces)
        ++piecesOn[piece.cell];
    std::erase_if(level.pieces, [&](const Piece &piece) {
        return !reached[piece.cell] && piecesOn[piece.cell] == 2;
    });
    for (const Cell cell : level.map.cells()) {
        if (!reached[cell] && piecesOn[cell] != 1)
            level.map[cell] = Tile::Wall;
    }
}

std::optional<Problem> drawBoard(const SokobanBoard &board, Level &level)
{
    std::optional<std::vector<SokobanRow>> rows = expandRows(board);
    if (!rows) {
        return Problem{ProblemCode::BadSize,
                       Text::tr("This Sokoban level is larger than %1×%1.").arg(limits::maxSide),
                       board.line};
    }
    removeIndentation(*rows);
    qsizetype width = limits::minSide;
    for (const auto &[squares, line] : *rows) {
        if (squares.contains(u'\t'))
            return Problem{ProblemCode::BadRow,
                           Text::tr("This row has a tab in it. Write floor as “-”."), line};
        if (!canBeSokobanRow(squares))
            return Problem{ProblemCode::BadRow,
                           Text::tr("“%1” is not a row of a Sokoban level.").arg(excerpt(squares)),
                           line};
        width = std::max(width, squares.size());
    }
    const qsizetype height = std::max<qsizetype>(std::ssize(*rows), limits::minSide);
    if (std::optional<Problem> error = checkMapSize(width, height, board.line))
        return error;

    level.map = Grid<Tile>({static_cast<int>(width), static_cast<int>(height)});
    drawSquares(*rows, level);
    if (level.starts.size() != 1) {
        return Problem{ProblemCode::BadRow,
                       Text::tr("A Sokoban level has one player (“@” or “+”), but this one has %1.")
                           .arg(level.starts.size()),
                       board.line};
    }
    if (const std::optional<int> line = lineOfOpenEdge(level, *rows)) {
        return Problem{ProblemCode::BadRow,
                       Text::tr("This Sokoban level is not closed by walls. Is a row missing, or "
                                "an empty line in it?"),
                       line};
    }
    wallUpOutside(level);
    if (std::ssize(level.pieces) > limits::maxPieces) {
        return Problem{ProblemCode::TooMany,
                       Text::tr("A level has at most %L1 pieces.").arg(limits::maxPieces),
                       board.line};
    }
    return std::nullopt;
}

} // namespace

bool canBeSokobanRow(QStringView line)
{
    qsizetype depth = 0;
    bool isAfterCount = false;
    for (const QChar letter : line.trimmed()) {
        if (letter == u'(')
            ++depth;
        else if (letter == u')' && depth > 0 && !isAfterCount)
            --depth;
        else if (!isAsciiDigit(letter) && !letter.isSpace()
                 && !QStringView(u"#.$*@+-_pPbB|").contains(letter))
            return false;
        isAfterCount = isAsciiDigit(letter);
    }
    return depth == 0 && !isAfterCount;
}

qint64 convertedSize(const SokobanBoard &board)
{
    constexpr qint64 bytesPerPiece = 16;
    const std::optional<std::vector<SokobanRow>> rows = expandRows(board);
    if (!rows)
        return mostSquares;
    qsizetype width = 0;
    qint64 pieces = 0;
    for (const SokobanRow &row : *rows) {
        width = std::max(width, row.squares.size());
        for (const QChar piece : QStringView(u".$b**BB")) // a box on a goal is two
            pieces += row.squares.count(piece);
    }
    return std::min(width * std::ssize(*rows), mostSquares) + bytesPerPiece * pieces;
}

LevelReading readSokobanBoard(const SokobanBoard &board)
{
    const auto &[title, author, comment, details] = board.description;
    Level level{.name = title,
                .author = author,
                .comment = comment.join(u' ').simplified(),
                .notes = details,
                .objective = Objective::Crates};
    level.rules.set(ruleFor(&Rules::foods), 0);
    level.rules.set(ruleFor(&Rules::turnBased), 1);
    if (const std::optional<Problem> error = drawBoard(board, level))
        return {.problems = {*error}, .format = LevelFormat::Sokoban};
    return {.level = std::move(level), .format = LevelFormat::Sokoban};
}

} // namespace qsnake
