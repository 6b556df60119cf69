#include "core/formats/snakefall_import.h"

#include "core/formats/level_writer.h"
#include "core/formats/map_rows.h"
#include "core/formats/snakefall_text.h"
#include "core/game/puzzle_history.h"
#include "core/text.h"

#include <QRegularExpression>

namespace qsnake {
namespace {

constexpr QStringView replayNote = u"Snakefall replay: ";

Problem cutLinkProblem()
{
    return {ProblemCode::CutShort,
            Text::tr("This Snakefall level is cut short or broken up. Copy the whole link again.")};
}

Problem damagedLinkProblem(ProblemCode code, QStringView part)
{
    return {code, Text::tr("This Snakefall level is damaged at “%1”.").arg(excerpt(part, 20))};
}

Problem forkProblem(QStringView letter)
{
    return {ProblemCode::BadValue,
            Text::tr("This level needs a fork of Snakefall: it has “%1”, a tile or object that the "
                     "original game and qsnake lack.")
                .arg(letter)};
}

/// Draws a level from its text, in which all runs are written out.
class SnakefallParser
{
public:
    std::optional<Problem> parse(QStringView text)
    {
        const qsizetype mapEnd = text.indexOf(u'/');
        if (mapEnd < 0)
            return cutLinkProblem();
        if (std::optional<Problem> error = takeMap(text.first(mapEnd).toString()))
            return error;
        for (const QStringView object : text.sliced(mapEnd).tokenize(u'/', Qt::SkipEmptyParts)) {
            if (std::optional<Problem> error = takeObject(object))
                return error;
        }
        return finish();
    }

    /// `text` is a replay's, after its magic word.
    void keepReplay(QStringView text)
    {
        const Result<std::vector<Move>> moves = movesIn(text);
        if (!moves) {
            m_warnings.push_back(
                {ProblemCode::ImportChange,
                 //: %1 is a sentence.
                 Text::tr("The link’s replay is left out. %1").arg(moves.error().message)});
        } else if (!moves->empty()) {
            m_level.notes.append(replayNote.toString() + movesText(*moves));
        }
    }

    LevelReading reading() && { return {std::move(m_level), std::move(m_warnings)}; }

private:
    std::optional<Problem> takeMap(const QString &text)
    {
        static const QRegularExpression sizePattern(uR"(^&([1-9]\d{0,8})&([1-9]\d{0,8})\?)"_s);
        const QRegularExpressionMatch size = sizePattern.match(text);
        if (!size.hasMatch())
            return damagedLinkProblem(ProblemCode::BadSize, text);
        m_size = {size.capturedView(2).toInt(), size.capturedView(1).toInt()};
        const QSize padded = m_size.expandedTo({limits::minSide, limits::minSide});
        if (std::optional<Problem> error = checkMapSize(padded.width(), padded.height(), {}))
            return error;

        const QStringView tiles = QStringView(text).sliced(size.capturedEnd());
        if (tiles.size() != cellCount()) {
            return Problem{ProblemCode::BadRow,
                           Text::tr("The map of this Snakefall level should have %L1 cells, but "
                                    "has %L2. A chat may have dropped the link’s asterisks.")
                               .arg(cellCount())
                               .arg(tiles.size())};
        }
        const auto isTile = [](QChar letter) { return letter >= u'0' && letter <= u'5'; };
        if (const QString unknown = firstUnknownLetter(tiles, isTile); !unknown.isEmpty())
            return forkProblem(unknown);

        m_level.map = Grid<Tile>(padded, Tile::Wall);
        m_isTaken.resize(cellCount());
        for (int index = 0; index < cellCount(); ++index)
            drawTile(cellAt(index), tiles[index]);
        return std::nullopt;
    }

    void drawTile(Cell cell, QChar digit)
    {
        m_level.map[cell] = digit == u'1' ? Tile::Wall : digit == u'2' ? Tile::Spike : Tile::Floor;
        if (digit == u'3')
            m_level.foods.push_back({cell});
        else if (digit == u'4')
            m_level.pieces.push_back({cell, PieceKind::Exit});
        else if (digit == u'5')
            m_portals.push_back(cell);
    }

    /// "s0?12&11&10"
    std::optional<Problem> takeObject(QStringView text)
    {
        const QChar kind = text.front();
        const qsizetype mark = text.indexOf(u'?');
        bool hasId = false;
        const int id = mark < 1 ? 0 : text.sliced(1, mark - 1).toInt(&hasId);
        if (!hasId)
            return damagedLinkProblem(ProblemCode::BadValue, text);
        if (!QStringView(u"sbf").contains(kind))
            return forkProblem(text.first(1));

        const std::optional<std::vector<Cell>> cells = takeCells(text.sliced(mark + 1));
        const std::optional<Start> start = cells ? Start::bent(*cells) : std::nullopt;
        if (cells && kind == u'b') {
            ++m_crates;
            for (const Cell cell : *cells)
                m_level.pieces.push_back({.cell = cell, .group = m_crates});
        } else if (cells && kind == u'f' && cells->size() == 1) {
            m_level.foods.push_back({cells->front()});
        } else if (start && kind == u's') {
            m_level.starts.push_back(*start);
            m_snakeIds.append(id);
        } else {
            return damagedLinkProblem(ProblemCode::BadValue, text);
        }
        return std::nullopt;
    }

    /// Nothing unless each is on the board, and belongs to no other object.
    std::optional<std::vector<Cell>> takeCells(QStringView numbers)
    {
        std::vector<Cell> cells;
        for (const QStringView number : numbers.tokenize(u'&')) {
            bool isNumber = false;
            const int index = number.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= cellCount() || m_isTaken[index])
                return std::nullopt;
            m_isTaken[index] = true;
            cells.push_back(cellAt(index));
        }
        return cells.empty() ? std::nullopt : std::optional(cells);
    }

    std::optional<Problem> finish()
    {
        if (m_level.starts.empty()) {
            return Problem{ProblemCode::CutShort,
                           Text::tr("This Snakefall level has no snake. Its link may be cut "
                                    "short.")};
        }
        if (const std::optional<Error> excess = checkThingCounts(m_level))
            return Problem{ProblemCode::TooMany, excess->message};

        if (m_portals.size() == 2) {
            m_level.portals.push_back({m_portals[0], m_portals[1]});
        } else if (!m_portals.empty()) {
            m_warnings.push_back({.code = ProblemCode::ImportChange,
                                  .message = Text::tr("The portals are left out. They do nothing "
                                                      "unless there are exactly two."),
                                  .cell = m_portals.front()});
        }
        m_level.rules.set(ruleFor(&Rules::gravity), 1);
        tidyCrates(m_level);
        return std::nullopt;
    }

    Result<std::vector<Move>> movesIn(QStringView replay) const
    {
        constexpr qsizetype longest = 3 * limits::maxLinkedMoves;
        const Error tooLong{Text::tr("It has more than %L1 moves.").arg(limits::maxLinkedMoves)};
        const Error damaged{Text::tr("It is damaged or cut short.")};
        const std::optional<QString> text = withRunsExpanded(replay, longest);
        if (text && text->size() > longest)
            return tooLong;
        if (!text || !text->startsWith(u'&') || text->back().isDigit())
            return damaged;

        std::vector<Move> moves;
        QString digits;
        qsizetype snake = m_snakeIds.indexOf(0);
        for (const QChar letter : QStringView(*text).sliced(1)) {
            if (letter.isDigit()) {
                digits += letter;
                continue;
            }
            bool isNumber = true;
            if (!digits.isEmpty())
                snake = m_snakeIds.indexOf(std::exchange(digits, {}).toInt(&isNumber));
            const std::optional<Direction> direction = directionFromLetter(letter.toUpper());
            if (!direction || !isNumber)
                return damaged;
            if (snake < 0)
                return Error{Text::tr("It moves a snake that the level does not have.")};
            moves.push_back({static_cast<int>(snake), *direction});
        }
        if (std::ssize(moves) > limits::maxLinkedMoves)
            return tooLong;
        return moves;
    }

    int cellCount() const { return m_size.width() * m_size.height(); }

    /// The walls that pad a small board lie above it and to its right.
    Cell cellAt(int index) const
    {
        return {index % m_size.width(),
                index / m_size.width() + m_level.map.height() - m_size.height()};
    }

    Level m_level;
    Problems m_warnings;
    QSize m_size;                ///< Without padding.
    std::vector<bool> m_isTaken; ///< By an object, for each of the text's cells.
    std::vector<Cell> m_portals;
    QList<int> m_snakeIds; ///< For each start.
    int m_crates = 0;
};

LevelReading parseLink(const SnakefallLink &link)
{
    if (link.damage == SnakefallLink::Damage::LetterCase) {
        return LevelReading::failure(
            {ProblemCode::BadValue,
             Text::tr("Capitals and small letters matter in a Snakefall "
                      "level, and these were changed. Copy the link again.")});
    }
    const std::optional<QString> text = withRunsExpanded(link.level, limits::maxLevelBytes);
    if (!text || link.damage == SnakefallLink::Damage::CutShort)
        return LevelReading::failure(cutLinkProblem());
    if (text->size() > limits::maxLevelBytes) {
        return LevelReading::failure(
            {ProblemCode::BadSize, Text::tr("Written out, this Snakefall level is larger than a "
                                            "level may be (1 MiB).")});
    }

    SnakefallParser parser;
    if (std::optional<Problem> error = parser.parse(*text))
        return LevelReading::failure(*std::move(error));
    if (link.replay)
        parser.keepReplay(*link.replay);
    return std::move(parser).reading();
}

LevelReading readLink(const SnakefallLink &link)
{
    LevelReading reading = parseLink(link);
    for (Problem &problem : reading.problems)
        problem.line = link.line;
    return reading;
}

/// Empty if the level has none.
QString linkedMovesText(const Level &level)
{
    const auto note = std::ranges::find_if(
        level.notes, [](const QString &some) { return some.startsWith(replayNote); });
    return note == level.notes.end() || !hasGravity(level) ? QString()
                                                           : note->sliced(replayNote.size());
}

} // namespace

std::optional<LevelReading> importSnakefall(const QList<QStringView> &lines)
{
    QString text;
    for (const QStringView line : lines)
        text.append(line).append(u'\n');
    text.chop(1);
    const std::vector<SnakefallLink> links = findSnakefallLinks(text);
    if (links.size() > 1) {
        return LevelReading::failure({ProblemCode::NotALevel,
                                      Text::tr("This is a pack, not a single level."),
                                      links[1].line});
    }
    if (!links.empty())
        return readLink(links.front());
    if (!hasSnakefallReplay(text))
        return std::nullopt;
    return LevelReading::failure(
        {ProblemCode::CutShort,
         Text::tr("This is a Snakefall replay without its level. Copy the whole link."), 1});
}

std::optional<LevelPack> importSnakefallPack(QStringView text)
{
    const std::vector<SnakefallLink> links = findSnakefallLinks(text);
    if (links.empty())
        return std::nullopt;
    LevelPack pack;
    for (const SnakefallLink &link : links) {
        if (pack.size() == limits::maxPackLevels) {
            pack.problems.push_back(tooManyLevelsProblem(link.line));
            break;
        }
        const LevelReading reading = readLink(link);
        PackLevel level{.line = link.line, .format = LevelFormat::Snakefall};
        if (reading.level) {
            level.text = writeLevel(*reading.level);
            std::ranges::copy(reading.problems, std::back_inserter(pack.problems));
        } else {
            level.fault = reading.problems.front();
        }
        pack.levels.push_back(std::move(level));
    }
    return pack;
}

bool hasLinkedReplay(const Level &level)
{
    return !linkedMovesText(level).isEmpty();
}

Result<RecordedGame> playLinkedReplay(const Level &level)
{
    const QString text = linkedMovesText(level).left(2 * limits::maxLinkedMoves);
    const std::vector<Move> moves = parseMoves(text);
    if (moves.empty())
        return Error{Text::tr("This level came without a replay.")};
    RecordedGame game = puzzleAfter(makeSetupAnyhow({.level = level}), moves);
    const std::vector<Move> made = movesOf(game.recording());
    const auto fitting = std::ranges::mismatch(made, moves).in1 - made.begin();
    // What follows the end is harmless, and may be a word of the message round the link.
    if (fitting < std::ssize(game.game().isOver() ? made : moves)) {
        return Error{Text::tr("The replay does not fit the level: its move %L1 cannot be made.")
                         .arg(fitting + 1)};
    }
    return game;
}

} // namespace qsnake
