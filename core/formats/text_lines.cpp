#include "core/formats/text_lines.h"

#include "core/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace qsnake {

DecodedText decodeText(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decode(encoding, QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    // The decoder reports nothing when UTF-16 is cut short inside a letter.
    const bool isCut =
        !text.isValidUtf16() || (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0);
    const bool isValid = !decode.hasError() && !isCut && !text.contains(QChar::Null);
    return {std::move(text), isValid};
}

int DecodedText::firstBadLine() const
{
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (hasBadCharacters(line))
            break;
    }
    return number;
}

bool hasBadCharacters(QStringView text)
{
    return text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)
           || !text.isValidUtf16();
}

QString withoutBadCharacters(QString text)
{
    return text.remove(QChar::ReplacementCharacter).remove(QChar::Null).trimmed();
}

Problem badCharacterWarning(const DecodedText &decoded)
{
    return {ProblemCode::ImportChange,
            Text::tr("Characters that are not UTF-8 are lost, here and perhaps further down. To "
                     "keep them, save the file as UTF-8."),
            decoded.firstBadLine()};
}

QStringView withoutTrailingBlanks(QStringView line)
{
    while (!line.isEmpty() && line.back().isSpace())
        line.chop(1);
    return line;
}

std::optional<QString> headerVersion(QStringView line, QStringView kind)
{
    static const QRegularExpression pattern(uR"(^qsnake (\w+) 0*(\d+)$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (!line.trimmed().startsWith(u"qsnake", Qt::CaseInsensitive))
        return std::nullopt;
    const QString simple = line.toString().simplified();
    const QRegularExpressionMatch match = pattern.match(simple);
    if (match.captured(1).compare(kind, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    return match.captured(2);
}

KeyLine KeyLine::of(QStringView line)
{
    const auto separator =
        std::ranges::find_if(line, [](QChar letter) { return letter == u':' || letter == u'='; });
    const QStringView key = QStringView(line.begin(), separator).trimmed();
    if (separator == line.end())
        return {key};
    return {key, QStringView(separator + 1, line.end()).trimmed()};
}

QString keyLineText(const QString &key, QString value)
{
    for (const QChar unreadable : {u'\n', u'\r', u'\0'})
        value.replace(unreadable, u' ');
    return (key + u": "_s + value.trimmed()).trimmed() + u'\n';
}

bool isCommentLine(QStringView line)
{
    return line.trimmed().startsWith(u';');
}

void appendNote(QStringList &notes, QStringView line)
{
    if (isCommentLine(line)) {
        const QStringView note = line.trimmed().sliced(1);
        notes.append(note.sliced(note.startsWith(u' ') ? 1 : 0).toString());
    } else if (!line.trimmed().startsWith(u"```")) {
        const QString text = line.toString().remove(u"```"_s);
        if (const QStringView note = withoutTrailingBlanks(text); !note.isEmpty())
            notes.append(note.toString());
    }
}

QString notesText(const QStringList &notes)
{
    QString text;
    for (QString note : notes) {
        note.replace(u'\r', u' ').replace(u'\0', u' ');
        for (const QStringView typed : QStringView(note).tokenize(u'\n')) {
            const QStringView line = withoutTrailingBlanks(typed);
            text.append(line.isEmpty() || line.startsWith(u';') ? u";"_s : u"; "_s);
            text.append(line).append(u'\n');
        }
    }
    return text;
}

} // namespace qsnake
