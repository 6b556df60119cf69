#pragma once

#include "core/formats/pack_text.h"

#include <memory>

namespace qsnake {

inline constexpr QLatin1StringView packSuffix(".snakepack");

/// Where a level is: a file of its own, or a place in a pack. As text, which is what the windows
/// pass round and remember as its path, that is "FILE" or "FILE#NUMBER".
struct LevelAddress
{
    QString file;
    int number = 0; ///< From 1, or 0 for the whole file.

    /// A campaign level's path that the first release stored gives that level's present address.
    static LevelAddress parse(const QString &path);
    QString toString() const;
};

struct PackFile : LevelPack
{
    QString path;

    /// Numbers count from 1.
    LevelReading read(int number) const;
    QString pathOf(int number) const { return LevelAddress{path, number}.toString(); }

    /// One line for each of the pack's own errors, or for its having no level.
    QString errorText() const;
};

using SharedPack = std::shared_ptr<const PackFile>;

/// By its name, or else by what it holds.
bool isPackFile(const QString &path);

/// A file that cannot be opened comes back as a pack with that problem.
PackFile loadPack(const QString &path);

/// The campaign's worlds, in the order of play.
const std::vector<SharedPack> &campaignPacks();

const std::vector<SharedPack> &puzzlePacks();

/// The campaign level that the first release knew by this name, such as "two-doors".
std::optional<LevelAddress> campaignLevelByOldName(const QString &oldName);

} // namespace qsnake
