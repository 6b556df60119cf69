#include "core/board/problem.h"

#include "core/table.h"
#include "core/text.h"

#include <algorithm>

namespace qsnake {

namespace {

constexpr std::array problemTable{
    ProblemInfo{ProblemCode::Unreadable, "unreadable", Severity::Error},
    ProblemInfo{ProblemCode::TooLarge, "too-large", Severity::Error},
    ProblemInfo{ProblemCode::BadEncoding, "bad-encoding", Severity::Error},
    ProblemInfo{ProblemCode::NotALevel, "not-a-level", Severity::Error},
    ProblemInfo{ProblemCode::NewerVersion, "newer-version", Severity::Error},
    ProblemInfo{ProblemCode::BadLine, "bad-line", Severity::Error},
    ProblemInfo{ProblemCode::BadValue, "bad-value", Severity::Error},
    ProblemInfo{ProblemCode::TooMany, "too-many", Severity::Error},
    ProblemInfo{ProblemCode::NoMap, "no-map", Severity::Error},
    ProblemInfo{ProblemCode::BadRow, "bad-row", Severity::Error},
    ProblemInfo{ProblemCode::BadSize, "bad-size", Severity::Error},
    ProblemInfo{ProblemCode::OffMap, "off-map", Severity::Error},
    ProblemInfo{ProblemCode::InWall, "in-wall", Severity::Error},
    ProblemInfo{ProblemCode::Overlap, "overlap", Severity::Error},
    ProblemInfo{ProblemCode::AdjacentPortals, "adjacent-portals", Severity::Error},
    ProblemInfo{ProblemCode::NoRoom, "no-room", Severity::Error},
    ProblemInfo{ProblemCode::BadGround, "bad-ground", Severity::Error},
    ProblemInfo{ProblemCode::BadGoal, "bad-goal", Severity::Error},
    ProblemInfo{ProblemCode::NoFood, "no-food", Severity::Error},
    ProblemInfo{ProblemCode::CutShort, "cut-short", Severity::Error},
    ProblemInfo{ProblemCode::BadReplay, "bad-replay", Severity::Error},
    ProblemInfo{ProblemCode::BadChecksum, "bad-checksum", Severity::Error},
    ProblemInfo{ProblemCode::Unsolvable, "unsolvable", Severity::Error},
    ProblemInfo{ProblemCode::ParTooLow, "par-too-low", Severity::Error},
    ProblemInfo{ProblemCode::NotWithGravity, "not-with-gravity", Severity::Error},
    ProblemInfo{ProblemCode::NeedsGravity, "needs-gravity", Severity::Error},
    ProblemInfo{ProblemCode::UnknownKey, "unknown-key", Severity::Warning},
    ProblemInfo{ProblemCode::RepeatedKey, "repeated-key", Severity::Warning},
    ProblemInfo{ProblemCode::NoStart, "no-start", Severity::Warning},
    ProblemInfo{ProblemCode::SealedFloor, "sealed-floor", Severity::Warning},
    ProblemInfo{ProblemCode::UnfairFood, "unfair-food", Severity::Warning},
    ProblemInfo{ProblemCode::StartFacesWall, "start-faces-wall", Severity::Warning},
    ProblemInfo{ProblemCode::StartLacksRoom, "start-lacks-room", Severity::Warning},
    ProblemInfo{ProblemCode::GoalTooLarge, "goal-too-large", Severity::Warning},
    ProblemInfo{ProblemCode::Unfillable, "unfillable", Severity::Warning},
    ProblemInfo{ProblemCode::ImportChange, "import-change", Severity::Warning},
    ProblemInfo{ProblemCode::SkippedText, "skipped-text", Severity::Warning},
    ProblemInfo{ProblemCode::OldKey, "old-key", Severity::Warning},
    ProblemInfo{ProblemCode::UnmatchedPiece, "unmatched-piece", Severity::Warning},
    ProblemInfo{ProblemCode::PortalCrash, "portal-crash", Severity::Warning},
    ProblemInfo{ProblemCode::StartsSolved, "starts-solved", Severity::Warning},
    ProblemInfo{ProblemCode::UnknownScenery, "unknown-scenery", Severity::Warning},
    ProblemInfo{ProblemCode::NoWinFound, "no-win-found", Severity::Warning},
    ProblemInfo{ProblemCode::ParNeedsSeed, "par-needs-seed", Severity::Warning},
    ProblemInfo{ProblemCode::Floating, "floating", Severity::Warning},
};

const ProblemInfo &rowOf(ProblemCode code)
{
    return problemTable.at(static_cast<std::size_t>(code));
}

static_assert(isInOrderOf(problemTable, &ProblemInfo::code));

} // namespace

std::span<const ProblemInfo> allProblemCodes()
{
    return problemTable;
}

QString keyword(ProblemCode code)
{
    return QString::fromLatin1(rowOf(code).keyword);
}

Severity Problem::severity() const
{
    return rowOf(code).severity;
}

bool hasErrors(const Problems &problems)
{
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

Problems errorsAmong(Problems problems)
{
    std::erase_if(problems,
                  [](const Problem &problem) { return problem.severity() != Severity::Error; });
    return problems;
}

QString describe(const Problem &problem, const QString &fileName)
{
    const QString place =
        problem.line ? fileName + u':' + QString::number(*problem.line) : fileName;
    const QString form = problem.severity() == Severity::Error ? Text::tr("%1: error: %2")
                                                               : Text::tr("%1: warning: %2");
    return form.arg(place, problem.message);
}

QString describeErrors(const Problems &problems, const QString &fileName)
{
    QStringList lines;
    for (const Problem &problem : errorsAmong(problems))
        lines.append(describe(problem, fileName));
    return lines.join(u'\n');
}

QString cellText(Cell cell)
{
    return u"%1,%2"_s.arg(cell.x).arg(cell.y);
}

} // namespace qsnake
