#pragma once

#include "tests/support/manual_clock.h"
#include "tests/support/scratch.h"
#include "ui/play/main_window.h"

#include <QPointer>

namespace qsnake {

/// Hands manual clocks to a Desktop, and keeps hold of them.
class ManualClocks
{
public:
    ClockMaker maker();
    ManualClock &latest() const { return *m_clocks.back(); }
    /// On every clock that is still in use.
    void pass(Millis span) const;

private:
    QList<QPointer<ManualClock>> m_clocks;
};

/// A game window in use, as the program makes it, but with manual clocks.
struct PlayRig
{
    /// Every game has the seed 1. Without a level file, it opens on the classic game.
    explicit PlayRig(const Scratch &scratch, const QString &levelPath = {},
                     MainWindow::FirstPage first = MainWindow::FirstPage::Board);

    const Game &game() { return session.model().game(); }
    const Snake &snake() { return game().snakes().front(); }
    Phase phase() { return session.model().phase(); }

    ManualClock *clock = nullptr;
    ManualClock *replayClock = nullptr; ///< Of the latest replay.
    Profile profile;
    Session session;
    MainWindow window;
};

/// Sends the key to whatever has the focus.
void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// Saves a drawnLevel() as "NAME.snake", and returns the path.
QString saveDrawnLevel(const Scratch &scratch, const QString &name, const QString &drawing,
                       const QString &keys = {});

} // namespace qsnake
