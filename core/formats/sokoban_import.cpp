#include "core/formats/sokoban_import.h"

#include "core/formats/level_writer.h"
#include "core/formats/sokoban_text.h"
#include "core/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace qsnake {
namespace {

// QXmlStreamReader has no limits of its own. It keeps every open element, reads their text by
// recursion, and compares each attribute of a tag with every other.
constexpr int mostSlcDepth = 64;
constexpr int mostSlcAttributes = 64;

/// Counts an element that has just begun or ended.
void trackDepth(QXmlStreamReader &xml, int &depth)
{
    depth += int{xml.isStartElement()} - int{xml.isEndElement()};
    if (depth > mostSlcDepth)
        xml.raiseError(Text::tr("Its elements are nested too deeply."));
}

std::optional<int> lineWithTooManyAttributes(const QString &text)
{
    static const QRegularExpression crowded(
        uR"(<[^\s<>]++(?:\s*+[^\s=<>]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')){%1})"_s.arg(
            mostSlcAttributes + 1));
    const qsizetype offset = text.indexOf(crowded);
    if (offset < 0)
        return std::nullopt;
    return static_cast<int>(QStringView(text).first(offset).count(u'\n') + 1);
}

QString badXmlText(const QString &cause)
{
    //: %1 is a sentence.
    return Text::tr("The XML cannot be read from here on. %1").arg(cause);
}

QString slcAttribute(const QXmlStreamReader &xml, QLatin1StringView name)
{
    return withoutBadCharacters(xml.attributes().value(name).toString()).simplified();
}

/// Reads to the end of the present element. The text includes that of any elements inside it.
QString slcText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd(); trackDepth(xml, depth)) {
        xml.readNext();
        if (xml.isCharacters() || xml.isEntityReference())
            text += xml.text();
    }
    return withoutBadCharacters(text).simplified();
}

SokobanBoard parseSlcLevel(QXmlStreamReader &xml)
{
    SokobanBoard board{
        .line = static_cast<int>(xml.lineNumber()) + 1,
        .description = {slcAttribute(xml, "Id"_L1), slcAttribute(xml, "Copyright"_L1)}};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"L")
            board.rows += xml.readElementText() + u'\n';
        else
            slcText(xml);
    }
    board.rows.chop(1);
    return board;
}

SokobanCollection parseSlc(QXmlStreamReader &xml, int most)
{
    SokobanCollection collection;
    SokobanDescription &description = collection.description;
    int depth = 0;
    while (!xml.atEnd() && std::ssize(collection.boards) < most) {
        xml.readNext();
        // Entities could make a small file's text thousands of times as large.
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            xml.raiseError(Text::tr("It declares entities."));
        trackDepth(xml, depth);
        if (!xml.isStartElement())
            continue;
        const QString name = xml.name().toString();
        if (name == u"Title")
            description.title = slcText(xml);
        else if (name == u"Description")
            description.comment = {slcText(xml)};
        else if (name == u"Email" || name == u"Url")
            description.details.append(name + u": "_s + slcText(xml));
        else if (name == u"LevelCollection")
            description.author = slcAttribute(xml, "Copyright"_L1);
        else if (name == u"Level") {
            if (SokobanBoard board = parseSlcLevel(xml); !xml.hasError())
                collection.boards.push_back(std::move(board));
        }
        depth -= int{xml.isEndElement()}; // it was read whole
    }
    if (xml.hasError()) {
        const bool isCut = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        collection.problems = {{isCut ? ProblemCode::CutShort : ProblemCode::BadLine,
                                badXmlText(xml.errorString()), static_cast<int>(xml.lineNumber())}};
    }
    return collection;
}

/// The first `most` boards of a file in either format.
SokobanCollection parseCollection(const QByteArray &bytes, const DecodedText &decoded, int most)
{
    SokobanCollection collection;
    if (isSlc(decoded.text)) {
        if (const std::optional<int> line = lineWithTooManyAttributes(decoded.text)) {
            return {.problems = {{ProblemCode::BadLine,
                                  badXmlText(Text::tr("A tag has too many attributes.")), line}}};
        }
        QXmlStreamReader asDeclared(bytes);
        collection = parseSlc(asDeclared, most);
        if (collection.problems.empty())
            return collection;
        // A byte that its encoding does not allow costs only that character.
        QXmlStreamReader asDecoded(decoded.text.trimmed());
        collection = parseSlc(asDecoded, most);
    } else {
        collection = parseSokobanText(decoded.text, most);
    }
    if (!decoded.isValid)
        collection.problems.push_back(badCharacterWarning(decoded));
    return collection;
}

/// A file with one level has no collection to describe, so all that it says is about the level.
LevelReading readOnlyBoard(SokobanCollection collection)
{
    if (collection.boards.size() > 1) {
        return LevelReading::failure({ProblemCode::NotALevel,
                                      Text::tr("This is a pack, not a single level."),
                                      collection.boards[1].line});
    }
    if (hasErrors(collection.problems))
        return {.problems = collection.problems, .format = LevelFormat::Sokoban};
    if (collection.boards.empty())
        return LevelReading::failure({ProblemCode::NoMap, Text::tr("The map has no rows."), 1});

    auto &[title, author, comment, details] = collection.boards.front().description;
    const SokobanDescription &file = collection.description;
    if (title.isEmpty())
        title = file.title;
    else if (!file.title.isEmpty())
        details.prepend(u"Collection: "_s + file.title);
    author = author.isEmpty() ? file.author : author;
    comment = file.comment + comment;
    details = file.details + details;
    LevelReading reading = readSokobanBoard(collection.boards.front());
    reading.problems.insert(reading.problems.end(), collection.problems.begin(),
                            collection.problems.end());
    return reading;
}

} // namespace

bool isSlc(QStringView text)
{
    return text.trimmed().startsWith(u'<') && text.contains(u"<SokobanLevels");
}

bool hasSeveralSokobanLevels(const QByteArray &bytes, const DecodedText &decoded)
{
    return isSlc(decoded.text) ? parseCollection(bytes, decoded, 2).boards.size() > 1
                               : countSokobanBoards(decoded.text, 2) > 1;
}

std::optional<LevelReading> importSokoban(const QList<QStringView> &lines)
{
    QString text;
    for (const QStringView line : lines)
        text.append(line).append(u'\n');
    SokobanCollection collection = parseSokobanText(text, 2);
    if (collection.boards.empty())
        return std::nullopt;
    return readOnlyBoard(std::move(collection));
}

LevelReading importSlc(const QByteArray &bytes, const DecodedText &decoded)
{
    return readOnlyBoard(parseCollection(bytes, decoded, 2));
}

LevelPack importSokobanPack(const QByteArray &bytes, const DecodedText &decoded)
{
    const auto [description, boards, problems] =
        parseCollection(bytes, decoded, limits::maxPackLevels + 1);
    qint64 size = 0;
    for (const SokobanBoard &board : boards) {
        size += convertedSize(board);
        if (size > 2 * limits::maxPackBytes) {
            return {
                .problems = {
                    {ProblemCode::TooLarge,
                     Text::tr(
                         "Written out, these levels are larger than a pack may be (16 MiB).")}}};
        }
    }

    LevelPack pack{.name = description.title,
                   .author = description.author,
                   .comment = description.comment.join(u' ').simplified(),
                   .notes = description.details,
                   .problems = problems};
    for (const SokobanBoard &board : boards) {
        if (pack.size() == limits::maxPackLevels) {
            pack.problems.push_back(tooManyLevelsProblem(board.line));
            break;
        }
        const LevelReading reading = readSokobanBoard(board);
        PackLevel level{.line = board.line, .format = LevelFormat::Sokoban};
        if (reading.level)
            level.text = writeLevel(*reading.level);
        else
            level.fault = reading.problems.front();
        pack.levels.push_back(std::move(level));
    }
    return pack;
}

} // namespace qsnake
