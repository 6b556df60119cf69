#pragma once

#include "core/model/session.h"
#include "ui/devices/gamepads.h"

namespace qsnake {

class EditorWindow;
class MainWindow;
class TestPlayWindow;

/// Makes the windows when they are first needed, and connects them. They do not know each other.
class Desktop : public QObject
{
    Q_OBJECT

public:
    explicit Desktop(
        Profile &profile, ClockMaker makeClock = [] { return std::make_unique<SystemClock>(); },
        const QString &deviceFolder = Gamepads::systemDeviceFolder());
    ~Desktop() override;

    /// The plan and the seed are for the Session, and so count only the first time.
    void showGame(std::optional<GamePlan> plan = {}, std::optional<std::uint64_t> seed = {});
    void showReplay(RecordedGame game);
    /// With an empty path, the editor keeps its level, or begins with a new one.
    void showEditor(const QString &path = {});

    /// Writes what is in progress to the disk, and asks nothing.
    void keepWork();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showEditorsReplay(RecordedGame game);
    void connectGamepads(const QString &deviceFolder);
    void openInGame(const QString &path);
    void showTestPlay(const GamePlan &play);

    Profile &m_profile;
    ClockMaker m_makeClock;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_game;
    std::unique_ptr<EditorWindow> m_editor;
    std::unique_ptr<TestPlayWindow> m_testPlay;
};

} // namespace qsnake
