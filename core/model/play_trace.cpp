#include "core/model/play_trace.h"

namespace qsnake {

PlayTrace PlayTrace::of(const RecordedGame &played)
{
    constexpr std::ptrdiff_t mostCells = 400;
    Playback playback(played.game().setup(), played.recording());
    PlayTrace trail{.heads = std::vector<std::vector<Cell>>(played.game().snakes().size())};
    const auto noteHeads = [&] {
        for (std::size_t index = 0; index < trail.heads.size(); ++index) {
            const Cell head = playback.game().snakes()[index].body.head().cell;
            if (trail.heads[index].empty() || trail.heads[index].back() != head)
                trail.heads[index].push_back(head);
        }
    };
    for (noteHeads(); !playback.atEnd(); noteHeads())
        playback.step();
    for (std::vector<Cell> &cells : trail.heads)
        cells.erase(cells.begin(), cells.end() - std::min(std::ssize(cells), mostCells));

    for (const Snake &snake : played.game().snakes()) {
        if (snake.crash) {
            trail.crashes.push_back(snake.crash->cause == CrashCause::Edge ? snake.body.head().cell
                                                                           : snake.crash->cell);
        }
    }
    return trail;
}

} // namespace qsnake
