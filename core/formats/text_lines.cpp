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
    const bool isSound = !decode.hasError() && !isCut && !text.contains(QChar::Null);
    return {std::move(text), isSound};
}

bool isGarbled(QStringView text)
{
    return text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)
           || !text.isValidUtf16();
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

} // namespace qsnake
