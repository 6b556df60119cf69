#pragma once

#include <QCoreApplication>

namespace qsnake {

using namespace Qt::StringLiterals;

/// The translation context of code that is not part of a QObject: `Text::tr("…")`.
class Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// The beginning of a user's text, short enough to quote in a message.
inline QString excerpt(QStringView text, qsizetype longest = 40)
{
    if (text.size() <= longest)
        return text.toString();
    return text.first(text[longest].isLowSurrogate() ? longest - 1 : longest).toString() + u'…';
}

} // namespace qsnake
