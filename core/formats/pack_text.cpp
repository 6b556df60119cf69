#include "core/formats/pack_text.h"

#include "core/formats/sokoban_import.h"
#include "core/formats/text_lines.h"
#include "core/text.h"

#include <QMap>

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

Problem garbledProblem(std::optional<int> line)
{
    return {ProblemCode::BadEncoding, Text::tr("This is not UTF-8 text. Save the file as UTF-8."),
            line};
}

class PackParser
{
public:
    LevelPack parse(const DecodedText &decoded, bool isClipped) &&
    {
        m_isSound = decoded.isSound;
        for (const QStringView line : QStringView(decoded.text).tokenize(u'\n')) {
            ++m_line;
            if (!takeLine(line))
                break;
        }
        if (!m_hasHeader) {
            add(ProblemCode::NotALevel,
                Text::tr("This is not a pack: the line “qsnake pack 1” is missing."), 1);
            return std::move(m_pack);
        }
        finishLevel();
        checkIsWhole(isClipped);
        return std::move(m_pack);
    }

private:
    /// Returns false if nothing more is to be read.
    bool takeLine(QStringView line)
    {
        if (!m_hasHeader)
            return seekHeader(line);
        if (isPackEnd(line)) {
            m_hasEnded = true;
            return false;
        }
        if (headerVersion(line, u"level")) {
            finishLevel();
            if (m_pack.size() == limits::maxPackLevels) {
                add(ProblemCode::TooMany,
                    Text::tr("A pack has at most %L1 levels. The rest is left out.")
                        .arg(limits::maxPackLevels),
                    m_line);
                m_count.reset();
                return false;
            }
            m_pack.levels.push_back({.line = m_line});
            m_levelText = line;
        } else if (!m_pack.levels.empty()) {
            m_levelText = QStringView(m_levelText.begin(), line.end());
        } else {
            takeKey(line.trimmed());
        }
        return true;
    }

    bool seekHeader(QStringView line)
    {
        const std::optional<QString> version = packVersionIn(line);
        m_hasHeader = version.has_value();
        if (!version || version == u"1")
            return true;
        add(ProblemCode::NewerVersion,
            Text::tr("This pack is in format %1, which this qsnake cannot read.")
                .arg(excerpt(*version)),
            m_line);
        return false;
    }

    void takeKey(QStringView line)
    {
        constexpr std::size_t mostProblems = 100;
        if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u"```")
            || m_pack.problems.size() >= mostProblems)
            return;
        const auto [spelledKey, value] = KeyLine::of(line);
        const QString key = spelledKey.toString().toLower();
        const QMap<QString, QString *> texts{{u"name"_s, &m_pack.name},
                                             {u"author"_s, &m_pack.author},
                                             {u"comment"_s, &m_pack.comment}};
        if (!m_isSound && isGarbled(line)) {
            m_pack.problems.push_back(garbledProblem(m_line));
        } else if (!value || key.isEmpty()) {
            add(ProblemCode::BadLine,
                Text::tr("“%1” is not of the form “key: value”.").arg(excerpt(line)), m_line);
        } else if (texts.contains(key)) {
            *texts[key] = value->toString();
        } else if (key == u"levels") {
            bool isNumber = false;
            m_count = value->toInt(&isNumber);
            m_countLine = m_line;
            if (!isNumber)
                add(ProblemCode::BadValue,
                    Text::tr("“levels” takes the number of levels, in digits alone."), m_line);
        } else {
            m_pack.unknownKeys.push_back({spelledKey.toString(), value->toString()});
            add(ProblemCode::UnknownKey,
                Text::tr("“%1” is not a key that qsnake knows. It is kept, but does nothing.")
                    .arg(excerpt(spelledKey)),
                m_line);
        }
    }

    void finishLevel()
    {
        if (m_levelText.isEmpty())
            return;
        PackLevel &level = m_pack.levels.back();
        if (!m_isSound && isGarbled(m_levelText))
            level.fault = garbledProblem(level.line);
        // Blanks may be the cause of a message, so only empty lines go.
        while (m_levelText.endsWith(u'\n'))
            m_levelText.chop(1);
        level.text = std::exchange(m_levelText, {}).toUtf8() + '\n';
    }

    void checkIsWhole(bool isClipped)
    {
        if (!m_hasEnded && (isClipped || m_count)) {
            const Problem cut =
                isClipped
                    ? Problem{ProblemCode::TooLarge,
                              Text::tr("The file is larger than a pack may be (16 MiB). The rest "
                                       "is left out."),
                              m_line}
                    : Problem{ProblemCode::CutShort,
                              Text::tr("The pack was cut short, and has only %1 of its %n level(s) "
                                       "whole. Copy it again, down to the line “qsnake end”.",
                                       nullptr, *m_count)
                                  .arg(std::max(m_pack.size() - 1, 0)),
                              m_line};
            m_pack.problems.push_back(cut);
            // Its map may have lost rows, and would still look like a level.
            if (!m_pack.levels.empty())
                m_pack.levels.back().fault = cut;
        } else if (m_count && m_count != m_pack.size()) {
            add(ProblemCode::CutShort,
                Text::tr("The pack should have %n level(s), but has %1.", nullptr, *m_count)
                    .arg(m_pack.size()),
                m_countLine);
        }
    }

    void add(ProblemCode code, const QString &message, int line)
    {
        m_pack.problems.push_back({code, message, line});
    }

    LevelPack m_pack;
    QStringView m_levelText; ///< Of the last level, so far.
    std::optional<int> m_count;
    int m_countLine = 0;
    int m_line = 0;
    bool m_isSound = true;
    bool m_hasHeader = false;
    bool m_hasEnded = false;
};

bool isAnyHeader(QStringView line)
{
    return packVersionIn(line) || headerVersion(line, u"level");
}

LevelPack importedPack(const DecodedText &decoded, bool isClipped)
{
    if (isClipped || decoded.text.size() > 2 * limits::maxLevelBytes)
        return {.problems = {
                    {ProblemCode::TooLarge,
                     Text::tr("The file is larger than a set of Sokoban levels may be (2 MiB).")}}};
    if (!decoded.isSound)
        return {.problems = {garbledProblem(std::nullopt)}};
    return importSokobanPack(decoded.lines());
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
    const DecodedText opening = decodeText(bytes.left(packOpeningBytes));
    const QList<QStringView> lines = opening.lines();
    const auto header = std::ranges::find_if(lines, isAnyHeader);
    return header == lines.end() ? countSokobanGrids(lines) > 1
                                 : packVersionIn(*header).has_value();
}

LevelPack readPack(const QByteArray &bytes, const QString &fallbackName)
{
    const DecodedText decoded = decodeText(bytes.left(limits::maxPackBytes));
    const bool isClipped = bytes.size() > limits::maxPackBytes;
    LevelPack pack = PackParser().parse(decoded, isClipped);
    const bool hasNoHeader =
        !pack.problems.empty() && pack.problems.front().code == ProblemCode::NotALevel;
    if (hasNoHeader && holdsPack(bytes))
        pack = importedPack(decoded, isClipped);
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

    QString head = u"qsnake pack 1\n"_s + keyLineText(u"name"_s, pack.name);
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
    if (pack.size() > limits::maxPackLevels || bytes.size() > limits::maxPackBytes)
        return Error{Text::tr("It would be larger than a pack may be (1,000 levels, or 16 MiB)")};
    return bytes;
}

} // namespace qsnake
