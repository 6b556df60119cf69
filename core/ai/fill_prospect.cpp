#include "core/ai/fill_prospect.h"

#include "core/ai/tour_search.h"
#include "core/board/reach.h"
#include "core/board/trap_rooms.h"

#include <limits>

namespace qsnake {
namespace {

/// A snake that covers the board links each cell to two others, but for its head and its tail. If
/// the best cover has more loose ends than that, these are the cells that compete for links.
std::vector<Cell> crowdedCells(const ai::Roads &roads, const Game &game,
                               const ChessColours &colours, const std::function<bool()> &keepGoing)
{
    ai::LoopCover cover(roads, roads.placesOf(game.layout().fairCells()));
    Random random(0);
    for (const ai::Place place : cover.places()) {
        while (cover.looseEndsOf(place) > 0 && keepGoing() && cover.addLink(place, random)) {
        }
    }

    int looseEnds = 0;
    std::vector<Cell> fewest;
    for (const std::vector<Cell> *colour : {&colours.more, &colours.fewer}) {
        Grid<std::uint8_t> isMarked(roads.size());
        std::vector<Cell> marked;
        for (const ai::Place place : roads.placesOf(*colour)) {
            looseEnds += cover.looseEndsOf(place);
            if (cover.looseEndsOf(place) == 0 || isMarked[roads.cellOf(place)]
                || cover.addLink(place, random))
                continue;
            for (const ai::Place competitor : cover.competitors()) {
                if (!std::exchange(isMarked[roads.cellOf(competitor)], 1))
                    marked.push_back(roads.cellOf(competitor));
            }
        }
        if (fewest.empty() || (!marked.empty() && marked.size() < fewest.size()))
            fewest = std::move(marked);
    }
    return looseEnds > 2 ? fewest : std::vector<Cell>();
}

std::optional<FillProspect> disproof(const ai::Roads &roads, const Game &game,
                                     const std::function<bool()> &keepGoing)
{
    const Grid<Reach> reach = mapReach(game.terrain(), {game.level().starts.data(), 1});
    const Cell anyCell = game.layout().fairCells().front();
    // A snake that covers such a room has one of its two ends in it.
    if (const auto rooms =
            findTrapRooms(game.terrain(), reach, anyCell, std::numeric_limits<int>::max());
        rooms.size() > 2) {
        FillProspect prospect{FillProspect::Kind::Rooms};
        for (const std::vector<Cell> &room : rooms)
            prospect.cells.insert(prospect.cells.end(), room.begin(), room.end());
        return prospect;
    }
    const std::optional<ChessColours> colours = chessColoursOf(game.terrain(), reach, anyCell);
    if (!colours)
        return std::nullopt;
    if (colours->forbidFilling())
        return FillProspect{FillProspect::Kind::Colours, colours->more};
    if (std::vector<Cell> crowded = crowdedCells(roads, game, *colours, keepGoing);
        !crowded.empty())
        return FillProspect{FillProspect::Kind::Crowded, std::move(crowded)};
    return std::nullopt;
}

} // namespace

std::optional<FillProspect> findFillProspect(const Game &game,
                                             const std::function<bool()> &keepGoing)
{
    if (!game.setup().isWonByFilling() || game.layout().hasPieces() || game.rules().growingWalls
        || game.layout().fairCells().empty())
        return std::nullopt;

    const ai::Roads roads(game.terrain());
    std::optional<FillProspect> prospect = disproof(roads, game, keepGoing);
    if (!prospect) {
        constexpr int portion = 100'000;
        ai::TourSearch search(roads, game.layout());
        while (!search.isOver() && keepGoing())
            search.goOn(portion);
        prospect = {search.tour() ? FillProspect::Kind::Tour : FillProspect::Kind::NoTour};
    }
    return keepGoing() ? prospect : std::nullopt;
}

} // namespace qsnake
