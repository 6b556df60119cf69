#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace qsnake {

/// A file's text, with LF for every line end.
struct DecodedText
{
    QString text;
    bool isSound = true; ///< The bytes were UTF-8, or UTF-16 with a BOM.

    QList<QStringView> lines() const & { return QStringView(text).split(u'\n'); }
};

DecodedText decodeText(const QByteArray &bytes);

/// Whether this part of a text that is not sound shows the damage.
bool isGarbled(QStringView text);

/// The version in a line such as "qsnake level 1", which may be typed in any case and spacing.
std::optional<QString> headerVersion(QStringView line, QStringView kind);

/// A line of the form "key: value" or "key = value", both trimmed.
struct KeyLine
{
    QStringView key;
    std::optional<QStringView> value; ///< Nothing if there is no separator.

    static KeyLine of(QStringView line);
};

/// "key: value" and its line end, with any line ends in the value made blanks.
QString keyLineText(const QString &key, QString value);

} // namespace qsnake
