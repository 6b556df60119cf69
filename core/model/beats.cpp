#include "core/model/beats.h"

#include "core/overloaded.h"

#include <QHash>

#include <cmath>

namespace qsnake {
namespace {

constexpr Millis landingTime = 220ms;
constexpr Millis sinkingTime = 450ms;
constexpr Millis longestSettling = 3s;

std::optional<Beat> untimedBeatOf(const Event &event, int lastRound)
{
    using Kind = Beat::Kind;
    using Found = std::optional<Beat>;
    const Overloaded beatOf{
        [](const event::Moved &moved) {
            return Found({Kind::Step, moved.snake, 0});
        },
        [](const event::BodyShifted &shifted) {
            const Kind kind = shifted.cause == Shift::Push     ? Kind::Push
                              : shifted.cause == Shift::Portal ? Kind::Portal
                                                               : Kind::Fall;
            return Found({kind, shifted.body, shifted.round, shifted.by});
        },
        [](const event::PortalBlocked &blocked) {
            return Found({Kind::Blocked, blocked.body, blocked.round, blocked.by});
        },
        [](const event::SnakeLeft &left) {
            return Found({Kind::Leave, left.snake, left.round});
        },
        [](const event::CrateGone &gone) {
            return Found({Kind::Sink, gone.body, gone.round});
        },
        [lastRound](const event::Crashed &crashed) {
            return Found({Kind::Die, crashed.snake, lastRound + 1});
        },
        [](const auto &) { return Found(); },
    };
    return std::visit(beatOf, event);
}

/// Within a round, the beats that have the same leader happen together.
Beat::Kind leaderOf(Beat::Kind kind)
{
    if (kind == Beat::Kind::Push)
        return Beat::Kind::Step;
    return kind == Beat::Kind::Sink ? Beat::Kind::Fall : kind;
}

Millis timeTakenBy(Beat::Kind leader, int depth)
{
    switch (leader) {
    case Beat::Kind::Step:
        return 110ms;
    case Beat::Kind::Portal:
        return 380ms;
    case Beat::Kind::Leave:
    case Beat::Kind::Die:
        return 520ms;
    case Beat::Kind::Fall: // the depth grows with the square of the time, up to a top speed
        return std::max(Millis(qRound(150 * (std::sqrt(depth) - std::sqrt(depth - 1)))), 20ms);
    default:
        return 0ms;
    }
}

void timeBeats(std::vector<Beat> &beats)
{
    Beat last{Beat::Kind::Step, 0, -1};
    for (Beat &beat : beats) {
        const Beat::Kind leader = leaderOf(beat.kind);
        if (leader != last.kind || beat.round != last.round) {
            const bool pausesFall = leader == Beat::Kind::Portal || leader == Beat::Kind::Leave;
            last.kind = leader;
            last.round = beat.round;
            last.depth = pausesFall ? 0 : last.depth + int{leader == Beat::Kind::Fall};
            last.begin = last.end;
            last.end += timeTakenBy(leader, last.depth);
        }
        beat.begin = last.begin;
        beat.end = last.end;
        beat.depth = last.depth;
    }
    const Millis length = std::max(last.end, longestSettling);
    for (Beat &beat : beats) {
        beat.begin = beat.begin * longestSettling.count() / length.count();
        beat.end = beat.kind == Beat::Kind::Sink
                       ? beat.begin + sinkingTime
                       : beat.end * longestSettling.count() / length.count();
    }
}

/// A body lands where it has fallen and does nothing in the next round.
std::vector<Beat> withLandings(std::vector<Beat> beats)
{
    std::ranges::reverse(beats);
    std::vector<Beat> all;
    QHash<int, int> nextRoundOf;
    for (const Beat &beat : beats) {
        if (beat.kind == Beat::Kind::Fall && nextRoundOf.value(beat.body) != beat.round + 1)
            all.push_back({Beat::Kind::Land, beat.body, beat.round, Cell(), beat.end,
                           beat.end + landingTime, beat.depth});
        if (beat.kind != Beat::Kind::Blocked)
            nextRoundOf.insert(beat.body, beat.round);
        all.push_back(beat);
    }
    std::ranges::reverse(all);
    return all;
}

} // namespace

double Beat::progressAt(Millis time) const
{
    if (time >= end)
        return 1;
    return time <= begin ? 0 : std::chrono::duration<double>(time - begin) / (end - begin);
}

std::vector<Beat> beatsOf(const Events &events)
{
    std::vector<Beat> beats;
    int lastRound = 0;
    for (const Event &event : events) {
        if (const std::optional<Beat> beat = untimedBeatOf(event, lastRound)) {
            beats.push_back(*beat);
            lastRound = beat->kind == Beat::Kind::Die ? lastRound : beat->round;
        }
    }
    timeBeats(beats);
    return withLandings(std::move(beats));
}

Millis endOf(const std::vector<Beat> &beats)
{
    return beats.empty() ? 0ms : std::ranges::max(beats, {}, &Beat::end).end;
}

} // namespace qsnake
