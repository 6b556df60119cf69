#include "core/model/play_trace.h"

#include "core/game/puzzle_history.h"

namespace qsnake {

PlayTrace PlayTrace::of(const RecordedGame &played)
{
    constexpr std::ptrdiff_t mostCells = 400;
    Playback playback(played.game().setup(), played.recording());
    PlayTrace trail;
    trail.follow(playback.game());
    while (!playback.atEnd()) {
        const Events events = playback.step();
        trail.follow(playback.game(), events);
    }
    for (std::vector<Cell> &cells : trail.heads)
        cells.erase(cells.begin(), cells.end() - std::min(std::ssize(cells), mostCells));

    for (const Snake &snake : played.game().snakes()) {
        if (snake.crash) {
            const bool isOff =
                snake.crash->cause == CrashCause::Edge || snake.crash->cause == CrashCause::Fall;
            trail.crashes.push_back(isOff ? snake.body.head().cell : snake.crash->cell);
        }
    }
    if (played.game().rules().turnBased && played.game().outcome() == Outcome::Won)
        trail.solution = movesOf(played.recording());
    return trail;
}

void PlayTrace::follow(const Game &game, const Events &events)
{
    heads.resize(game.snakes().size());
    for (int snake = 0; snake < std::ssize(heads); ++snake) {
        std::vector<Cell> back{game.snakes()[snake].body.head().cell};
        for (auto index = events.size(); index-- > 0;) {
            if (const auto *shift = std::get_if<event::BodyShifted>(&events[index]);
                shift && shift->body == snake)
                back.push_back({back.back().x - shift->by.x, back.back().y - shift->by.y});
        }
        if (!heads[snake].empty() && heads[snake].back() == back.back())
            back.pop_back();
        heads[snake].insert(heads[snake].end(), back.rbegin(), back.rend());
    }
}

} // namespace qsnake
