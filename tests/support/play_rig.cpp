#include "tests/support/play_rig.h"

#include "core/formats/level_writer.h"
#include "core/storage/level_file.h"
#include "tests/support/boards.h"
#include "tests/support/widgets.h"

#include <QTest>

namespace qsnake {
namespace {

Launch launchOn(const QString &levelPath)
{
    Launch launch{.seed = 1};
    if (!levelPath.isEmpty())
        launch.level = {*loadPlayableLevel(levelPath), levelPath};
    return launch;
}

} // namespace

PlayRig::PlayRig(const Scratch &scratch, const QString &levelPath)
    : profile(scratch.places())
    , session(profile, launchOn(levelPath), std::unique_ptr<Clock>(clock))
    , window(session)
{
    showActive(window);
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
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
