#pragma once

#include "core/board/gravity_scene.h"
#include "core/game/ending.h"
#include "core/game/events.h"
#include "core/game/position.h"

namespace qsnake {

class GravityPacking;

/// The rules of a gravity puzzle, on a copyable value. A Game plays by one, and a search can use
/// one alone. docs/rules.md has the same steps in words.
class GravityBoard
{
public:
    /// The level has to be free of errors under these rules.
    GravityBoard(const Level &level, const Rules &rules);

    bool allows(Move move) const;
    /// Makes a move, lets the board settle, and adds what happened to `events`. Returns false, and
    /// changes nothing, unless it allows() that move.
    bool makeMove(Move move, Events *events = nullptr);
    Outcome outcome() const;

    /// A lost puzzle has no position to go on from.
    Position position() const;
    void setPosition(const Position &position);
    /// Takes back every move since the last setPosition(), or the start. It is quicker than that.
    void takeBack();
    const GravityPacking &packing() const { return *m_packing; }

    const GravityScene &scene() const { return m_scene; }
    int snakeCount() const { return m_scene.snakeCount(); }
    int bodyCount() const { return m_scene.bodyCount(); }
    /// A snake's are from its head. There are none once it has left, or is gone.
    std::vector<Cell> cellsOf(int body) const;

private:
    using Place = GravityScene::Place;
    using Bodies = GravityScene::Bodies;
    /// The bodies that cover the two portals.
    using PortalCover = std::array<int, 2>;

    /// The state of one move, from the first step until the board is at rest.
    struct Turn
    {
        Events *events = nullptr;
        int round = 0;
        int touches = 0;
        int touchedPortal = 0; ///< The last one.
        bool anyTeleported = false;
        /// For each round so far, every body's first place, or 0 if it is off the board.
        QVarLengthArray<Place, 64> history;

        template <typename Kind>
        void report(const Kind &event) const
        {
            if (events)
                events->emplace_back(event);
        }
    };

    bool judge(Move move, Bodies &pushed) const;
    bool findPushed(int snake, int step, Bodies &pushed) const;
    void advance(int snake, Place target, Turn &turn);
    void take(int snake, Place target, Turn &turn);
    PortalCover portalCover() const;
    void noteTouches(PortalCover before, Turn &turn) const;

    // The steps of a round, in their order.
    bool settleOneRound(Turn &turn);
    bool repeatsEarlierRound(Turn &turn) const;
    void teleport(Turn &turn);
    bool letSnakesLeave(const Turn &turn);
    std::optional<Crash> deathOf(int snake) const;
    void drop(const Bodies &bodies, Turn &turn);
    int clearFallOf(const Bodies &bodies) const;
    void fallClear(const Bodies &bodies, int cells, Turn &turn);

    GravityScene m_scene;
    Rules m_rules;
    std::shared_ptr<const GravityPacking> m_packing;
    bool m_isLost = false;
};

} // namespace qsnake
