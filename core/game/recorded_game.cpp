#include "core/game/recorded_game.h"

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
    return std::min(m_game.nextDue(),
                    hasPress() ? m_recording->presses[m_nextPress].time : m_recording->end);
}

Events Playback::step()
{
    const Millis time = nextStep();
    Events events = m_game.advanceTo(time);
    for (; hasPress() && m_recording->presses[m_nextPress].time == time; ++m_nextPress) {
        const Press &press = m_recording->presses[m_nextPress];
        m_game.press(press.snake, press.direction);
    }
    return events;
}

void Playback::advanceTo(Millis time)
{
    while (!atEnd() && nextStep() <= time)
        step();
    m_game.advanceTo(std::min(time, m_recording->end));
}

RecordedGame Playback::played() const
{
    const auto begin = m_recording->presses.begin();
    return {m_game, {begin, begin + static_cast<std::ptrdiff_t>(m_nextPress)}};
}

} // namespace qsnake
