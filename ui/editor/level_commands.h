#pragma once

#include "core/model/game_plan.h"
#include "core/model/profile.h"
#include "ui/editor/files/document_file.h"
#include "ui/editor/tools/tool_controller.h"

class QMenu;
class QToolBar;

namespace qsnake {

/// The editor's Level menu: what changes the whole board, and the ways to try it out.
class LevelCommands : public QObject
{
    Q_OBJECT

public:
    LevelCommands(LevelDocument &document, const DocumentFile &file, const ToolController &tools,
                  const Profile &profile, QWidget &window);

    void addTo(QMenu &menu, QToolBar &bar);
    void requestTrial();

signals:
    void playRequested(const qsnake::GamePlan &play);
    /// The level has a name and no errors.
    void trialRequested(const qsnake::Level &level);

    /// The level is a puzzle with no errors.
    void harderRequested();

    /// The cell of an error that keeps the level from being played.
    void errorFound(qsnake::Cell cell);

private:
    void generate();
    void resize();
    void addVerdictCommands(QMenu &menu, QToolBar &bar);
    void addPlayCommands(QMenu &menu, QToolBar &bar);
    void playAlone();
    /// Rivals take the other starts, and there are two snakes at least.
    void playMatch(int players);
    void playFromCursor();
    void requestPlay(const GamePlan &play);
    std::optional<Level> levelToPlay();

    LevelDocument &m_document;
    const DocumentFile &m_file;
    const ToolController &m_tools;
    const Profile &m_profile;
    QWidget &m_window;
};

} // namespace qsnake
