#include "ui/board/piece_animation.h"

#include "ui/board/snake_art.h"

namespace qsnake {
namespace {

bool showsShutDoor(const Decor &decor)
{
    return decor.contents.fixture() == PieceKind::Door && !decor.isActive;
}

} // namespace

PieceAnimator::PieceAnimator(const GameFeed &feed, const SnakeAnimator &snakes)
    : m_feed(feed)
    , m_snakes(snakes)
{
}

void PieceAnimator::restart(bool isEnabled)
{
    m_isEnabled = isEnabled;
    m_crates.clear();
    m_doors.clear();
}

void PieceAnimator::note(const Event &event)
{
    // Through a portal or a wrap, a crate jumps.
    const auto *push = std::get_if<event::CratePushed>(&event);
    if (!push || !m_isEnabled || adjacent(push->from, push->direction) != push->to)
        return;
    if (const std::optional<int> snake = m_feed.game().board().snakeAt(push->from))
        m_crates.push_back({*push, *snake, m_feed.game().snakes()[*snake].moves});
}

void PieceAnimator::noteChange(Cell cell, const Decor &shown, const Decor &now)
{
    constexpr std::size_t mostDoors = 32;
    const auto moving = std::ranges::find(m_doors, cell, &DoorMotion::cell);
    const bool wasShut = moving == m_doors.end() ? showsShutDoor(shown) : moving->shuts;
    if (wasShut == showsShutDoor(now))
        return;
    if (moving != m_doors.end())
        m_doors.erase(moving);
    if (m_isEnabled && m_doors.size() < mostDoors)
        m_doors.push_back({cell, shown.contents.colour(), !wasShut, !now.contents.fixture(),
                           m_feed.clock().now()});
}

Decor PieceAnimator::stillPart(Cell cell, Decor decor) const
{
    for (const CrateMotion &crate : m_crates) {
        if (crate.push.to == cell)
            decor.contents = crate.push.sinks ? decor.contents.withTile(Tile::Hole)
                                              : decor.contents.withoutLoosePiece();
    }
    if (showsShutDoor(decor))
        decor.isActive = std::ranges::find(m_doors, cell, &DoorMotion::cell) != m_doors.end();
    return decor;
}

std::vector<Cell> PieceAnimator::advance(std::vector<BoardOverlay> &overlays)
{
    std::vector<Cell> ended;
    for (const CrateMotion &crate : std::exchange(m_crates, {})) {
        const Snake &snake = m_feed.game().snakes()[crate.snake];
        const double lag = snake.moves == crate.move ? 1 - m_snakes.glideProgress(crate.snake) : 0;
        if (lag <= 0) {
            ended.push_back(crate.push.to);
            continue;
        }
        m_crates.push_back(crate);
        overlays.push_back({BoardOverlay::Kind::Crate,
                            centreOf(crate.push.to) - vectorOf(crate.push.direction) * lag});
    }
    for (const DoorMotion &door : std::exchange(m_doors, {})) {
        // A door that shuts is deadly at once, so it is quick.
        const Millis duration = door.shuts ? 120ms : door.vanishes ? 480ms : 300ms;
        const auto step =
            static_cast<int>(BoardOverlay::steps * (m_feed.clock().now() - door.begin) / duration);
        if (step >= BoardOverlay::steps) {
            ended.push_back(door.cell);
            continue;
        }
        m_doors.push_back(door);
        overlays.push_back(
            {.kind = door.vanishes ? BoardOverlay::Kind::VanishingDoor : BoardOverlay::Kind::Gate,
             .place = centreOf(door.cell),
             .step = door.shuts ? BoardOverlay::steps - 1 - step : step,
             .colour = door.colour});
    }
    return ended;
}

} // namespace qsnake
