#include "ui/browser/level_summary.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

namespace qsnake {

LevelSummary summarizeLevel(const LevelReading &reading)
{
    constexpr int longestText = 200;
    constexpr int mostProblems = 3;

    LevelSummary summary{.problemCount = static_cast<int>(reading.problems.size())};
    Problems problems = reading.problems;
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    summary.firstProblems.assign(problems.begin(),
                                 problems.begin() + std::min(summary.problemCount, mostProblems));
    if (const std::optional<Level> &level = reading.level) {
        summary.name = excerpt(shownName(*level), longestText);
        summary.author = excerpt(level->author, longestText);
        summary.comment = excerpt(shownComment(*level), longestText);
        summary.size = level->map.size();
        summary.goal = level->goal;
    }
    return summary;
}

QImage renderThumbnail(const Level &level, const Theme &theme, QSize room)
{
    // Drawn somewhat too large and scaled down, since cells are a whole number of pixels.
    const int fitting =
        std::min(room.width() / level.map.width(), room.height() / level.map.height());
    return renderLevel(level, theme, std::max(2, 2 * fitting))
        .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace qsnake
