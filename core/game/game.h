#pragma once

#include "core/board/terrain.h"
#include "core/game/bonus.h"
#include "core/game/ending.h"
#include "core/game/events.h"
#include "core/game/game_setup.h"
#include "core/game/occupancy.h"
#include "core/game/pasture.h"
#include "core/game/piece_board.h"
#include "core/game/snake.h"
#include "core/game/wall_growth.h"

#include <memory>

namespace qsnake {

/// One game of Snake as a copyable value. It knows no timer, file or widget.
class Game
{
public:
    static constexpr int mealsASplit = 5;

    explicit Game(GameSetup gameSetup);

    /// In a puzzle, whether a press makes a move. That is then due one interval later.
    bool allowsMove(Direction direction) const;

    /// Steers a snake at time(). Returns false if the press was dropped, which changes nothing.
    bool press(int index, Direction direction);

    /// Plays every instant up to and including `time`.
    Events advanceTo(Millis time);
    /// The same, but quicker, for when nobody watches.
    void skipTo(Millis time);
    /// Plays the next instant.
    Events advance() { return advanceTo(nextDue()); }

    /// A puzzle's move that allowsMove(), at once. It adds to `events`.
    void makeMove(Direction direction, Events &events);

    /// All that decides how a puzzle without new food or walls can go on, in a few bytes.
    /// A game that is set to one has no meaningful time, score or count of moves.
    void writePosition(std::string &position) const;
    void setPosition(std::string_view position);

    /// Stands still once the game is over.
    Millis time() const { return m_time; }
    /// The next instant at which a snake moves or a timer runs out. It is Millis::max() while a
    /// puzzle waits.
    Millis nextDue() const;
    /// A fatal or blocked move counts.
    Millis lastMoveTime() const { return m_lastMoveTime; }

    bool isOver() const { return m_verdict.has_value(); }
    Outcome outcome() const { return m_verdict ? m_verdict->outcome : Outcome::Playing; }
    std::optional<Ending> ending() const;
    /// Only where several snakes play.
    std::optional<int> winner() const { return m_verdict ? m_verdict->winner : std::nullopt; }
    /// The winner does, and so do several rivals that have outlived every player.
    bool winsRound(int snake) const;

    const GameSetup &setup() const { return *m_setup; }
    const Level &level() const { return setup().level; }
    const Rules &rules() const { return setup().rules; }
    const Terrain &terrain() const { return m_terrain; }
    const Occupancy &occupancy() const { return m_occupancy; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    /// Null on a level of floor and walls alone.
    const PieceBoard *pieces() const { return m_pieces ? &*m_pieces : nullptr; }
    bool hasExit() const { return m_pieces && !m_pieces->layout().exits.empty(); }
    /// Whether some living snake has met the goal.
    bool exitsAreOpen() const { return m_exitsAreOpen; }
    /// Whether new food may appear on this cell, once it is empty.
    bool bearsFood(Cell cell) const
    {
        return m_pasture ? m_pasture->bearsFood(cell) : m_occupancy.isFair(cell);
    }
    /// Whether the longest snake might not get out again after a meal on this cell.
    bool isTrap(Cell cell) const;

    /// Oldest first.
    const std::vector<Food> &foods() const { return m_foods; }
    /// Those of them that the level placed.
    std::span<const Food> placedFoods() const { return std::span(m_foods).first(m_placedFoods); }
    const std::optional<Bonus> &bonus() const { return m_bonus; }
    /// In the order in which they grew.
    const std::vector<Cell> &newWalls() const { return m_newWalls; }
    /// In a sprint, the times of the first snake's fifth, tenth, … meal.
    const std::vector<Millis> &splits() const { return m_splits; }

    /// Whether head and tail would swap after this food, given an open way.
    bool swapsAfter(FoodKind kind) const;

private:
    struct Move
    {
        int snake;
        Step step;
        Direction heading;
        std::optional<FoodKind> food;
        bool isMeal;
        bool grows;
    };
    using Moves = QVarLengthArray<Move, limits::maxStarts>;

    // game.cpp: time and presses.
    bool playNextInstant(Millis latest, Events &events);
    void playInstant(Events &events);
    void runTimers(Events &events);
    void setTimer();
    void scheduleNextMove(Snake &snake) const;
    void hurryWaitingTurn(Snake &snake) const;

    // game_moves.cpp
    /// It fills a move in where that lies, which is much quicker than copying one.
    void planMove(Move &move, int index, Direction heading) const;
    Moves takeDueMoves();
    std::optional<CrashCause> judge(const Move &move, const Moves &moves) const;
    bool dropCrashes(Moves &moves, Events &events);
    void dropBlockedMoves(Moves &moves, Events &events);
    void bump(const Move &move, Events &events);
    void clearCrashedSnakes(const Moves &moves);
    void vacate(Cell cell);
    void moveBodies(const Moves &moves, Events &events);
    void finishMove(const Move &move, Events &events);

    // game_pieces.cpp
    bool pushFails(const Move &move, const Moves &moves) const;
    void movePieces(const Moves &moves, Events &events);
    void settlePieces(Events &events);

    // game_food.cpp
    void eat(const Move &move, bool boosted, Events &events);
    void shrink(int index, Events &events);
    bool swapEnds(int index);
    void followMeals(const Moves &moves, Events &events);
    void addFood(Food food);
    void removeFood(Cell cell);
    void replenishFood(Events &events);
    void tendPasture(Events &events);
    std::optional<Food> drawAmong(const std::vector<Cell> &cells);
    void takeFoodOutOfTraps(Events &events);

    std::shared_ptr<const GameSetup> m_setup; ///< Copies of a game share it.
    Terrain m_terrain;
    Occupancy m_occupancy;
    std::shared_ptr<const Grid<int>> m_safeLengths; ///< Only if it avoids trap rooms.
    std::optional<PieceBoard> m_pieces;
    std::optional<Pasture> m_pasture; ///< Only with pieces, and if any food appears by itself.
    std::vector<Cell> m_leftFragile;  ///< In this instant.
    Colours m_heldOpen;
    bool m_exitsAreOpen = false;
    std::vector<Snake> m_snakes;
    std::vector<Food> m_foods;
    std::size_t m_placedFoods = 0;
    std::uint64_t m_foodsDrawn = 0;
    int m_meals = 0; ///< Of all snakes.
    std::optional<Bonus> m_bonus;
    std::optional<WallGrowth> m_wallGrowth;
    std::vector<Cell> m_newWalls;
    std::vector<Millis> m_splits;
    Millis m_time{0};
    Millis m_lastMoveTime{0};
    Millis m_timerDue = Millis::max();
    std::optional<Verdict> m_verdict;
};

} // namespace qsnake
