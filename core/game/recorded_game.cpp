#include "core/game/recorded_game.h"

#include <algorithm>

namespace qsnake {

RecordedGame::RecordedGame(GameSetup setup)
    : m_game(std::move(setup))
{
}

RecordedGame::RecordedGame(Game game, std::vector<Press> presses)
    : m_game(std::move(game))
    , m_presses(std::move(presses))
{
}

bool RecordedGame::press(int snake, Direction direction)
{
    const bool taken = m_game.press(snake, direction);
    if (taken)
        m_presses.push_back({m_game.time(), snake, direction});
    return taken;
}

Playback::Playback(GameSetup setup, Recording recording)
    : m_recording(std::make_shared<const Recording>(std::move(recording)))
    , m_game(std::move(setup))
{
}

bool Playback::atEnd() const
{
    return m_game.isOver() || (m_game.time() >= m_recording->end && !hasPress());
}

Millis Playback::nextStep() const
{
    return std::min(m_game.nextDue(), hasPress() ? nextPress().time : m_recording->end);
}

Events Playback::step()
{
    Events events = m_game.advanceTo(nextStep());
    takePresses();
    return events;
}

void Playback::advanceTo(Millis time)
{
    while (!m_game.isOver() && hasPress() && nextPress().time <= time) {
        m_game.skipTo(nextPress().time);
        takePresses();
    }
    m_game.skipTo(std::min(time, m_recording->end));
}

void Playback::takePresses()
{
    for (; hasPress() && nextPress().time == m_game.time(); ++m_nextPress)
        m_game.press(nextPress().snake, nextPress().direction);
}

RecordedGame Playback::played() const
{
    const auto begin = m_recording->presses.begin();
    return {m_game, {begin, begin + static_cast<std::ptrdiff_t>(m_nextPress)}};
}

Timeline::Timeline(const RecordedGame &game)
{
    // Snapshots of a large board are large, so their number is bounded and not their spacing.
    constexpr int mostSnapshots = 48;
    const Millis spacing = std::max<Millis>(game.game().time() / mostSnapshots, 1min);

    Playback playback(game.game().setup(), game.recording());
    m_snapshots.push_back(playback);
    while (!playback.atEnd()) {
        for (const Event &event : playback.step()) {
            if (const auto *ate = std::get_if<event::Ate>(&event);
                ate && (ate->snake == 0 || playback.game().gravity()))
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
