// The part of GameView that depicts each kind of event.

#include "core/text.h"
#include "ui/board/game_view.h"
#include "ui/board/piece_art.h"

#include <QLocale>

namespace qsnake {

void GameView::depict(const event::Moved &moved)
{
    m_memories.at(moved.snake).meal.reset();
    for (const Cell cell : cellsNearEnds(m_feed.game().snakes()[moved.snake]))
        refreshTile(cell);
}

void GameView::depict(const event::Ate &ate)
{
    constexpr std::size_t mostBulges = 4;
    Memory &memory = m_memories.at(ate.snake);
    memory.meal = ate.food.kind;
    if (memory.mealMoves.size() == mostBulges)
        memory.mealMoves.erase(memory.mealMoves.begin());
    memory.mealMoves.push_back(m_feed.game().snakes()[ate.snake].moves);

    const FoodInfo &food = infoOf(ate.food.kind);
    addEffect(std::make_unique<Effect>(food.boosts || !food.isMeal ? Effect::Kind::Boost
                                                                   : Effect::Kind::Meal,
                                       theme().food(food.kind), m_feed.clock().now(),
                                       u"+%1"_s.arg(ate.points), theme().text),
              centreOf(ate.food.cell));
}

void GameView::depict(const event::Reversed &reversed)
{
    m_memories.at(reversed.snake).mealMoves.clear();
    if (m_feed.game().rules().turnBased) // there is no hold, and still nothing glides
        m_settledTime = m_feed.game().time();
    addEffect(std::make_unique<Effect>(Effect::Kind::Reversal, theme().food(FoodKind::Reverse),
                                       m_feed.clock().now()),
              centreOf(m_feed.game().snakes()[reversed.snake].body.head().cell));
}

void GameView::depict(const event::Crashed &crashed)
{
    m_memories.at(crashed.snake).crashInstant = m_feed.clock().now();
    for (const Segment &segment : m_feed.game().snakes()[crashed.snake].body)
        refreshTile(segment.cell);
    addEffect(std::make_unique<Effect>(Effect::Kind::Crash, theme().danger, m_feed.clock().now()),
              crashPlace(crashed.crash.cell));
}

void GameView::depict(const event::FoodAppeared &appeared)
{
    refreshTile(appeared.food.cell);
}

void GameView::depict(const event::FoodVanished &vanished)
{
    refreshTile(vanished.cell);
}

void GameView::depict(const event::WallRose &wall)
{
    refreshTile(wall.cell);
    const QColor floor = theme().floor.at((wall.cell.x + wall.cell.y) % 2);
    addEffect(std::make_unique<Effect>(Effect::Kind::Rise, floor, m_feed.clock().now(), QString(),
                                       theme().wall),
              centreOf(wall.cell));
}

void GameView::depict(const event::Bumped &bumped)
{
    depict(event::Moved{bumped.snake}); // it may have lost a cell
    if (!bumped.isNew)
        return;
    const Snake &snake = m_feed.game().snakes()[bumped.snake];
    const Cell head = snake.body.head().cell;
    addEffect(std::make_unique<Effect>(Effect::Kind::Bump, theme().text, m_feed.clock().now()),
              (centreOf(head) + centreOf(adjacent(head, bumped.direction))) / 2);
}

void GameView::depict(const event::Countdown &countdown)
{
    if (countdown.secondsLeft == 0)
        return;
    const QRectF board = stage();
    const double scale = std::max(board.width(), board.height()) / 6.0;
    auto effect =
        std::make_unique<Effect>(Effect::Kind::Words, theme().danger, m_feed.clock().now(),
                                 QLocale().toString(countdown.secondsLeft), theme().danger);
    effect->setScale(scale);
    addEffect(std::move(effect), {board.center().x(), board.top() + 1.5 * scale});
}

void GameView::depict(const event::Shrank &shrank)
{
    flash({&shrank.lost, 1}, Effect::Kind::Bump, theme().food(FoodKind::Shrink));
}

void GameView::depict(const event::KeyTaken &taken)
{
    flash({&taken.key.cell, 1}, Effect::Kind::Boost, pieceColor(taken.key.colour));
    depict(event::DoorsMoved{taken.key.colour, true});
}

void GameView::depict(const event::CratePushed &push)
{
    const bool arrives = m_feed.game().board()[push.to].fixture() == PieceKind::Plate;
    flash({&push.to, 1}, push.sinks || arrives ? Effect::Kind::Meal : Effect::Kind::Bump,
          crateColor);
}

void GameView::depict(const event::FloorFell &fall)
{
    flash({&fall.cell, 1}, Effect::Kind::Meal, theme().wall);
}

void GameView::depict(const event::DoorsMoved &doors)
{
    flash(m_feed.game().layout().cellsOf(PieceKind::Door, doors.colour),
          doors.areOpen ? Effect::Kind::Meal : Effect::Kind::Bump, pieceColor(doors.colour));
}

void GameView::depict(const event::ExitsChanged &exits)
{
    flash(m_feed.game().layout().cellsOf(PieceKind::Exit),
          exits.areOpen ? Effect::Kind::Boost : Effect::Kind::Bump, pieceColor(Colour::Yellow));
}

void GameView::flash(std::span<const Cell> cells, Effect::Kind kind, const QColor &color)
{
    constexpr std::size_t mostEffects = 32;
    for (const Cell cell : cells) {
        refreshTile(cell);
        if (m_effects.size() < mostEffects)
            addEffect(std::make_unique<Effect>(kind, color, m_feed.clock().now()), centreOf(cell));
    }
}

} // namespace qsnake
