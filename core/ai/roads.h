#pragma once

#include "core/board/terrain.h"
#include "core/game/game.h"

#include <span>

namespace qsnake::ai {

/// A cell's number in reading order. One more than the last is `nowhere`, which is never free.
using Place = int;

/// The places that a head enters, one a move.
using Route = std::vector<Place>;

/// The moves that a search may use, as a flat table.
class Roads
{
public:
    /// Each place has `fanOut` exits, which all lead nowhere at first.
    Roads(QSize size, int fanOut);
    /// Every move that the terrain allows. A place's exits are in the order of Direction.
    explicit Roads(const Terrain &terrain);

    QSize size() const { return m_size; }
    int placeCount() const { return m_size.width() * m_size.height(); }
    Place nowhere() const { return placeCount(); }
    Place placeOf(Cell cell) const { return cell.y * m_size.width() + cell.x; }
    std::vector<Place> placesOf(std::span<const Cell> cells) const;
    Cell cellOf(Place place) const { return {place % m_size.width(), place / m_size.width()}; }

    int fanOut() const { return m_fanOut; }
    std::span<const Place> exits(Place from) const
    {
        return {m_exits.data() + from * m_fanOut, static_cast<std::size_t>(m_fanOut)};
    }
    bool leads(Place from, Place to) const;

    /// These two are for roads that were made from a terrain.
    Place step(Place from, Direction direction) const
    {
        return exits(from)[static_cast<std::size_t>(direction)];
    }
    Direction directionOf(Place from, Place to) const;

    /// For roads that were made from the game's terrain: closes those into its new walls, and those
    /// that pieces and ground bar.
    void update(const Game &game);

    /// Takes up one of the exits that lead nowhere.
    void connect(Place from, Place to);

private:
    void layOutFrom(Cell cell, const Game &game);

    QSize m_size;
    int m_fanOut;
    std::vector<Place> m_exits;
    std::size_t m_newWallsSeen = 0;
    std::optional<std::uint64_t> m_revisionSeen;
};

} // namespace qsnake::ai
