// The part of Game that moves pieces, and lets the ground give way.

#include "core/game/game.h"

namespace qsnake {

bool Game::pushFails(const Move &move, const Moves &moves) const
{
    const auto targetOf = [this](const Move &some) {
        return some.step.isOpen() && (*m_pieces)[some.step.cell].hasCrate
                   ? m_pieces->pushTarget(some.step.cell, some.heading, terrain(), m_occupancy)
                   : std::nullopt;
    };
    if (!(*m_pieces)[move.step.cell].hasCrate)
        return false;
    const std::optional<Cell> target = targetOf(move);
    return !target || std::ranges::any_of(moves, [&](const Move &other) {
        return other.snake != move.snake
               && (other.step.leadsTo(*target) || targetOf(other) == target);
    });
}

/// For moves that have been judged already.
void Game::movePieces(const Moves &moves, Events &events)
{
    PieceBoard &board = *m_pieces;
    for (const Move &move : moves) {
        const Cell cell = move.step.cell;
        if (board[cell].fixture == PieceKind::Key) {
            events.emplace_back(event::KeyTaken{{cell, PieceKind::Key, board[cell].colour}});
            board.takeKey(cell);
        }
        if (!board[cell].hasCrate)
            continue;
        const Cell target = terrain().neighbour(cell, move.heading).cell;
        const bool sinks = board[target].tile == Tile::Hole;
        board.removeCrate(cell);
        if (sinks) {
            board.setTile(target, Tile::Floor);
            m_occupancy.removeWall(target);
        } else {
            board.addCrate(target);
        }
        events.emplace_back(event::CratePushed{cell, target, move.heading, sinks});
    }
}

void Game::settlePieces(Events &events)
{
    for (const Cell cell : m_leftFragile) {
        if (!m_occupancy.isEmpty(cell))
            continue;
        m_pieces->setTile(cell, Tile::Hole);
        m_occupancy.putWall(cell);
        events.emplace_back(event::FloorFell{cell});
    }
    m_leftFragile.clear();

    const Colours before = std::exchange(m_heldOpen, m_pieces->heldOpen(m_occupancy));
    for (std::size_t colour = 0; colour < before.size() && before != m_heldOpen; ++colour) {
        if (before[colour] != m_heldOpen[colour])
            events.emplace_back(event::DoorsMoved{allColours[colour], m_heldOpen[colour]});
    }

    if (!hasExit())
        return;
    bool areOpen = false;
    for (int index = 0; index < std::ssize(m_snakes); ++index)
        areOpen = areOpen || (m_snakes[index].isAlive() && progressOf(*this, index).isMet());
    if (std::exchange(m_exitsAreOpen, areOpen) != areOpen)
        events.emplace_back(event::ExitsChanged{areOpen});
}

} // namespace qsnake
