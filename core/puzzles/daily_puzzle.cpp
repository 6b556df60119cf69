#include "core/puzzles/daily_puzzle.h"

namespace qsnake {

PuzzleOrder dailyPuzzleOrder(QDate day)
{
    using enum PuzzleGrade;
    constexpr std::array gradesFromMonday{Easy, Easy, Medium, Medium, Medium, Hard, Hard};
    const auto number = static_cast<std::uint64_t>(day.toJulianDay());
    return {Random::forItem(streams::daily, number).next(),
            gradesFromMonday.at(day.dayOfWeek() - 1), number % 2 == 1};
}

std::optional<Level> dailyPuzzle(QDate day, const KeepGenerating &keepGoing)
{
    std::optional<Level> level = generatePuzzle(dailyPuzzleOrder(day), keepGoing);
    if (level)
        level->name = dailyPuzzleName(day);
    return level;
}

} // namespace qsnake
