#pragma once

#include "core/model/game_keeper.h"

#include <QCoreApplication>

namespace qsnake {

/// Waits until the keeper has done its work, and delivers its signals.
inline void awaitAnswers(GameKeeper &keeper)
{
    keeper.flush();
    QCoreApplication::sendPostedEvents(&keeper, QEvent::MetaCall);
}

inline std::vector<RecentGame> otherGamesOf(GameKeeper &keeper)
{
    std::vector<RecentGame> games;
    const QObject listener;
    QObject::connect(&keeper, &GameKeeper::otherGamesRead, &listener,
                     [&games](const std::vector<RecentGame> &read) { games = read; });
    keeper.readOtherGames();
    awaitAnswers(keeper);
    return games;
}

} // namespace qsnake
