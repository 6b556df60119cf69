#pragma once

#include "core/board/level.h"

#include <span>

namespace qsnake {

enum class Severity : std::uint8_t { Error, Warning };

/// Each has a row in problem.cpp.
enum class ProblemCode : std::uint8_t {
    Unreadable,
    TooLarge,
    BadEncoding,
    NotALevel,
    NewerVersion,
    BadLine,
    BadValue,
    TooMany,
    NoMap,
    BadRow,
    BadSize,
    OffMap,
    InWall,
    Overlap,
    AdjacentPortals,
    NoRoom,
    BadGround,
    BadGoal,
    NoFood,
    CutShort,
    BadReplay,
    BadChecksum,
    Unsolvable,
    ParTooLow,
    NotWithGravity,
    NeedsGravity,

    UnknownKey,
    RepeatedKey,
    NoStart,
    SealedFloor,
    UnfairFood,
    StartFacesWall,
    StartLacksRoom,
    GoalTooLarge,
    Unfillable,
    ImportChange,
    SkippedText,
    OldKey,
    UnmatchedPiece,
    PortalCrash,
    StartsSolved,
    UnknownScenery,
    NoWinFound,
    ParNeedsSeed,
    Floating,
};

struct ProblemInfo
{
    ProblemCode code;
    const char *keyword; ///< Scripts rely on it.
    Severity severity;
};

std::span<const ProblemInfo> allProblemCodes();
QString keyword(ProblemCode code);

template <>
struct Keywords<Severity>
{
    static constexpr auto words = std::array{"error", "warning"};
};

/// Something wrong with a level, a replay or its file. An error keeps it from being played.
struct Problem
{
    ProblemCode code;
    QString message;
    std::optional<int> line; ///< Counted from 1.
    std::optional<Cell> cell;

    Severity severity() const;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems &problems);
Problems errorsAmong(Problems problems);

/// "rooms.snake:4: error: …", the form that editors and terminals can jump to.
QString describe(const Problem &problem, const QString &fileName);
/// One such line for each error.
QString describeErrors(const Problems &problems, const QString &fileName);

/// "3,2", as in level files.
QString cellText(Cell cell);

} // namespace qsnake
