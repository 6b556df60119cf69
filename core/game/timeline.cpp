#include "core/game/timeline.h"

#include <algorithm>

namespace qsnake {

Timeline::Timeline(const RecordedGame &game)
{
    // Snapshots of a large board are large, so their number is bounded and not their spacing.
    constexpr int mostSnapshots = 48;
    const Millis spacing = std::max<Millis>(game.game().time() / mostSnapshots, 1min);

    Playback playback(game.game().setup(), game.recording());
    m_snapshots.push_back(playback);
    while (!playback.atEnd()) {
        for (const Event &event : playback.step()) {
            if (const auto *ate = std::get_if<event::Ate>(&event); ate && ate->snake == 0)
                m_meals.push_back({playback.game().time(), ate->food.kind});
        }
        if (playback.game().time() >= m_snapshots.back().game().time() + spacing)
            m_snapshots.push_back(playback);
    }
}

Playback Timeline::at(Millis time) const
{
    const auto later =
        std::ranges::upper_bound(m_snapshots.begin() + 1, m_snapshots.end(), time, {},
                                 [](const Playback &snapshot) { return snapshot.game().time(); });
    Playback playback = *(later - 1);
    playback.advanceTo(time);
    return playback;
}

RecordedGame Timeline::untilMoveAt(Millis time) const
{
    const Millis move = at(time).game().lastMoveTime();
    RecordedGame game = at(move - 1ms).played();
    game.advanceTo(move);
    return game;
}

} // namespace qsnake
