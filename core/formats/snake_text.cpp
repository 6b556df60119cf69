#include "core/formats/snake_text.h"

#include "core/board/level.h"
#include "core/formats/map_rows.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QSet>

namespace qsnake {
namespace {

constexpr int mostKeyWarnings = 100;

/// The words of a key's value, taken from the front. A word that does not fit is left for the next
/// call, which is how optional words are read.
class ValueWords
{
public:
    explicit ValueWords(QStringView value)
        : m_words(value.toString()
                      .replace(u',', u' ')
                      .replace(u';', u' ')
                      .simplified()
                      .split(u' ', Qt::SkipEmptyParts))
    {
    }

    bool atEnd() const { return m_words.isEmpty(); }

    /// `parse` gives a std::optional for a word.
    template <typename Parse>
    auto take(Parse parse)
    {
        const auto value = parse(m_words.value(0));
        if (value)
            m_words.removeFirst();
        return value;
    }

    std::optional<int> takeNumber(int minimum, int maximum)
    {
        return take([=](const QString &word) {
            bool isNumber = false;
            const int number = word.toInt(&isNumber);
            return isNumber && number >= minimum && number <= maximum ? std::optional(number)
                                                                      : std::nullopt;
        });
    }

    /// It may be off the map: checkLevel() reports that.
    std::optional<Cell> takeCell()
    {
        constexpr int farthest = 1'000'000;
        const std::optional<int> x = takeNumber(-farthest, farthest);
        const std::optional<int> y = takeNumber(-farthest, farthest);
        return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
    }

private:
    QStringList m_words;
};

struct Header
{
    int lineIndex;
    QString version;

    bool isKnown() const { return version.toInt() >= 1 && version.toInt() <= latestLevelVersion; }
};

bool isMapLine(QStringView line)
{
    return KeyLine::of(line).key.compare(u"map", Qt::CaseInsensitive) == 0;
}

/// The first header that has keys below it. An earlier one without any is only a title.
std::optional<Header> findHeader(const QList<QStringView> &lines)
{
    std::optional<Header> header;
    for (int index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        if (const std::optional<QString> version = headerVersion(line, u"level"))
            header = Header{index, *version};
        else if (header && !isCommentLine(line) && (KeyLine::of(line).value || isMapLine(line)))
            break;
    }
    return header;
}

Problem versionProblem(const Header &header)
{
    if (header.version == u"0") {
        return {ProblemCode::NotALevel,
                Text::tr("There is no level format 0. Write “qsnake level 1”."),
                header.lineIndex + 1};
    }
    return {ProblemCode::NewerVersion,
            Text::tr("This level is in format %1, which is newer than this qsnake can read.")
                .arg(excerpt(header.version)),
            header.lineIndex + 1};
}

class SnakeTextParser
{
public:
    explicit SnakeTextParser(int version)
        : m_version(version)
    {
    }

    LevelReading parse(const QList<QStringView> &lines, int headerIndex) &&
    {
        takeTextAboveHeader(lines.first(headerIndex));
        for (int index = headerIndex + 1; index < lines.size(); ++index) {
            m_line = index + 1;
            if (const std::optional<Problem> error = takeLine(lines[index]))
                return LevelReading::failure(*error);
        }

        if (!m_mapLine) {
            return LevelReading::failure(
                {ProblemCode::NoMap, Text::tr("The level has no “map:” line."), headerIndex + 1});
        }
        if (const std::optional<Problem> error = parseMap())
            return LevelReading::failure(*error);
        sumUpUnlistedWarnings();
        if (std::optional<Problem> warning = emptyRowWarning(m_rows))
            m_reading.problems.push_back(*std::move(warning));
        m_reading.level = std::move(m_level);
        return std::move(m_reading);
    }

private:
    struct Key
    {
        QStringView name;
        bool mayRepeat;
        std::optional<Problem> (SnakeTextParser::*parse)(QStringView value);
    };

    static const Key *keyNamed(const QString &name)
    {
        static constexpr auto keys = std::array{
            Key{u"wrap", false, &SnakeTextParser::parseWrap},
            Key{u"goal", false, &SnakeTextParser::parseGoal},
            Key{u"rule", true, &SnakeTextParser::parseRule},
            Key{u"seed", false, &SnakeTextParser::parseSeed},
            Key{u"par", false, &SnakeTextParser::parsePar},
            Key{u"scenery", false, &SnakeTextParser::parseScenery},
            Key{u"start", true, &SnakeTextParser::parseStart},
            Key{u"snake", true, &SnakeTextParser::parseSnake},
            Key{u"rivals", false, &SnakeTextParser::parseRivals},
            Key{u"food", true, &SnakeTextParser::parseFood},
            Key{u"portal", true, &SnakeTextParser::parsePortal},
        };
        const auto key = std::ranges::find(keys, name, &Key::name);
        return key != keys.end() ? &*key : nullptr;
    }

    void takeTextAboveHeader(const QList<QStringView> &lines)
    {
        for (const QStringView line : lines)
            appendNote(m_level.notes, line);
        if (const auto map = std::ranges::find_if(lines, isMapLine); map != lines.end()) {
            m_reading.problems.push_back(
                {ProblemCode::SkippedText,
                 Text::tr("This map stands above “qsnake level”, so it is only kept as a comment."),
                 static_cast<int>(map - lines.begin()) + 1});
        }
    }

    std::optional<Problem> takeLine(QStringView line)
    {
        if (isCommentLine(line)) {
            appendNote(m_level.notes, line);
        } else if (headerVersion(line, u"level") || headerVersion(line, u"pack")) {
            return problem(
                ProblemCode::TooMany,
                Text::tr("A second level begins here. Give it a file of its own, or "
                         "make this file a pack with “qsnake pack 1” as its first line."));
        } else if (m_mapLine) {
            m_rows.push_back({line, m_line});
        } else if (!line.trimmed().isEmpty()) {
            return parseKeyLine(line.trimmed());
        }
        return std::nullopt;
    }

    std::optional<Problem> parseMap()
    {
        for (const auto &[text, line] : m_rows) {
            if (KeyLine::of(text).value) {
                return Problem{
                    ProblemCode::BadRow,
                    Text::tr("“%1” stands below “map:”. Keys go above it, and the map comes last.")
                        .arg(excerpt(text.trimmed())),
                    line};
            }
        }
        if (auto error =
                parseMapRows(m_rows, *m_mapLine, m_version, m_level.map, m_reading.lines.rows))
            return error;
        return checkMapSize(m_level.map.width(), m_level.map.height(), m_mapLine);
    }

    std::optional<Problem> parseKeyLine(QStringView text)
    {
        const auto [spelledKey, given] = KeyLine::of(text);
        const QString key = spelledKey.toString().toLower();
        const QStringView value = given.value_or(u"");

        if (key == u"map") {
            m_mapLine = m_line;
            if (value.isEmpty())
                return std::nullopt;
            return problem(ProblemCode::BadLine,
                           Text::tr("The map's rows begin on the line below “map:”."));
        }
        if (!given || key.isEmpty())
            return notAKeyLine(text);

        if (const std::optional<int> since = versionOfKey(key); !since || since > m_version) {
            m_level.unknownKeys.push_back({spelledKey.toString(), value.toString()});
            warn(ProblemCode::UnknownKey,
                 since
                     ? Text::tr(
                           "“%2” does nothing here. It needs “qsnake level %1” in the first line.")
                           .arg(*since)
                     : Text::tr(
                         "“%1” is not a key that qsnake knows. It is kept, but does nothing."),
                 spelledKey);
            return std::nullopt;
        }
        if (const Key *known = keyNamed(key)) {
            if (!known->mayRepeat)
                warnIfRepeated(key);
            return (this->*known->parse)(value);
        }
        if (const std::optional<PieceKind> kind = fromKeyword<PieceKind>(key))
            return addPiece(*kind, value);

        QString &field = key == u"hint" ? m_level.hint : *textField(m_level, key);
        warnIfRepeated(key);
        if (!field.isEmpty())
            appendNote(m_level.notes, keyLineText(key, field));
        field = value.toString();
        return std::nullopt;
    }

    void warnIfRepeated(const QString &key)
    {
        if (m_seenKeys.contains(key)) {
            warn(ProblemCode::RepeatedKey,
                 Text::tr("“%1” is given more than once. The last one counts."), key);
        }
        m_seenKeys.insert(key);
    }

    /// A file can hold a third of a million keys, and nobody reads that many warnings.
    void warn(ProblemCode code, const QString &form, QStringView key)
    {
        if (++m_warningCount <= mostKeyWarnings)
            m_reading.problems.push_back(problem(code, form.arg(excerpt(key))));
        else if (m_warningCount == mostKeyWarnings + 1)
            m_reading.problems.push_back(problem(code, {}));
    }

    void sumUpUnlistedWarnings()
    {
        if (m_warningCount > mostKeyWarnings) {
            m_reading.problems.back().message =
                Text::tr("Unknown or repeated keys from this line on, not listed: %1.")
                    .arg(m_warningCount - mostKeyWarnings);
        }
    }

    std::optional<Problem> parseWrap(QStringView value)
    {
        const std::optional<Wrap> wrap = fromKeyword<Wrap>(value);
        if (!wrap)
            //: The keywords of level files, here "wrap" and %1, are the same in every language.
            return badValue(value, Text::tr("Wrap is one of: %1.").arg(keywordList<Wrap>()));
        m_level.wrap = *wrap;
        m_reading.lines.wrap = m_line;
        return std::nullopt;
    }

    std::optional<Problem> parseGoal(QStringView value)
    {
        ValueWords words(value);
        m_level.goal = words.takeNumber(1, limits::maxGoal);
        m_reading.lines.goal = m_line;
        m_level.objective = fromKeyword<Objective>(value).value_or(Objective::Meals);
        if (m_level.objective != Objective::Meals && m_version == 1)
            return needsVersion(value, 2);
        if (m_level.objective != Objective::Meals || (m_level.goal && words.atEnd()))
            return std::nullopt;
        return badValue(
            value, (m_version == 1
                        ? Text::tr("A goal is one whole number from 1 to %1, in digits alone.")
                        : Text::tr("A goal is “all”, “crates”, or one whole number from 1 to %1."))
                       .arg(limits::maxGoal));
    }

    std::optional<Problem> parseRule(QStringView value)
    {
        const Result<const RuleInfo *> rule = m_level.rules.add(value);
        if (!rule)
            return problem(ProblemCode::BadValue, rule.error().message);
        if ((*rule)->since > m_version)
            return needsVersion(value, (*rule)->since);
        m_reading.lines.rules[*rule] = m_line;
        warnIfRepeated(u"rule: "_s + (*rule)->name);
        return std::nullopt;
    }

    std::optional<Problem> parseSeed(QStringView value)
    {
        bool isNumber = false;
        m_level.seed = value.toULongLong(&isNumber);
        if (isNumber)
            return std::nullopt;
        return badValue(value, Text::tr("A seed is one whole number from 0 to %1.")
                                   .arg(std::numeric_limits<std::uint64_t>::max()));
    }

    std::optional<Problem> parsePar(QStringView value)
    {
        ValueWords words(value);
        m_level.par = words.takeNumber(1, limits::maxPar);
        if (m_level.par && words.atEnd())
            return std::nullopt;
        return badValue(value, Text::tr("A par is a number of moves from 1 to %1, in digits alone.")
                                   .arg(limits::maxPar));
    }

    std::optional<Problem> parseScenery(QStringView value)
    {
        m_level.scenery = sceneryIdOf(value);
        m_reading.lines.scenery = m_line;
        return std::nullopt;
    }

    std::optional<Problem> parseStart(QStringView value)
    {
        ValueWords words(value);
        const std::optional<Cell> head = words.takeCell();
        Start start{head.value_or(Cell())};
        start.heading = words.take(fromKeyword<Direction>).value_or(start.heading);
        start.length = words.takeNumber(1, limits::maxStartLength).value_or(start.length);
        if (!head || !words.atEnd()) {
            return badValue(value, Text::tr("A start is a cell, a heading (%1) and a length from 1 "
                                            "to %2, such as “3,2 right 3”.")
                                       .arg(keywordList<Direction>())
                                       .arg(limits::maxStartLength));
        }
        return addStart(start);
    }

    std::optional<Problem> parseSnake(QStringView value)
    {
        const std::vector<Cell> cells = parseCells(value);
        const bool fits = !cells.empty() && std::ssize(cells) <= limits::maxStartLength;
        if (const auto start = fits ? Start::bent(cells) : std::nullopt)
            return addStart(*start);
        return badValue(value, Text::tr("A snake is its cells from the head to the tail, each next "
                                        "to the one before, such as “2,1 2,2 1,2”."));
    }

    std::optional<Problem> parseRivals(QStringView value)
    {
        ValueWords words(value);
        const std::optional<int> count = words.takeNumber(1, limits::maxStarts - 1);
        const Strength strength = words.take(fromKeyword<Strength>).value_or(Strength::Normal);
        if (!count || !words.atEnd()) {
            return badValue(value, Text::tr("Rivals are a number from 1 to %1 and a strength (%2), "
                                            "such as “2 normal”.")
                                       .arg(limits::maxStarts - 1)
                                       .arg(keywordList<Strength>()));
        }
        m_level.rivals = {*count, strength};
        m_reading.lines.rivals = m_line;
        return std::nullopt;
    }

    std::optional<Problem> addStart(const Start &start)
    {
        return append(m_level.starts, start, m_reading.lines.starts, limits::maxStarts,
                      Text::tr("A level has at most %n start(s).", nullptr, limits::maxStarts));
    }

    std::optional<Problem> parseFood(QStringView value)
    {
        ValueWords words(value);
        const std::optional<Cell> cell = words.takeCell();
        const FoodKind kind = words.take(mealKindNamed).value_or(FoodKind::Plain);
        if (!cell || !words.atEnd()) {
            QStringList kinds;
            for (const FoodKind known : mealKinds()) {
                if (infoOf(known).since <= m_version)
                    kinds.append(keyword(known));
            }
            return badValue(value,
                            Text::tr("A food is a cell and a kind (%1), such as “6,2 speed”.")
                                .arg(kinds.join(u", ")));
        }
        if (infoOf(kind).since > m_version)
            return needsVersion(value, infoOf(kind).since);
        return append(
            m_level.foods, {*cell, kind}, m_reading.lines.foods, limits::maxPlacedFoods,
            Text::tr("A level has at most %n placed food(s).", nullptr, limits::maxPlacedFoods));
    }

    std::optional<Problem> parsePortal(QStringView value)
    {
        ValueWords words(value);
        const std::optional<Cell> first = words.takeCell();
        const std::optional<Cell> second = words.takeCell();
        if (!first || !second || !words.atEnd())
            return badValue(value, Text::tr("A portal is two cells, such as “2,4 9,1”."));
        return append(
            m_level.portals, {*first, *second}, m_reading.lines.portals, limits::maxPortals,
            Text::tr("A level has at most %n portal pair(s).", nullptr, limits::maxPortals));
    }

    std::optional<Problem> addPiece(PieceKind kind, QStringView value)
    {
        const std::vector<Piece> whole = parseWholePiece(kind, value, m_wideCrates + 1);
        if (whole.empty())
            return badValue(value, formOf(kind));
        if (whole.size() > 1 && m_version < wideCratesSince)
            return needsVersion(value, wideCratesSince);
        m_wideCrates += int{whole.size() > 1};
        const QString tooMany = Text::tr("A level has at most %L1 pieces.").arg(limits::maxPieces);
        for (const Piece &piece : whole) {
            if (auto error = append(m_level.pieces, piece, m_reading.lines.pieces,
                                    limits::maxPieces, tooMany))
                return error;
        }
        return std::nullopt;
    }

    QString formOf(PieceKind kind) const
    {
        if (infoOf(kind).hasColour) {
            return Text::tr("This piece is a cell and a colour (%1), such as “5,2 blue”.")
                .arg(keywordList<Colour>());
        }
        return kind == PieceKind::Crate && m_version >= wideCratesSince
                   ? Text::tr("A crate is one cell or several, such as “5,2” or “5,2 6,2”.")
                   : Text::tr("This piece is one cell, such as “5,2”.");
    }

    template <typename Item>
    std::optional<Problem> append(std::vector<Item> &items, const Item &item,
                                  std::vector<int> &itemLines, int most, const QString &tooMany)
    {
        if (std::ssize(items) == most)
            return problem(ProblemCode::TooMany, tooMany);
        items.push_back(item);
        itemLines.push_back(m_line);
        return std::nullopt;
    }

    Problem notAKeyLine(QStringView text) const
    {
        if (text.startsWith(u'#') || text.startsWith(u'.')) {
            return problem(ProblemCode::BadLine,
                           Text::tr("This looks like a map row, but there is no “map:” line above "
                                    "it. If it is a comment, begin it with “;”."));
        }
        return problem(ProblemCode::BadLine,
                       Text::tr("“%1” is not of the form “key: value”.").arg(excerpt(text)));
    }

    Problem needsVersion(QStringView value, int version) const
    {
        return badValue(value,
                        Text::tr("That needs “qsnake level %1” in the first line.").arg(version));
    }

    Problem badValue(QStringView value, const QString &expected) const
    {
        return problem(ProblemCode::BadValue,
                       //: %2 is a sentence that says what is expected.
                       Text::tr("Cannot read “%1”. %2").arg(excerpt(value), expected));
    }

    Problem problem(ProblemCode code, const QString &message) const
    {
        return {code, message, m_line};
    }

    int m_version;
    LevelReading m_reading;
    Level m_level;
    int m_line = 0;
    int m_warningCount = 0;
    int m_wideCrates = 0;
    std::optional<int> m_mapLine;
    std::vector<MapRow> m_rows;
    QSet<QString> m_seenKeys;
};

} // namespace

std::vector<Cell> parseCells(QStringView value)
{
    std::vector<Cell> cells;
    for (ValueWords words(value); !words.atEnd();) {
        const std::optional<Cell> cell = words.takeCell();
        if (!cell)
            return {};
        cells.push_back(*cell);
    }
    return cells;
}

std::vector<Piece> parseWholePiece(PieceKind kind, QStringView value, int group)
{
    ValueWords words(value);
    const std::optional<Cell> first = words.takeCell();
    const std::optional<Colour> colour =
        infoOf(kind).hasColour ? words.take(fromKeyword<Colour>) : std::nullopt;
    if (first && words.atEnd())
        return {Piece{*first, kind, colour.value_or(Colour::Red)}};
    std::vector<Piece> whole;
    if (kind == PieceKind::Crate) {
        for (const Cell cell : parseCells(value))
            whole.push_back({.cell = cell, .kind = kind, .group = group});
    }
    return whole;
}

std::optional<LevelReading> parseSnakeText(const QList<QStringView> &lines)
{
    const std::optional<Header> header = findHeader(lines);
    if (!header)
        return std::nullopt;
    if (!header->isKnown())
        return LevelReading::failure(versionProblem(*header));
    return SnakeTextParser(header->version.toInt()).parse(lines, header->lineIndex);
}

} // namespace qsnake
