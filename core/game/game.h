#pragma once

#include "core/game/ending.h"
#include "core/game/food_supply.h"
#include "core/game/gravity.h"
#include "core/game/piece_rules.h"
#include "core/game/position.h"
#include "core/game/wall_growth.h"

namespace qsnake {

/// One game of Snake as a copyable value. It knows no timer, file or widget.
///
/// Time passes in instants. At each, the snakes that are due move together. Under gravity a
/// GravityBoard judges and makes each move, and the board and the snakes here follow it.
class Game
{
public:
    /// A sprint notes its time after every so many meals.
    static constexpr int mealsPerSplit = 5;

    explicit Game(GameSetup gameSetup);

    /// Steers a snake at time(). Returns false if the press was dropped, which changes nothing.
    /// In a puzzle, a press that is taken makes a move due one interval later.
    bool press(int index, Direction direction);

    /// Plays every instant up to and including `time`. Millis::max() stands for "nothing is due",
    /// and plays none.
    Events advanceTo(Millis time);
    /// The same, but quicker, for when nobody watches.
    void skipTo(Millis time);
    /// Plays the next instant.
    Events advance() { return advanceTo(nextDue()); }

    /// Whether a puzzle takes this move. It refuses one that would crash.
    bool allows(Move move) const;
    /// Makes a move that a puzzle allows(), at once, and adds what happened to `events`.
    void makeMove(Move move, Events &events);

    /// Of all snakes together.
    int puzzleMoves() const;

    /// These two are for puzzles in which no new food or wall appears. After setPosition(), the
    /// time, the scores and the counts of moves mean nothing.
    Position position() const
    {
        return m_gravity ? m_gravity->position() : Position(m_board, m_snakes);
    }
    void setPosition(const Position &position);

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

    const BoardLayout &layout() const { return m_board.layout(); }
    const GameSetup &setup() const { return layout().setup(); }
    const Level &level() const { return setup().level; }
    const Rules &rules() const { return setup().rules; }
    const Terrain &terrain() const { return layout().terrain(); }
    bool hasExit() const { return !layout().cellsOf(PieceKind::Exit).empty(); }

    /// Null without gravity.
    const GravityBoard *gravity() const { return m_gravity ? &*m_gravity : nullptr; }
    const Board &board() const { return m_board; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    /// Whether some living snake has met the goal.
    bool exitsAreOpen() const { return m_exitsAreOpen; }
    /// Oldest first.
    const std::vector<Food> &foods() const { return m_food.all(); }
    /// Those of them that the level placed.
    std::span<const Food> placedFoods() const { return m_food.placed(); }
    const std::optional<Bonus> &bonus() const { return m_food.bonus(); }
    /// In the order in which they grew.
    const std::vector<Cell> &newWalls() const { return m_newWalls; }
    /// In a sprint, the times of the first snake's fifth, tenth, … meal.
    const std::vector<Millis> &splits() const { return m_splits; }

    /// Whether head and tail would swap after this food, given an open way.
    bool swapsAfter(FoodKind kind) const;

private:
    /// A move that is due at this instant, with what it would meet.
    struct DueMove
    {
        int snake;
        Step step;
        Direction heading;
        std::optional<FoodKind> food;
        bool isMeal;
        bool grows;
    };
    using DueMoves = QVarLengthArray<DueMove, limits::maxStarts>;

    // The steps of an instant, in their order.
    bool playNextInstant(Millis latest, Events &events);
    void playInstant(Events &events);
    DueMoves takeDueMoves();
    void planMove(DueMove &move, int index, Direction heading) const;
    std::optional<CrashCause> judge(const DueMove &move, const DueMoves &moves) const;
    bool pushFails(const DueMove &move, const DueMoves &moves) const;
    bool dropCrashes(DueMoves &moves, Events &events);
    void removeCrashedSnakes(const DueMoves &moves);
    void dropBlockedMoves(DueMoves &moves, Events &events);
    void bump(const DueMove &move, Events &events);
    void moveBodies(const DueMoves &moves, Events &events);
    void dropTail(Snake &snake);
    void finishMove(const DueMove &move, Events &events);
    void eat(const DueMove &move, bool boosted, Events &events);
    void shrink(int index, Events &events);
    bool swapEnds(int index);
    void settlePieces(Events &events);
    void runTimers(Events &events);
    void runComeback(int index, Events &events);
    void loseLife(Snake &snake) const;
    void addWhatMealsBring(const DueMoves &moves, Events &events);

    void playUnderGravity(Move move, Events &events);
    void followGravityBoard();

    void setTimer();
    void scheduleNextMove(Snake &snake) const;
    void hurryWaitingTurn(Snake &snake) const;

    Board m_board;
    std::vector<Snake> m_snakes;
    FoodSupply m_food;
    std::optional<GravityBoard> m_gravity;
    int m_meals = 0; ///< Of all snakes.
    std::optional<WallGrowth> m_wallGrowth;
    std::vector<Cell> m_newWalls;
    std::vector<Millis> m_splits;
    std::vector<Cell> m_vacatedCells; ///< By tails in this instant, on a board with pieces.
    Colours m_heldOpen;               ///< As of the last event about doors.
    bool m_exitsAreOpen = false;
    Millis m_time{0};
    Millis m_lastMoveTime{0};
    Millis m_timerDue = Millis::max(); ///< For a bonus, a countdown or a comeback.
    std::optional<Verdict> m_verdict;
};

} // namespace qsnake
