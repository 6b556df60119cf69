#pragma once

#include "core/board/grid.h"
#include "core/board/ground.h"
#include "core/board/pieces.h"
#include "core/rules/foods.h"

#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace qsnake {

namespace limits {
inline constexpr int minSide = 4;
inline constexpr int maxSide = 256;
inline constexpr int maxGoal = 65'536;
inline constexpr int maxPar = 10'000'000;
inline constexpr int maxStartLength = 65'536;
inline constexpr int maxStarts = 6;
inline constexpr int maxPlacedFoods = 1'000;
inline constexpr int maxPortals = 16;
inline constexpr int maxPieces = 10'000;
inline constexpr int minFairCells = 4;
inline constexpr qint64 maxLevelBytes = 1 << 20;

constexpr bool allowsSize(QSize size)
{
    return size.width() >= minSide && size.width() <= maxSide && size.height() >= minSide
           && size.height() <= maxSide;
}
} // namespace limits

enum class Wrap : std::uint8_t { None, Horizontal, Vertical, Both };

/// What wins a level.
enum class Objective : std::uint8_t {
    Meals,   ///< As many as its goal says, or else a full board.
    AllFood, ///< No placed food is left.
    Crates,  ///< A crate lies on every plate.
};

template <>
struct Keywords<Wrap>
{
    static constexpr auto words = std::array{"none", "horizontal", "vertical", "both"};
};

template <>
struct Keywords<Objective>
{
    static constexpr auto words = std::array{"meals", "all", "crates"};
};

/// Whether a snake that leaves the board in this direction comes back on the far side.
constexpr bool wraps(Wrap wrap, Direction direction)
{
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    return wrap == Wrap::Both || wrap == (sideways ? Wrap::Horizontal : Wrap::Vertical);
}

struct Start
{
    Cell head;
    Direction heading = Direction::Right;
    int length = 3;
    /// For a bent snake, the step from each cell to the next, from the head to the tail. It is
    /// empty for a straight one, whose body is laid behind its head as far as there is room.
    std::vector<Direction> path;

    /// The snake on these cells, head first. Nothing unless each is next to the one before.
    static std::optional<Start> bent(std::span<const Cell> cells);

    friend bool operator==(const Start &, const Start &) = default;
};

/// The head, and the rest of a bent snake.
std::vector<Cell> cellsOf(const Start &start);

/// How well a computer rival plays.
enum class Strength : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array allStrengths{Strength::Easy, Strength::Normal, Strength::Hard};

template <>
struct Keywords<Strength>
{
    static constexpr auto words = std::array{"easy", "normal", "hard"};
};

/// The computer snakes that whoever plays a level meets there.
struct Rivals
{
    int count = 1;
    Strength strength = Strength::Normal;

    friend bool operator==(Rivals, Rivals) = default;
};

struct Food
{
    Cell cell;
    FoodKind kind = FoodKind::Plain;

    friend bool operator==(const Food &, const Food &) = default;
};

struct Portal
{
    Cell first;
    Cell second;

    friend bool operator==(const Portal &, const Portal &) = default;
};

/// A line of a level file that this version does not understand, kept for the next save.
struct UnknownKey
{
    QString key;
    QString value;

    friend bool operator==(const UnknownKey &, const UnknownKey &) = default;
};

/// An editable level. It may be unfinished: only checkLevel() tells whether it can be played.
struct Level
{
    QString name;
    QString author;
    QString comment;
    QStringList notes; ///< The designer's own: the file's “;” lines, without that mark.
    Wrap wrap = Wrap::None;
    Objective objective = Objective::Meals;
    std::optional<int> goal; ///< Meals to eat. Only that objective has one.
    RuleChanges rules;       ///< Those that are not the player's choice.
    std::optional<std::uint64_t> seed;
    std::optional<int> par; ///< The moves that earn three stars.
    QString scenery;        ///< In lower case, and perhaps none of sceneryIds().
    QString hint;           ///< Shown when the player first asks for a hint.
    std::optional<Rivals> rivals;
    std::vector<Start> starts;
    std::vector<Food> foods;
    std::vector<Portal> portals;
    std::vector<Piece> pieces;
    std::vector<UnknownKey> unknownKeys;
    Grid<Tile> map;

    friend bool operator==(const Level &, const Level &) = default;
};

inline int countOf(const Level &level, PieceKind kind)
{
    return static_cast<int>(std::ranges::count(level.pieces, kind, &Piece::kind));
}

/// It is so for the level of a GameSetup or a replay too, which keep this one rule.
bool hasGravity(const Level &level);

/// Each piece by itself, but those of a wide crate together.
std::vector<std::vector<Piece>> wholePiecesOf(const Level &level);

/// The cells of each crate. A wide one stands where its first piece does.
std::vector<std::vector<Cell>> cratesOf(const Level &level);

/// Orders and numbers the pieces of wide crates as reading a file does, so that a level equals
/// its saved copy. An edit that touches them has to call it.
void tidyCrates(Level &level);

/// The meals that win under these rules, if that is what wins.
inline std::optional<int> mealGoalOf(const Level &level, const Rules &rules)
{
    if (level.objective != Objective::Meals)
        return std::nullopt;
    return rules.sprint > 0 ? rules.sprint : level.goal;
}

/// Whether it is won by anything but a full board or the clock.
inline bool hasGoal(const Level &level, const Rules &rules)
{
    return level.objective != Objective::Meals || mealGoalOf(level, rules)
           || countOf(level, PieceKind::Exit) > 0;
}

inline constexpr int latestLevelVersion = 3;
inline constexpr int wideCratesSince = 3;

/// The lowest rules version that can play its board. Its `rule` lines do not count.
int boardVersion(const Level &level);

/// The lowest version of the file format that holds it.
int formatVersion(const Level &level);

/// The version of the file format that brought a key, in any letter case. In a file of an earlier
/// version it is as unknown as any other word. Nothing for a word that is no key.
std::optional<int> versionOfKey(const QString &key);

/// Whether this unknown key would gain a meaning in a file of that version.
bool isKeyIn(int version, const UnknownKey &unknown);

/// Whether it has more than floor, walls, portals and food.
bool hasPiecesOrNewGround(const Level &level);

/// The names of the files in resources/sceneries/.
const QStringList &sceneryIds();
/// A scenery's name as a Level holds it, however a file spells it.
QString sceneryIdOf(QStringView name);

} // namespace qsnake
