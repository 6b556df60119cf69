#include "core/formats/sokoban_import.h"

#include "core/formats/level_writer.h"
#include "core/formats/sokoban_text.h"
#include "core/text.h"

#include <QXmlStreamReader>

namespace qsnake {
namespace {

QString slcAttribute(const QXmlStreamReader &xml, QLatin1StringView name)
{
    return withoutBadCharacters(xml.attributes().value(name).toString()).simplified();
}

QString slcText(QXmlStreamReader &xml)
{
    return withoutBadCharacters(xml.readElementText(QXmlStreamReader::IncludeChildElements))
        .simplified();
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
            xml.skipCurrentElement();
    }
    board.rows.chop(1);
    return board;
}

SokobanCollection parseSlc(QXmlStreamReader &xml, int most)
{
    SokobanCollection collection;
    SokobanDescription &description = collection.description;
    while (!xml.atEnd() && std::ssize(collection.boards) < most) {
        xml.readNext();
        // Entities could make a small file's text thousands of times as large.
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            xml.raiseError(Text::tr("It declares entities."));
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
    }
    if (xml.hasError()) {
        const bool isCut = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        collection.problems = {
            {isCut ? ProblemCode::CutShort : ProblemCode::BadLine,
             //: %1 is a sentence.
             Text::tr("The XML cannot be read from here on. %1").arg(xml.errorString()),
             static_cast<int>(xml.lineNumber())}};
    }
    return collection;
}

/// The first `most` boards of a file in either format.
SokobanCollection parseCollection(const QByteArray &bytes, const DecodedText &decoded, int most)
{
    SokobanCollection collection;
    if (isSlc(decoded.text)) {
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
            return {.problems = {{ProblemCode::TooLarge,
                                  Text::tr("The file is larger than a pack may be (16 MiB).")}}};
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
