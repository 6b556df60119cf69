#include "core/formats/pack_text.h"

#include "core/formats/snakefall_import.h"
#include "core/formats/snakefall_text.h"
#include "core/formats/sokoban_import.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

namespace qsnake {
namespace {

bool isPackEnd(QStringView line)
{
    line = line.trimmed();
    return line.startsWith(u"qsnake", Qt::CaseInsensitive)
           && line.toString().remove(u'`').simplified().toLower() == u"qsnake end";
}

/// A chat's code fence may share the header's line.
std::optional<QString> packVersionIn(QStringView line)
{
    return headerVersion(line.sliced(line.lastIndexOf(u'`') + 1), u"pack");
}

Problem notUtf8Problem(int line)
{
    return {ProblemCode::BadEncoding, Text::tr("This is not UTF-8 text. Save the file as UTF-8."),
            line};
}

Problem packTooLargeProblem(int line)
{
    return {ProblemCode::TooLarge,
            Text::tr("The file is larger than a pack may be (16 MiB). The rest is left out."),
            line};
}

/// Cuts a `.snakepack` into its own keys and notes, and the texts of its levels. Every line ends up
/// in one of those, or else there is an error, which keeps the pack from being written.
class PackParser
{
public:
    /// Gives nothing if there is no pack header. `isClipped` says that the file goes on.
    std::optional<LevelPack> parse(const DecodedText &decoded, bool isClipped) &&
    {
        m_isValid = decoded.isValid;
        for (const QStringView line : QStringView(decoded.text).tokenize(u'\n')) {
            ++m_line;
            takeLine(line);
            if (m_section == Section::Refused)
                break;
            trackLeadingComments(line);
        }
        if (m_section == Section::AboveHeader)
            return std::nullopt;
        finishLevel();
        if (isClipped && m_section != Section::Refused)
            markCut(packTooLargeProblem(m_line));
        else if (m_section != Section::Refused)
            checkCount();
        return std::move(m_pack);
    }

private:
    enum class Section : std::uint8_t { AboveHeader, Keys, Level, AfterEnd, Refused };

    /// Comments that follow a blank line. If a level's header comes next, they are that level's.
    struct LeadingComments
    {
        const QChar *begin;
        int line;
        qsizetype notesBefore;
    };

    static constexpr int mostProblems = 100;
    static constexpr int mostOwnLines = 100'000;

    void takeLine(QStringView line)
    {
        if (m_section == Section::AboveHeader) {
            takeLineAboveHeader(line);
        } else if (isPackEnd(line)) {
            finishLevel();
            m_section = Section::AfterEnd;
            m_levelsBeforeEnd = m_levelsBeforeEnd.value_or(m_pack.size());
            m_isInMessage = line.contains(u'`');
        } else if (headerVersion(line, u"level")) {
            beginLevel(line);
        } else if (headerVersion(line, u"pack")) {
            refuse({ProblemCode::TooMany,
                    Text::tr("A second pack begins here, and is left out. Give it a file of its "
                             "own."),
                    m_line});
        } else {
            takeOrdinaryLine(line);
        }
    }

    void takeOrdinaryLine(QStringView line)
    {
        if (m_section == Section::Level)
            m_levelText = QStringView(m_levelText.begin(), line.end());
        else if (!admitOwnLine(line))
            return;
        else if (isCommentLine(line))
            appendNote(m_pack.notes, line);
        else if (m_section == Section::AfterEnd)
            takeLineAfterEnd(line);
        else if (!line.trimmed().startsWith(u"```"))
            takeKey(line.trimmed());
    }

    void takeLineAboveHeader(QStringView line)
    {
        const std::optional<QString> version = packVersionIn(line);
        if (!version) {
            if (headerVersion(line, u"level"))
                add(ProblemCode::BadLine, Text::tr("This level stands above “qsnake pack 1”, and "
                                                   "is left out. Move it into the pack."));
            if (admitOwnLine(line))
                appendNote(m_pack.notes, line);
        } else if (version == u"1") {
            appendNote(m_pack.notes, line.first(line.lastIndexOf(u'`') + 1));
            m_section = Section::Keys;
        } else {
            refuse({ProblemCode::NewerVersion,
                    Text::tr("This pack is in format %1, which this qsnake cannot read.")
                        .arg(excerpt(*version)),
                    m_line});
        }
    }

    /// Past a closing code fence, text is just the rest of a chat message.
    void takeLineAfterEnd(QStringView line)
    {
        m_isInMessage = m_isInMessage || line.contains(u"```");
        if (!m_isInMessage && !std::exchange(m_hasWarnedAfterEnd, true)) {
            add(ProblemCode::SkippedText,
                Text::tr("“%1” stands after “qsnake end” and is no level. It is kept as a comment.")
                    .arg(excerpt(line.trimmed())));
        }
        appendNote(m_pack.notes, line);
    }

    /// Whether there is something to keep in a line that belongs to no level.
    bool admitOwnLine(QStringView line)
    {
        if (line.trimmed().isEmpty())
            return false;
        if (++m_ownLines == mostOwnLines + 1) {
            add(ProblemCode::TooLarge,
                Text::tr("A pack has at most %L1 lines outside its levels.").arg(mostOwnLines));
        }
        if (m_ownLines > mostOwnLines)
            return false;
        if (m_isValid || !hasBadCharacters(line))
            return true;
        add(ProblemCode::BadEncoding, notUtf8Problem(m_line).message);
        return false;
    }

    void takeKey(QStringView line)
    {
        const auto [spelledKey, value] = KeyLine::of(line);
        const QString key = spelledKey.toString().toLower();
        QString *const text = key == u"name"      ? &m_pack.name
                              : key == u"author"  ? &m_pack.author
                              : key == u"comment" ? &m_pack.comment
                                                  : nullptr;
        if (!value || key.isEmpty()) {
            add(ProblemCode::BadLine,
                Text::tr("“%1” is not of the form “key: value”.").arg(excerpt(line)));
        } else if (text) {
            if (!text->isEmpty()) {
                appendNote(m_pack.notes, keyLineText(key, *text));
                add(ProblemCode::RepeatedKey,
                    Text::tr("“%1” is given more than once. The last one counts.").arg(key));
            }
            *text = value->toString();
        } else if (key == u"levels") {
            bool isNumber = false;
            m_count = value->toInt(&isNumber);
            m_countLine = m_line;
            if (!isNumber)
                add(ProblemCode::BadValue,
                    Text::tr("“levels” takes the number of levels, in digits alone."));
        } else {
            m_pack.unknownKeys.push_back({spelledKey.toString(), value->toString()});
            add(ProblemCode::UnknownKey,
                Text::tr("“%1” is not a key that qsnake knows. It is kept, but does nothing.")
                    .arg(excerpt(spelledKey)));
        }
    }

    void trackLeadingComments(QStringView line)
    {
        if (!isCommentLine(line)) {
            m_leadingComments.reset();
            m_notesBefore = m_pack.notes.size();
        } else if (m_followsBlank) {
            m_leadingComments = LeadingComments{line.begin(), m_line, m_notesBefore};
        }
        m_followsBlank = line.trimmed().isEmpty();
    }

    void beginLevel(QStringView header)
    {
        const LeadingComments first = m_leadingComments.value_or(
            LeadingComments{header.begin(), m_line, m_pack.notes.size()});
        m_pack.notes.resize(first.notesBefore);
        if (m_section == Section::Level)
            m_levelText = QStringView(m_levelText.begin(), first.begin);
        finishLevel();
        if (m_pack.size() == limits::maxPackLevels) {
            refuse(tooManyLevelsProblem(m_line));
            return;
        }
        m_section = Section::Level;
        m_pack.levels.push_back({.line = first.line});
        m_levelText = QStringView(first.begin, header.end());
    }

    void finishLevel()
    {
        if (m_levelText.isEmpty())
            return;
        PackLevel &level = m_pack.levels.back();
        if (!m_isValid && hasBadCharacters(m_levelText))
            level.fault = notUtf8Problem(level.line);
        // Only empty lines go: a line of blanks may be a mistake that the level's reader reports.
        while (m_levelText.endsWith(u'\n'))
            m_levelText.chop(1);
        level.text = std::exchange(m_levelText, {}).toUtf8() + '\n';
    }

    /// A level that was added after "qsnake end" is not in the count.
    void checkCount()
    {
        if (m_count && !m_levelsBeforeEnd) {
            markCut({ProblemCode::CutShort,
                     Text::tr("The pack was cut short, and has only %1 of its %n level(s) whole. "
                              "Copy it again, down to the line “qsnake end”.",
                              nullptr, *m_count)
                         .arg(std::max(m_pack.size() - 1, 0)),
                     m_line});
        } else if (m_count && m_count != m_levelsBeforeEnd && m_count != m_pack.size()) {
            m_pack.problems.push_back(
                {ProblemCode::CutShort,
                 Text::tr("The pack should have %n level(s), but has %1.", nullptr, *m_count)
                     .arg(*m_levelsBeforeEnd),
                 m_countLine});
        }
    }

    /// The last level may have lost rows of its map, and would still look like a level.
    void markCut(const Problem &cut)
    {
        m_pack.problems.push_back(cut);
        if (m_section == Section::Level)
            m_pack.levels.back().fault = cut;
    }

    /// Past the limit only a first error is added, so that the pack still counts as damaged.
    void add(ProblemCode code, const QString &message)
    {
        const Problem problem{code, message, m_line};
        const bool isFirstError =
            problem.severity() == Severity::Error && !std::exchange(m_hasError, true);
        if (std::ssize(m_pack.problems) < mostProblems || isFirstError)
            m_pack.problems.push_back(problem);
    }

    void refuse(const Problem &problem)
    {
        m_pack.problems.push_back(problem);
        m_section = Section::Refused;
    }

    LevelPack m_pack;
    Section m_section = Section::AboveHeader;
    QStringView m_levelText; ///< Of the last level, so far.
    std::optional<LeadingComments> m_leadingComments;
    std::optional<int> m_count; ///< What "levels:" says.
    std::optional<int> m_levelsBeforeEnd;
    qsizetype m_notesBefore = 0;
    int m_countLine = 0;
    int m_line = 0;
    int m_ownLines = 0;
    bool m_isValid = true;
    bool m_followsBlank = false;
    bool m_isInMessage = false;
    bool m_hasWarnedAfterEnd = false;
    bool m_hasError = false;
};

/// The first header decides. Without one, it takes several levels of Snakefall or Sokoban.
bool isPackText(const QByteArray &bytes, const DecodedText &decoded)
{
    for (const QStringView line : QStringView(decoded.text).tokenize(u'\n')) {
        if (packVersionIn(line))
            return true;
        if (headerVersion(line, u"level"))
            return false;
    }
    const std::size_t links = findSnakefallLinks(decoded.text).size();
    return links > 0 ? links > 1 : hasSeveralSokobanLevels(bytes, decoded);
}

LevelPack parseAnyPack(const QByteArray &bytes)
{
    const DecodedText decoded = decodeText(bytes.left(limits::maxPackBytes));
    const bool isClipped = bytes.size() > limits::maxPackBytes;
    if (std::optional<LevelPack> pack = PackParser().parse(decoded, isClipped))
        return *std::move(pack);
    if (!isPackText(bytes, decoded)) {
        return {.problems = {{ProblemCode::NotALevel,
                              Text::tr("This is not a pack: the line “qsnake pack 1” is missing."),
                              1}}};
    }
    if (isClipped) {
        return {.problems = {{ProblemCode::TooLarge,
                              Text::tr("The file is larger than a pack may be (16 MiB).")}}};
    }
    if (std::optional<LevelPack> pack = importSnakefallPack(decoded.text))
        return *std::move(pack);
    return importSokobanPack(bytes, decoded);
}

} // namespace

LevelReading PackLevel::read(int number) const
{
    if (fault)
        return LevelReading::failure(*fault);
    LevelReading reading = readLevel(text, QString::number(number));
    for (Problem &problem : reading.problems)
        problem.line = format == LevelFormat::Snake ? problem.line.value_or(1) + line - 1 : line;
    reading.format = format;
    return reading;
}

bool holdsPack(const QByteArray &bytes)
{
    return isPackText(bytes, decodeText(bytes));
}

LevelPack readPack(const QByteArray &bytes, const QString &fallbackName)
{
    LevelPack pack = parseAnyPack(bytes);
    if (pack.name.isEmpty())
        pack.name = fallbackName.simplified();
    return pack;
}

Result<QByteArray> writePack(const LevelPack &pack)
{
    if (hasErrors(pack.problems) || std::ranges::any_of(pack.levels, [](const PackLevel &level) {
            return level.fault.has_value();
        }))
        return Error{Text::tr("The pack is damaged, so it is left as it is")};

    QString head = u"qsnake pack 1\n"_s + notesText(pack.notes) + keyLineText(u"name"_s, pack.name);
    if (!pack.author.trimmed().isEmpty())
        head += keyLineText(u"author"_s, pack.author);
    if (!pack.comment.trimmed().isEmpty())
        head += keyLineText(u"comment"_s, pack.comment);
    for (const auto &[key, value] : pack.unknownKeys)
        head += keyLineText(key, value);
    QByteArray bytes = (head + keyLineText(u"levels"_s, QString::number(pack.size()))).toUtf8();
    for (const PackLevel &level : pack.levels)
        bytes += '\n' + level.text;
    bytes += "\nqsnake end\n";
    if (pack.size() > limits::maxPackLevels || bytes.size() > limits::maxPackBytes) {
        return Error{Text::tr("It would be larger than a pack may be (%L1 levels, or 16 MiB)")
                         .arg(limits::maxPackLevels)};
    }
    return bytes;
}

Problem tooManyLevelsProblem(int line)
{
    return {
        ProblemCode::TooMany,
        Text::tr("A pack has at most %L1 levels. The rest is left out.").arg(limits::maxPackLevels),
        line};
}

} // namespace qsnake
