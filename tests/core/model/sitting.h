#pragma once

#include "core/model/session.h"
#include "tests/support/boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"

#include <QDir>

namespace qsnake {

/// Straight on, the snake eats twice and then runs for ever. Turning down ends it.
inline Level lane()
{
    return drawnLevel("f......... .......... o>ff...... ##########", "wrap: horizontal");
}

/// A session without a window.
struct Sitting
{
    explicit Sitting(const Scratch &scratch, std::optional<GamePlan> plan = {},
                     std::optional<std::uint64_t> seed = {})
        : profile(scratch.folders())
        , session(
              profile,
              [this] {
                  auto made = std::make_unique<ManualClock>();
                  clock = made.get();
                  return made;
              },
              std::move(plan), seed)
        , notices(session.openingNotices())
    {
        QObject::connect(&session, &Session::noticed,
                         [this](const QString &text) { notices += text; });
    }

    void runFor(Millis time)
    {
        model.steer(0, Direction::Right);
        clock->pass(time);
        settle();
    }

    void crashAfter(Millis time)
    {
        runFor(time);
        model.steer(0, Direction::Down);
        clock->pass(1s);
        settle();
    }

    void settle()
    {
        profile.disk().wait();
        QCoreApplication::processEvents();
    }

    bool wasTold(const QString &words) const { return !notices.filter(words).isEmpty(); }

    ManualClock *clock = nullptr;
    Profile profile;
    Session session;
    GameModel &model = session.model();
    QStringList notices;
};

inline GamePlan onLane()
{
    return {lane()};
}

inline RecordedGame crashedAfter(int moves)
{
    RecordedGame game({lane()});
    game.advanceTo(moves * 140ms);
    game.press(0, Direction::Down);
    game.advance();
    return game;
}

inline ScoreTable laneTable(const Scratch &scratch)
{
    Notices notices;
    return ScoreBook(scratch.folders()).table({lane()}, notices);
}

inline qsizetype filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files).size();
}

} // namespace qsnake
