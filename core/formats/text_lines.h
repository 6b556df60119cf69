#pragma once

#include "core/board/problem.h"

#include <QStringList>

namespace qsnake {

// The lines that level files are made of, whatever their format.

/// A file's text, with LF for every line end.
struct DecodedText
{
    QString text;        ///< With U+FFFD in place of each byte that could not be decoded.
    bool isValid = true; ///< The bytes were UTF-8, or UTF-16 with a BOM, and held no null.

    QList<QStringView> lines() const & { return QStringView(text).split(u'\n'); }
    int firstBadLine() const;
};

DecodedText decodeText(const QByteArray &bytes);

/// Finds the damage in a text that is not valid.
bool hasBadCharacters(QStringView text);
QString withoutBadCharacters(QString text);

/// For a format that is only imported, where such damage costs no more than those characters.
Problem badCharacterWarning(const DecodedText &decoded);

QStringView withoutTrailingBlanks(QStringView line);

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

bool isCommentLine(QStringView line);

/// Keeps a comment, or a line that is no part of the level, as a note. Blank lines and a chat's
/// code fences are left out.
void appendNote(QStringList &notes, QStringView line);

/// The notes as comment lines.
QString notesText(const QStringList &notes);

} // namespace qsnake
