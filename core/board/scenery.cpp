#include "core/board/scenery.h"

#include <QDir>

namespace qsnake {

const QStringList &sceneryIds()
{
    static const QStringList ids =
        QDir(QStringLiteral(":/sceneries")).entryList().replaceInStrings(u".json", u"");
    return ids;
}

} // namespace qsnake
