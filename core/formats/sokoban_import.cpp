#include "core/formats/sokoban_import.h"

#include "core/board/reach.h"
#include "core/formats/level_writer.h"
#include "core/formats/map_rows.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

namespace qsnake {
namespace {

/// What the lines round a grid, or above the first, say.
struct SokobanNotes
{
    QString title;
    QString author;
    QStringList comment;

    /// Returns false for a line that is plain text.
    bool takeKey(QStringView line)
    {
        const auto [spelled, value] = KeyLine::of(line);
        const QString key = spelled.toString().toLower();
        if (!value)
            return false;
        if (key == u"title" || key == u"collection" || key == u"set")
            title = value->toString();
        else if (key == u"author")
            author = value->toString();
        else if (key == u"comment")
            comment.append(value->toString());
        else
            return key == u"comment-end" || key == u"comment_end";
        return true;
    }

    QString commentText() const { return comment.join(u' ').simplified(); }
};

struct SokobanGrid
{
    qsizetype first = 0; ///< Indices of lines.
    qsizetype end = 0;
    SokobanNotes notes;
};

bool isSokobanRow(QStringView line)
{
    return line.contains(u'#') && std::ranges::all_of(line, [](QChar letter) {
               return QStringView(u"#@+$*.-_").contains(letter)
                      || letter.category() == QChar::Separator_Space;
           });
}

std::vector<SokobanGrid> findSokobanGrids(const QList<QStringView> &lines)
{
    std::vector<SokobanGrid> grids;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        qsizetype end = first;
        bool hasBox = false;
        for (; end < lines.size() && isSokobanRow(lines[end]); ++end)
            hasBox = hasBox || lines[end].contains(u'$') || lines[end].contains(u'*');
        if (hasBox && end - first > 1)
            grids.push_back({first, end});
        first = end;
    }
    return grids;
}

QString withoutCommentMark(QStringView line)
{
    line = line.trimmed();
    return line.sliced(line.startsWith(u';') ? 1 : 0).trimmed().toString();
}

void shareOut(QStringList looseLines, SokobanNotes &above, SokobanNotes *below)
{
    if (below && below->title.isEmpty() && !looseLines.isEmpty())
        below->title = looseLines.takeLast();
    if (above.title.isEmpty() && !looseLines.isEmpty())
        above.title = looseLines.takeFirst();
    above.comment += looseLines;
}

/// The paragraph right below a grid is its own. Of the rest, the last line is the next grid's
/// title. Returns what is left above the first grid.
SokobanNotes readSokobanNotes(const QList<QStringView> &lines, std::vector<SokobanGrid> &grids)
{
    SokobanNotes opening;
    SokobanNotes *earlier = &opening;
    qsizetype index = 0;
    for (std::size_t next = 0; next <= grids.size(); ++next) {
        const qsizetype end = next < grids.size() ? grids[next].first : lines.size();
        QStringList loose;
        bool isBelowGrid = next > 0;
        for (; index < end; ++index) {
            const QString text = withoutCommentMark(lines[index]);
            isBelowGrid =
                isBelowGrid && !text.isEmpty() && (index + 1 < end || end == lines.size());
            const bool headsNext = !isBelowGrid && next > 0 && next < grids.size();
            if (!text.isEmpty() && !text.startsWith(u"```")
                && !(headsNext ? &grids[next].notes : earlier)->takeKey(text))
                (isBelowGrid ? earlier->comment : loose).append(text);
        }
        shareOut(loose, *earlier, next < grids.size() ? &grids[next].notes : nullptr);
        if (next < grids.size()) {
            earlier = &grids[next].notes;
            index = grids[next].end;
        }
    }
    return opening;
}

/// Walls up what the pusher can never reach, with any box that is at home there.
void wallUpOutside(Level &level)
{
    Grid<bool> kept(level.map.size());
    floodFloor(Terrain(level), level.starts.front().head, kept);
    Grid<int> piecesOn(level.map.size());
    for (const Piece &piece : level.pieces)
        ++piecesOn[piece.cell];
    std::erase_if(level.pieces, [&](const Piece &piece) {
        return !kept[piece.cell] && piecesOn[piece.cell] == 2;
    });
    for (const Cell cell : level.map.cells()) {
        if (!kept[cell] && piecesOn[cell] != 1)
            level.map[cell] = Tile::Wall;
    }
}

LevelReading readSokobanGrid(const QList<QStringView> &lines, const SokobanGrid &grid)
{
    const int line = static_cast<int>(grid.first) + 1;
    const QList<QStringView> rows = lines.sliced(grid.first, grid.end - grid.first);
    qsizetype left = std::numeric_limits<qsizetype>::max();
    qsizetype right = 0;
    for (const QStringView row : rows) {
        left = std::min<qsizetype>(left, row.trimmed().begin() - row.begin());
        right = std::max<qsizetype>(right, row.trimmed().end() - row.begin());
    }
    const qsizetype width = std::max<qsizetype>(right - left, limits::minSide);
    const qsizetype height = std::max<qsizetype>(rows.size(), limits::minSide);
    if (const std::optional<Problem> error = checkMapSize(width, height, line))
        return LevelReading::failure(*error);

    Level level{.name = grid.notes.title,
                .author = grid.notes.author,
                .comment = grid.notes.commentText(),
                .objective = Objective::Crates,
                .map = Grid<Tile>({static_cast<int>(width), static_cast<int>(height)})};
    level.rules.set(ruleFor(&Rules::foods), 0);
    level.rules.set(ruleFor(&Rules::turnBased), 1);
    for (const Cell cell : level.map.cells()) {
        const QStringView row = rows.value(cell.y);
        const QChar letter =
            cell.x + left < std::min(row.size(), right) ? row[cell.x + left] : u'#';
        if (letter == u'#')
            level.map[cell] = Tile::Wall;
        if (QStringView(u".*+").contains(letter))
            level.pieces.push_back({cell, PieceKind::Plate});
        if (letter == u'$' || letter == u'*')
            level.pieces.push_back({cell, PieceKind::Crate});
        if (letter == u'@' || letter == u'+')
            level.starts.push_back({cell, Direction::Right, 1});
    }
    if (level.starts.size() != 1) {
        return LevelReading::failure(
            {ProblemCode::BadRow,
             Text::tr("A Sokoban level has one player (“@” or “+”), but this one has %1.")
                 .arg(level.starts.size()),
             line});
    }
    wallUpOutside(level);
    // An empty or a stray line would have cut the grid in two.
    for (int x = 0; x < level.map.width(); ++x) {
        for (const int y : {0, static_cast<int>(rows.size()) - 1}) {
            if (level.map[{x, y}] != Tile::Wall) {
                return LevelReading::failure({ProblemCode::BadRow,
                                              Text::tr("This Sokoban level is not closed by walls. "
                                                       "Is a row missing, or an empty line in it?"),
                                              line + y});
            }
        }
    }
    if (std::ssize(level.pieces) > limits::maxPieces)
        return LevelReading::failure(
            {ProblemCode::TooMany,
             Text::tr("A level has at most %L1 pieces.").arg(limits::maxPieces), line});
    return {.level = std::move(level), .format = LevelFormat::Sokoban};
}

} // namespace

int countSokobanGrids(const QList<QStringView> &lines)
{
    return static_cast<int>(findSokobanGrids(lines).size());
}

std::optional<LevelReading> importSokoban(const QList<QStringView> &lines)
{
    std::vector<SokobanGrid> grids = findSokobanGrids(lines);
    if (grids.empty())
        return std::nullopt;
    if (grids.size() > 1) {
        return LevelReading::failure({ProblemCode::NotALevel,
                                      Text::tr("This is a pack, not a single level."),
                                      static_cast<int>(grids[1].first) + 1});
    }
    const SokobanNotes opening = readSokobanNotes(lines, grids);
    SokobanNotes &notes = grids.front().notes;
    notes.title = notes.title.isEmpty() ? opening.title : notes.title;
    notes.author = notes.author.isEmpty() ? opening.author : notes.author;
    notes.comment = opening.comment + notes.comment;
    return readSokobanGrid(lines, grids.front());
}

LevelPack importSokobanPack(const QList<QStringView> &lines)
{
    std::vector<SokobanGrid> grids = findSokobanGrids(lines);
    const SokobanNotes opening = readSokobanNotes(lines, grids);
    LevelPack pack{opening.title, opening.author, opening.commentText()};
    for (const SokobanGrid &grid : grids) {
        const int line = static_cast<int>(grid.first) + 1;
        if (pack.size() == limits::maxPackLevels) {
            pack.problems.push_back(
                {ProblemCode::TooMany,
                 Text::tr("A pack has at most %L1 levels. The rest is left out.")
                     .arg(limits::maxPackLevels),
                 line});
            break;
        }
        const LevelReading reading = readSokobanGrid(lines, grid);
        PackLevel &level =
            pack.levels.emplace_back(PackLevel{.line = line, .format = LevelFormat::Sokoban});
        if (reading.level)
            level.text = writeLevel(*reading.level);
        else
            level.fault = reading.problems.front();
    }
    return pack;
}

} // namespace qsnake
