#pragma once

#include "core/board/gravity_scene.h"

namespace qsnake::ai {

/// The fewest moves that a gravity puzzle can still take. Every head has to get to an exit, and
/// some head to each food before that. It lets heads fly, fall for nothing and pass through doors
/// and bodies, so it is never too high.
///
/// One move can push several snakes along, so their ways cannot be added up. But it brings each
/// head at most one cell on, and all of them in one direction. So if one snake has to go left and
/// another up, those moves do add up.
class GravityBound
{
public:
    /// For this scene, and all that can follow from it.
    explicit GravityBound(const GravityScene &scene);

    /// Nothing if a food or the exits are out of reach for good.
    std::optional<int> movesLeft(const GravityScene &scene) const;

private:
    using Place = GravityScene::Place;
    /// The fewest moves up, right, in all and left that a way takes. Each is least by itself, so
    /// they may come from different ways.
    using Distance = std::array<std::int16_t, 4>;

    struct Target
    {
        int item = 0;
        Distance onToExit{};
        std::vector<Distance> from; ///< For each place.
    };

    std::vector<Distance> m_toExit; ///< For each place.
    std::vector<Target> m_foods;    ///< On a large board, only some of them.
    std::vector<int> m_reversingFoods;
};

} // namespace qsnake::ai
