#include "core/puzzles/journey.h"

#include "core/overloaded.h"

namespace qsnake::puzzles {
namespace {

/// Where a player ends up who makes the move that looks best, until a task is done or none looks
/// right.
int afterRushing(int position, int tasks, Survey &survey)
{
    while (position != PositionGraph::won && survey.outlookOf(position).tasks >= tasks) {
        int best = position;
        for (const int next : survey.movesFrom(position)) {
            if (survey.outlookOf(next) < survey.outlookOf(best))
                best = next;
        }
        if (std::exchange(position, best) == best)
            break;
    }
    return position;
}

/// Notes the wrong moves from a position, and gives the right one that looks best.
int weighChoices(int position, Survey &survey, Journey &journey)
{
    const Outlook outlook = survey.outlookOf(position);
    std::optional<int> right;
    int choices = 0;
    bool slips = false;
    for (const int next : survey.movesFrom(position)) {
        choices += int{!survey.isPlainlyLost(next)};
        if (survey.movesLeft(next) < survey.movesLeft(position)) {
            if (!right || survey.outlookOf(next) < survey.outlookOf(*right))
                right = next;
        } else if (survey.outlookOf(next) < outlook) {
            slips = slips || (survey.isLost(next) && !survey.isPlainlyLost(next));
            const int end = afterRushing(next, outlook.tasks, survey);
            if (survey.isLost(end) && survey.outlookOf(end).tasks < outlook.tasks)
                journey.baits.insert(outlook.tasks);
        }
    }
    journey.forcedMoves += int{choices == 1};
    journey.slips += int{slips};
    return *right;
}

/// Watches the events of a solution.
class FeatCounter
{
public:
    explicit FeatCounter(int snakes)
        : m_snakes(snakes)
    {
    }

    void watch(const Event &event, Direction heading)
    {
        std::visit(Overloaded{
                       [&](const event::CratePushed &push) {
                           notePush(heading);
                           note(Feat::CrateTakesPortal, push.to != adjacent(push.from, heading));
                           note(Feat::CrateDrops, push.sinks);
                       },
                       [&](const event::BodyShifted &shift) { watch(shift, heading); },
                       [&](const event::PortalBlocked &) { note(Feat::PortalIsBlocked); },
                       [&](const event::DoorsMoved &doors) {
                           note(Feat::DoorOpensAgain, doors.areOpen && ++m_doorOpenings > 1);
                       },
                       [](const auto &) {},
                   },
                   event);
    }

    int count() const { return static_cast<int>(m_feats.size()); }

private:
    enum class Feat : std::uint8_t {
        CrateTurns,
        CrateGoesBack,
        CrateTakesPortal,
        CrateDrops,
        SnakeIsPushed,
        SnakeIsLifted,
        PortalIsUsedAgain,
        PortalIsBlocked,
        DoorOpensAgain,
    };

    void note(Feat feat, bool happens = true)
    {
        if (happens)
            m_feats.insert(feat);
    }

    void notePush(Direction way)
    {
        m_pushes.insert(way);
        note(Feat::CrateTurns, m_pushes.size() > 1);
        note(Feat::CrateGoesBack, m_pushes.contains(opposite(way)));
    }

    void watch(const event::BodyShifted &shift, Direction heading)
    {
        const bool isCrate = shift.body >= m_snakes;
        if (shift.cause == Shift::Portal) {
            note(Feat::CrateTakesPortal, isCrate);
            note(Feat::PortalIsUsedAgain, ++m_portalUses > 1);
        } else if (shift.cause == Shift::Fall) {
            note(Feat::CrateDrops, isCrate);
        } else if (isCrate) {
            notePush(heading);
        } else {
            note(heading == Direction::Up ? Feat::SnakeIsLifted : Feat::SnakeIsPushed);
        }
    }

    int m_snakes;
    int m_portalUses = 0;
    int m_doorOpenings = 0;
    std::set<Direction> m_pushes;
    std::set<Feat> m_feats;
};

} // namespace

Journey journeyThrough(const GameSetup &setup, const PositionGraph &graph, Survey &survey)
{
    Journey journey;
    Game game(setup);
    FeatCounter feats(setup.snakeCount());
    Events events;
    int stroll = 0;
    for (int position = 0; position != PositionGraph::won;) {
        const int next = weighChoices(position, survey, journey);
        if (survey.outlookOf(next) < survey.outlookOf(position)) {
            journey.longestStroll = std::max(journey.longestStroll, ++stroll);
        } else if (survey.outlookOf(next) > survey.outlookOf(position)) {
            ++journey.movesAway;
            journey.twists += int{std::exchange(stroll, 0) > 0 || position == 0};
        }

        const Move move = graph.moveBetween(position, next);
        events.clear();
        game.makeMove(move, events);
        for (const Event &event : events)
            feats.watch(event, move.direction);
        if (game.puzzleMoves() <= 2 && game.foods().size() < setup.level.foods.size())
            journey.beginsWithMeal = true;
        position = next;
    }
    journey.feats = feats.count();
    return journey;
}

} // namespace qsnake::puzzles
