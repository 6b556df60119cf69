// A file is read in three steps: find the boards, classify the lines in the gaps between them, and
// give each line to the board above or below.

#include "core/formats/sokoban_text.h"

#include "core/formats/pack_text.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QRegularExpression>

#include <span>

namespace qsnake {
namespace {

bool containsAnyOf(QStringView text, QStringView letters)
{
    return std::ranges::any_of(letters, [text](QChar letter) { return text.contains(letter); });
}

QStringView withoutSemicolons(QStringView line)
{
    line = line.trimmed();
    while (line.startsWith(u';'))
        line = line.sliced(1).trimmed();
    return line;
}

bool opensCommentBlock(QStringView text)
{
    return text.startsWith(u"comment:", Qt::CaseInsensitive);
}

bool closesCommentBlock(QStringView text)
{
    return text.startsWith(u"comment-end", Qt::CaseInsensitive)
           || text.startsWith(u"comment_end", Qt::CaseInsensitive);
}

// Finding the boards

/// Lines that follow each other, and are all rows of a board.
struct RowRun
{
    QStringView text;
    int line = 0;

    bool hasPusher() const { return containsAnyOf(text, u"@+pP"); }
    bool hasBox() const { return containsAnyOf(text, u"$*bB"); }

    /// An ornament has neither a pusher nor a loose box. A level that lacks one of the two still
    /// counts, so that it is reported and not passed over.
    bool isLevel() const
    {
        return text.contains(u'#') && containsAnyOf(text, u"\n|")
               && (hasPusher() || containsAnyOf(text, u"$b"));
    }
};

class BoardFinder
{
public:
    std::vector<RowRun> find(QStringView text, int most) &&
    {
        for (const QStringView line : text.tokenize(u'\n')) {
            ++m_line;
            takeLine(line);
            // Boards after an open "Comment:" may yet turn out to be illustrations.
            const auto certain = m_boardsBeforeComment.value_or(m_boards.size());
            if ((m_hasBox && std::cmp_greater_equal(certain, most))
                || std::ssize(m_boards) > 2 * limits::maxPackLevels)
                break;
        }
        finishBoard();
        m_boards.resize(std::min<std::size_t>(m_boards.size(), most));
        return m_hasBox ? std::move(m_boards) : std::vector<RowRun>();
    }

private:
    void takeLine(QStringView line)
    {
        const QStringView text = withoutSemicolons(line);
        if (line.trimmed().isEmpty() || !canBeSokobanRow(line)) {
            finishBoard();
        } else if (containsAnyOf(line, u"#*") || line.count(u'B') > 1) {
            m_run = m_run ? joined(*m_run, line) : RowRun{line, m_line};
        } else {
            // Such as "-": an empty row if the board goes on below, and otherwise a divider.
            finishRun();
        }

        if (opensCommentBlock(text)) {
            // "Comment: text" is most often a whole comment, which hides no board.
            m_boardsBeforeComment =
                text.endsWith(u':') ? std::optional(m_boards.size()) : std::nullopt;
        } else if (closesCommentBlock(text) && m_boardsBeforeComment) {
            m_boards.resize(*m_boardsBeforeComment);
            m_boardsBeforeComment.reset();
        }
    }

    void finishRun()
    {
        if (!m_run)
            return;
        const RowRun run = *std::exchange(m_run, std::nullopt);
        if (m_boardHasPusher && run.hasPusher())
            finishBoard();
        m_board = m_board ? joined(*m_board, run.text) : run;
        m_boardHasPusher = m_boardHasPusher || run.hasPusher();
    }

    void finishBoard()
    {
        finishRun();
        if (m_board && m_board->isLevel()) {
            m_boards.push_back(*m_board);
            m_hasBox = m_hasBox || m_board->hasBox();
        }
        m_board.reset();
        m_boardHasPusher = false;
    }

    static RowRun joined(const RowRun &run, QStringView more)
    {
        return {QStringView(run.text.begin(), more.end()), run.line};
    }

    std::vector<RowRun> m_boards;
    std::optional<RowRun> m_board; ///< The runs so far, with the empty rows between them.
    std::optional<RowRun> m_run;   ///< The rows since the last empty one.
    std::optional<std::size_t> m_boardsBeforeComment;
    int m_line = 0;
    bool m_boardHasPusher = false;
    bool m_hasBox = false;
};

// Classifying the lines between boards

struct NoteLine
{
    enum class Kind : std::uint8_t { Plain, Title, Collection, Author, Comment, Detail, Solution };

    Kind kind = Kind::Plain;
    QString text; ///< Without its key, unless it is a detail or a collection. A solution has none,
                  ///< unless it is a single letter: see headingIn().
    bool opensParagraph = false;
};

using NoteKind = NoteLine::Kind;
using NoteLines = std::vector<NoteLine>;

/// What stands above the first board, between two boards, or below the last.
struct Gap
{
    NoteLines lines;
    bool touchesBoardBelow = false; ///< No blank line follows its last line.

    NoteLines::iterator lastParagraph()
    {
        const auto found =
            std::find_if(lines.rbegin(), lines.rend(), std::mem_fn(&NoteLine::opensParagraph));
        return found == lines.rend() ? lines.begin() : std::prev(found.base());
    }

    /// The lines right under the board above, down to the first blank line.
    std::span<const NoteLine> attachedLines() const
    {
        return {lines.begin(), std::ranges::find_if(lines, &NoteLine::opensParagraph)};
    }

    NoteLines takeFrom(NoteLines::iterator first)
    {
        NoteLines taken(first, lines.end());
        lines.erase(first, lines.end());
        return taken;
    }
};

bool hasTitleKey(std::span<const NoteLine> lines)
{
    return std::ranges::find(lines, NoteKind::Title, &NoteLine::kind) != lines.end();
}

QRegularExpression caselessPattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Only known keys count, since a title such as "Part One: The Shed" has a colon too.
NoteLine classifyKey(const QString &text)
{
    static const QRegularExpression solution = caselessPattern(
        uR"(^(best )?(solution|saved? ?game|snapshot)s?( ?[(/]|[\w ]*:| \d+/\d))"_s);
    static const QRegularExpression detail = caselessPattern(
        u"^(copyright|licen[cs]e|date[a-z ]*|created|e-?mail|url|homepage|web ?site|source|"
        "difficulty|rating|moves|pushes|boxes|size|version)$"_s);
    if (text.contains(solution))
        return {NoteKind::Solution};
    const auto [spelledKey, value] = KeyLine::of(text);
    const QString key = value ? spelledKey.toString().toLower() : QString();
    if (value && value->isEmpty() && (key == u"title" || key == u"author"))
        return {NoteKind::Comment};
    if (key == u"title")
        return {NoteKind::Title, value->toString()};
    if (key == u"author")
        return {NoteKind::Author, value->toString()};
    if (key == u"comment" || key == u"description")
        return {NoteKind::Comment, value->toString()};
    if (key == u"collection" || key == u"set")
        return {NoteKind::Collection, text};
    return {key.contains(detail) ? NoteKind::Detail : NoteKind::Plain, text};
}

bool hasOnlyMoves(QStringView text)
{
    return containsAnyOf(text, u"udlrUDLR") && std::ranges::all_of(text, [](QChar letter) {
               return QStringView(u"udlrUDLR0123456789()[]{}* ").contains(letter);
           });
}

/// "Lulu" and "L 12" are spelled with the letters of moves, but are more likely titles.
bool looksLikeName(const QString &text)
{
    static const QRegularExpression name(uR"(^[UDLR]([udlr]{2,5}| ?\d+)$)"_s);
    return text.contains(name);
}

class GapParser
{
public:
    Gap parse(QStringView text, bool opensFile) &&
    {
        m_followsBlank = opensFile;
        for (const QStringView line : text.tokenize(u'\n')) {
            const QStringView bare = withoutSemicolons(line);
            if (bare.startsWith(u"::") || bare.startsWith(u"```"))
                continue;
            // A line of dashes or stars divides as a blank one does.
            if (std::ranges::none_of(bare, isPartOfWord))
                m_followsBlank = true;
            else
                takeLine(withoutBadCharacters(bare.toString()));
        }
        m_gap.touchesBoardBelow = !m_followsBlank;
        return std::move(m_gap);
    }

private:
    static bool isPartOfWord(QChar letter)
    {
        return letter.isLetterOrNumber() || letter.unicode() > 0x7f || letter == u'?'
               || letter == u'!';
    }

    void takeLine(const QString &text)
    {
        NoteLines &lines = m_gap.lines;
        if (closesCommentBlock(text)) {
            closeCommentBlock();
            return;
        }
        NoteLine line = classifyKey(text);
        if (isMoves(text)) {
            markHeadingOfMoves();
            line = {NoteKind::Solution, text.size() == 1 ? text : QString()};
        }
        line.opensParagraph = std::exchange(m_followsBlank, false);
        if (std::ssize(lines) == mostLines) // the last one matters, as a title
            lines.pop_back();
        if (opensCommentBlock(text))
            m_commentStart = lines.size();
        lines.push_back(std::move(line));
    }

    bool isMoves(const QString &text) const
    {
        const bool continuesSolution = !m_followsBlank && !m_gap.lines.empty()
                                       && m_gap.lines.back().kind == NoteKind::Solution;
        return hasOnlyMoves(text) && (continuesSolution || !looksLikeName(text));
    }

    void markHeadingOfMoves()
    {
        if (m_gap.lines.empty() || m_gap.lines.back().kind != NoteKind::Plain)
            return;
        NoteLine &heading = m_gap.lines.back();
        if (heading.opensParagraph || heading.text.contains(u"solution", Qt::CaseInsensitive))
            heading = {NoteKind::Solution, {}, heading.opensParagraph};
    }

    /// All since "Comment:" becomes one line. The keys in there are not the level's.
    void closeCommentBlock()
    {
        m_followsBlank = false;
        if (!m_commentStart)
            return;
        const auto first = m_gap.lines.begin() + static_cast<qsizetype>(*m_commentStart);
        NoteLine comment{NoteKind::Comment, {}, first->opensParagraph};
        for (const NoteLine &line : m_gap.takeFrom(first)) {
            if (line.kind != NoteKind::Solution && !canBeSokobanRow(line.text))
                comment.text += line.text + u' ';
        }
        m_gap.lines.push_back(std::move(comment));
        m_commentStart.reset();
    }

    static constexpr qsizetype mostLines = 10'000;

    Gap m_gap;
    std::optional<std::size_t> m_commentStart;
    bool m_followsBlank = false;
};

/// One more than there are boards.
std::vector<Gap> gapsAround(const std::vector<RowRun> &boards, QStringView text)
{
    std::vector<Gap> gaps;
    for (std::size_t index = 0; index <= boards.size(); ++index) {
        // Without the line ends that part it from the boards.
        const auto *begin = index > 0 ? boards[index - 1].text.end() : text.begin();
        const auto *end = index < boards.size() ? boards[index].text.begin() : text.end();
        QStringView between(begin, end);
        between = between.mid(index > 0 ? 1 : 0);
        between.chop(between.endsWith(u'\n') ? 1 : 0);
        gaps.push_back(GapParser().parse(between, index == 0));
    }
    return gaps;
}

// Giving each line to its board

/// "12", "Level 12" or "#12"
bool isLevelNumber(const QString &text)
{
    static const QRegularExpression number =
        caselessPattern(uR"(^(level|maze|puzzle|no\.?)? *#? *\d+$)"_s);
    return text.contains(number);
}

/// A solution in a paragraph of its own has its own notes, such as the solver's name, so nothing
/// after it describes the level but a title.
SokobanDescription descriptionIn(const NoteLines &lines)
{
    SokobanDescription description;
    bool isAfterSolution = false;
    for (const auto &[kind, text, opensParagraph] : lines) {
        isAfterSolution = isAfterSolution || (kind == NoteKind::Solution && opensParagraph);
        if (kind == NoteKind::Title && description.title.isEmpty())
            description.title = text;
        else if (isAfterSolution || kind == NoteKind::Solution)
            continue;
        else if (kind == NoteKind::Author && description.author.isEmpty())
            description.author = text;
        else if (kind == NoteKind::Plain || kind == NoteKind::Comment)
            description.comment.append(text);
        else
            description.details.append(text);
    }
    return description;
}

/// Whether the file has the habit of writing "Title:" and the other keys above each board. In the
/// specification they stand below.
bool hasKeysAboveBoards(std::vector<Gap> &gaps)
{
    Gap &header = gaps.front();
    if (!hasTitleKey({header.lastParagraph(), header.lines.end()}))
        return false;
    const bool firstHasTitleBelow = hasTitleKey(gaps[1].attachedLines());
    const bool lastHasTitleBelow = hasTitleKey(gaps.back().lines);
    if (header.touchesBoardBelow)
        return !firstHasTitleBelow || !lastHasTitleBelow;
    return hasTitleKey(gaps[1].lines) && !firstHasTitleBelow && !lastHasTitleBelow;
}

/// In a file with that habit, the lines of the gap that belong to the board below.
NoteLines takeKeysAbove(Gap &gap, bool isHeader)
{
    NoteLines &lines = gap.lines;
    if (isHeader)
        return gap.takeFrom(gap.lastParagraph());
    const auto title = std::ranges::find(lines, NoteKind::Title, &NoteLine::kind);
    auto first = std::ranges::find_if(lines, &NoteLine::opensParagraph);
    if (first == lines.end() || first > title)
        first = lines.begin();
    for (auto line = first; line != title; ++line) {
        if (line->kind == NoteKind::Solution)
            first = line + 1;
    }
    return gap.takeFrom(first);
}

/// Where the lines begin that head the board below: its title line, or a paragraph that opens with
/// the level's number. It is the gap's end if there are none.
NoteLines::iterator headingIn(Gap &gap)
{
    NoteLines &lines = gap.lines;
    if (lines.empty())
        return lines.end();
    const auto paragraph = gap.lastParagraph();
    if (paragraph->opensParagraph && paragraph->kind == NoteKind::Plain
        && isLevelNumber(paragraph->text))
        return paragraph;

    const auto last = std::prev(lines.end());
    const bool isAlone = lines.size() == 1;
    // The title "D" looks like a solution of one move.
    if (last->kind == NoteKind::Solution && !last->text.isEmpty() && last->opensParagraph
        && (isAlone || std::prev(last)->kind != NoteKind::Solution))
        last->kind = NoteKind::Plain;
    const bool standsApart =
        last->opensParagraph
        || (gap.touchesBoardBelow && (isAlone || std::prev(last)->kind != NoteKind::Plain));
    return last->kind == NoteKind::Plain && standsApart ? last : lines.end();
}

/// Another habit: a title on a lone line right under its board, with a blank line after it.
bool opensWithLoneLine(const Gap &gap, bool isLast)
{
    const std::span<const NoteLine> attached = gap.attachedLines();
    return attached.size() == 1 && attached.front().kind == NoteKind::Plain
           && (isLast || gap.lines.size() > 1 || !gap.touchesBoardBelow);
}

/// Takes a board's heading out of the gap above it, with its title marked as such. The heading
/// stays where it is if the board has a title below.
NoteLines takeHeading(Gap &above, bool hasTitleBelow)
{
    const auto first = headingIn(above);
    if (first == above.lines.end())
        return {};
    const bool isNumber = isLevelNumber(first->text);
    if (hasTitleBelow && !isNumber && !above.touchesBoardBelow)
        return {};
    NoteLines heading = above.takeFrom(first);
    // "; 44" may have its name in quotes on the next line.
    const auto quoted = std::ranges::find_if(heading, [](const NoteLine &line) {
        return line.kind == NoteKind::Plain && line.text.size() > 2 && line.text.startsWith(u'\'')
               && line.text.endsWith(u'\'');
    });
    if (hasTitleBelow || hasTitleKey(heading)) {
        heading.front().kind = NoteKind::Detail;
    } else if (isNumber && quoted != heading.end()) {
        *quoted = {NoteKind::Title, quoted->text.sliced(1).chopped(1)};
        heading.front().kind = NoteKind::Detail;
    } else {
        heading.front().kind = NoteKind::Title;
    }
    return heading;
}

/// The lines of each board. What is left in the first gap describes the collection.
std::vector<NoteLines> assignLines(std::vector<Gap> &gaps)
{
    const bool keysStandAbove = hasKeysAboveBoards(gaps);
    std::vector<NoteLines> assigned(gaps.size() - 1);
    // From the last board up, so that each gap has lost the next board's heading when its turn
    // comes.
    bool nextHasHeading = true;
    for (std::size_t board = assigned.size(); board-- > 0;) {
        Gap &above = gaps[board];
        Gap &below = gaps[board + 1];
        const auto heading = headingIn(above);
        const bool hasNamedHeading = heading != above.lines.end() && !isLevelNumber(heading->text);
        // Above the first board, such a line may as well name the collection.
        const bool keepsHeading = hasNamedHeading && (board > 0 || nextHasHeading);
        if (!keysStandAbove && !keepsHeading && !hasTitleKey(below.lines)
            && opensWithLoneLine(below, board + 1 == assigned.size()))
            below.lines.front().kind = NoteKind::Title;

        NoteLines &lines = assigned[board];
        if (!keysStandAbove)
            lines = takeHeading(above, hasTitleKey(below.lines));
        else
            lines = takeKeysAbove(above, board == 0);
        nextHasHeading = !lines.empty();
        above.touchesBoardBelow = above.touchesBoardBelow && lines.empty();
        lines.insert(lines.end(), below.lines.begin(), below.lines.end());
    }
    return assigned;
}

/// Without "Title:" the name is that of "Collection:" or "Set:", or else a short first line.
SokobanDescription describeCollection(NoteLines header)
{
    constexpr qsizetype longestName = 60;
    const auto named = std::ranges::find(header, NoteKind::Collection, &NoteLine::kind);
    const auto plain = std::ranges::find(header, NoteKind::Plain, &NoteLine::kind);
    if (hasTitleKey(header))
        return descriptionIn(header);
    if (named != header.end())
        *named = {NoteKind::Title, KeyLine::of(named->text).value->toString()};
    else if (plain != header.end() && plain->text.size() <= longestName
             && !plain->text.endsWith(u'.'))
        plain->kind = NoteKind::Title;
    return descriptionIn(header);
}

} // namespace

int countSokobanBoards(QStringView text, int most)
{
    return static_cast<int>(BoardFinder().find(text, most).size());
}

SokobanCollection parseSokobanText(QStringView text, int most)
{
    const std::vector<RowRun> boards = BoardFinder().find(text, most);
    if (boards.empty())
        return {};
    std::vector<Gap> gaps = gapsAround(boards, text);
    const std::vector<NoteLines> assigned = assignLines(gaps);
    SokobanCollection collection{describeCollection(std::move(gaps.front().lines))};
    for (std::size_t index = 0; index < boards.size(); ++index) {
        collection.boards.push_back(
            {boards[index].text.toString(), boards[index].line, descriptionIn(assigned[index])});
    }
    return collection;
}

} // namespace qsnake
