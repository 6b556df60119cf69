#pragma once

#include "core/model/profile.h"

#include <QCoreApplication>

namespace qsnake {

/// Waits until the disk work is done, and delivers its results and notices.
inline void awaitAnswers(Profile &profile)
{
    profile.disk().wait();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
    QCoreApplication::sendPostedEvents(&profile.disk(), QEvent::MetaCall);
}

inline std::vector<RecentGame> otherGamesOf(Profile &profile)
{
    return profile.games().readRecentGames().result();
}

} // namespace qsnake
