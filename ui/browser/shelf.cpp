#include "ui/browser/shelf.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {

QList<Shelf> listShelves(LevelIndex &levels, const UserFolders &folders, const QString &guestPack)
{
    QList<Shelf> shelves;
    const auto addPack = [&shelves](const SharedPack &pack, bool isOwn) {
        shelves.append({pack->path, excerpt(shownName(*pack), 200), pack, isOwn});
    };
    for (const SharedPack &world : campaignPacks())
        addPack(world, false);
    for (const SharedPack &puzzles : puzzlePacks())
        addPack(puzzles, false);
    shelves.append({u":/levels/classic"_s, Text::tr("Classics")});
    shelves.append({u":/levels/arenas"_s, Text::tr("Arenas")});
    shelves.append({folders.levelsFolder(), Text::tr("My Levels"), nullptr, true});
    for (const SharedPack &pack : levels.ownPacks())
        addPack(pack, !pack->isImported()); // qsnake never writes Sokoban files
    if (QFileInfo(guestPack).isFile() && std::ranges::count(shelves, guestPack, &Shelf::id) == 0)
        addPack(levels.pack(guestPack), false); // it may be a friend's only copy
    return shelves;
}

} // namespace qsnake
