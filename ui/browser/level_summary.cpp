#include "ui/browser/level_summary.h"

#include "core/formats/fingerprint.h"
#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/common/game_words.h"

namespace qsnake {

namespace {

QString goalText(const Level &level)
{
    if (level.objective == Objective::Crates)
        return Text::tr("Goal: crates on plates");
    if (countOf(level, PieceKind::Exit) > 0 && !level.goal)
        return level.foods.empty() ? Text::tr("Goal: the exit")
                                   : Text::tr("Goal: the placed food, then the exit");
    const Rules rules = level.rules.appliedTo({});
    if (level.objective == Objective::AllFood)
        return Text::tr("Eat all the placed food to win");
    if (const std::optional<int> meals = mealGoalOf(level, rules))
        return Text::tr("Foods to win: %L1").arg(*meals);
    return rules.timeLimit > 0 ? Text::tr("Stay alive to win") : Text::tr("Fill the board to win");
}

} // namespace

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
        summary.goal = goalText(*level);
        if (const auto starts = static_cast<int>(level->starts.size()); starts > 1)
            summary.goal += u'\n' + Text::tr("Made for a match of %n snake(s)", nullptr, starts);
        summary.key = reading.isPlayable() ? levelKey(*level) : QString();
        summary.par = level->par;
        summary.fixedRules = fixedByLevel(*level);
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
