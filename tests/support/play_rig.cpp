#include "tests/support/play_rig.h"

#include "core/formats/level_writer.h"
#include "tests/support/boards.h"
#include "tests/support/widgets.h"

#include <QTest>

namespace qsnake {
namespace {

std::optional<GamePlan> planOf(const QString &levelPath)
{
    return levelPath.isEmpty() ? std::nullopt : std::optional(*GamePlan::ofFile(levelPath));
}

} // namespace

ClockMaker ManualClocks::maker()
{
    return [this] {
        auto clock = std::make_unique<ManualClock>();
        m_clocks.append(clock.get());
        return clock;
    };
}

void ManualClocks::pass(Millis span) const
{
    for (const QPointer<ManualClock> &clock : m_clocks) {
        if (clock)
            clock->pass(span);
    }
}

PlayRig::PlayRig(const Scratch &scratch, const QString &levelPath, MainWindow::FirstPage first)
    : profile(scratch.folders())
    , session(
          profile,
          [this] {
              auto made = std::make_unique<ManualClock>();
              (clock ? replayClock : clock) = made.get();
              return made;
          },
          planOf(levelPath), 1)
    , window(session, first)
{
    showActive(window);
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::qSleep(1); // a press in the same millisecond as its release would look like a repeat
    QTest::keyClick(static_cast<QWidget *>(nullptr), key, modifiers);
}

QString saveDrawnLevel(const Scratch &scratch, const QString &name, const QString &drawing,
                       const QString &keys)
{
    Level level = drawnLevel(drawing, keys);
    level.name = name;
    return scratch.write(name + ".snake", writeLevel(level));
}

} // namespace qsnake
