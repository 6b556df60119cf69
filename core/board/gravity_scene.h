#pragma once

#include "core/board/level.h"

#include <QRect>
#include <QVarLengthArray>

#include <memory>

namespace qsnake {

/// What lies where on a board that is seen from the side, and what holds it up. GravityBoard has
/// the rules by which it changes.
///
/// A *body* is a snake or a crate, and is known by its number: first the snakes, and then the
/// crates in the order of cratesOf().
class GravityScene
{
public:
    /// A cell as an index, so that a step is one addition. A frame of Space::Edge surrounds the
    /// board, and no body lies on place 0.
    using Place = int;
    using Bodies = QVarLengthArray<int, 16>;
    static constexpr int noBody = -1;

    /// What a place is, apart from any body on it. No body can lie on `Food` or what follows it.
    enum class Space : std::uint8_t { Empty, Exit, Food, Key, Wall, Spike, Edge };

    /// A food or a key, which a head can take.
    struct Item
    {
        Place place = 0;
        std::optional<FoodKind> food; ///< Nothing for a key.
        Colour colour = Colour::Red;
    };

    /// The level as it starts. It has to be free of errors.
    explicit GravityScene(const Level &level);

    int placeCount() const { return static_cast<int>(m_spots.size()); }
    Place placeOf(Cell cell) const { return (cell.y + 1) * m_stride + cell.x + 1; }
    Cell cellAt(Place place) const { return {place % m_stride - 1, place / m_stride - 1}; }
    int stepOf(Direction direction) const
    {
        return std::array{-m_stride, 1, m_stride, -1}[static_cast<std::size_t>(direction)];
    }
    bool contains(Cell cell) const { return m_fixed->bounds.contains(cell.x, cell.y); }

    /// A shut door is a wall.
    Space spaceAt(Place place) const { return m_spots[place].space; }
    bool isSolid(Place place) const { return spaceAt(place) >= Space::Wall; }
    bool stopsBodies(Place place) const { return spaceAt(place) >= Space::Food; }
    int bodyAt(Place place) const { return m_spots[place].body; }
    /// It has no body, and is not even an exit.
    bool isVacant(Place place) const
    {
        return spaceAt(place) == Space::Empty && bodyAt(place) == noBody;
    }
    /// Both are place 0 on a board without portals.
    const std::array<Place, 2> &portals() const { return m_fixed->portals; }

    int snakeCount() const { return m_snakeCount; }
    int bodyCount() const { return static_cast<int>(m_bodies.size()); }
    bool isSnake(int body) const { return body < m_snakeCount; }
    bool isOnBoard(int body) const { return m_bodies[body].isOnBoard; }
    /// A snake's are from its head. Those of a body that is off the board are where it last was.
    std::span<const Place> placesOf(int body) const
    {
        return {m_places.data() + m_bodies[body].first,
                static_cast<std::size_t>(m_bodies[body].length)};
    }

    /// No snake can ever be longer.
    int longestSnake() const { return m_longestSnake; }

    /// Takes a body off the board, if it is on it. Only then can its places be changed.
    void lift(int body);
    void putDown(int body);
    void shift(int body, int step);
    /// Gives a snake's places, to be written. It has room for longestSnake().
    std::span<Place> reshape(int snake, int length)
    {
        m_bodies[snake].length = length;
        return std::span(m_places).subspan(m_bodies[snake].first, length);
    }

    /// The foods and then the keys, each in the level's order, whether they are taken or not.
    const std::vector<Item> &items() const { return m_fixed->items; }
    bool isTaken(int item) const { return !stopsBodies(items()[item].place); }
    /// Doors are gone for as long as any key of their colour is taken.
    void setTaken(int item, bool taken)
    {
        if (taken != isTaken(item)) {
            toggle(item);
            m_changedItems.push_back(item);
        }
    }
    int foodsLeft() const { return m_foodsLeft; }
    /// Open or shut.
    std::vector<Place> doors() const;

    /// The bodies on the board that nothing holds up, in their order.
    Bodies unheldBodies() const;

    /// Remembers how everything lies now.
    void setCheckpoint();
    /// Goes back to that, at a cost that grows only with what has changed since.
    void returnToCheckpoint();

private:
    struct Spot
    {
        std::int16_t body = noBody;
        Space space = Space::Edge;
    };
    static_assert(limits::maxStarts + limits::maxPieces
                  <= std::numeric_limits<std::int16_t>::max());

    /// A body's part of m_places.
    struct Run
    {
        int first = 0;
        int length = 0;
        bool isOnBoard = false;
        bool hasChanged = false; ///< Since the checkpoint.
    };

    /// Copies of a scene share it.
    struct Fixed
    {
        QRect bounds;
        std::array<Place, 2> portals{};
        std::vector<Item> items;
        std::array<std::vector<Place>, allColours.size()> doors;
    };

    void addBody(std::span<const Cell> cells, std::size_t room);
    void toggle(int item);
    bool standsOnGround(int body) const;
    void removeThoseHeldByBodies(Bodies &unheld) const;

    int m_stride;
    int m_snakeCount;
    int m_foodsLeft;
    int m_longestSnake = 0;
    std::shared_ptr<const Fixed> m_fixed;
    std::vector<Spot> m_spots;
    std::vector<Run> m_bodies;
    std::vector<Place> m_places;
    std::array<int, allColours.size()> m_keysTaken{};

    // What has changed since the checkpoint, and how the bodies were.
    std::vector<int> m_changedItems;
    std::vector<std::pair<int, Run>> m_changedBodies;
    std::vector<Place> m_placesBefore;
};

// A search spends much of its time in these three.

inline void GravityScene::lift(int body)
{
    Run &run = m_bodies[body];
    if (!run.hasChanged)
        m_changedBodies.emplace_back(body, run);
    run.hasChanged = true;
    if (!std::exchange(run.isOnBoard, false))
        return;
    for (const Place place : placesOf(body))
        m_spots[place].body = noBody;
}

inline void GravityScene::putDown(int body)
{
    m_bodies[body].isOnBoard = true;
    for (const Place place : placesOf(body))
        m_spots[place].body = static_cast<std::int16_t>(body);
}

inline void GravityScene::shift(int body, int step)
{
    for (Place &place : std::span(m_places).subspan(m_bodies[body].first, m_bodies[body].length))
        place += step;
}

} // namespace qsnake
