#pragma once

#include "core/model/game_plan.h"
#include "core/model/play_trace.h"

#include <QMainWindow>

namespace qsnake {

class DocumentFile;
class EditorStatusBar;
class EditorView;
class FileCommands;
class LevelDocument;
class Profile;
class SelectionCommands;
class ToolController;
class VerdictPanel;

/// The editor of a level or a pack. close() asks about unsaved work, and fails if that is to stay
/// open.
class EditorWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Begins with a new level that can be played, and the wall brush as its tool.
    explicit EditorWindow(Profile &profile, QWidget *parent = nullptr);
    ~EditorWindow() override;

    /// Asks about unsaved work first, and shows its own errors. The level may be unfinished.
    /// The path of a pack's level opens the whole pack.
    void openLevel(const QString &path);
    void newLevel();

    /// Offers back what an editor that crashed left unsaved. See also hasOrphanedDrafts().
    void offerDrafts();

    /// Writes unsaved work as a draft, at once.
    void keepDraft();

    /// Shows the path of a test play until the level changes, and offers to keep a puzzle's win.
    void showTrace(const PlayTrace &trace);

    /// Whether a win on that level is a solution of the one in view. After Play from the Cursor it
    /// is not.
    bool keepsWinsOn(const Level &played) const;

    const LevelDocument &document() const { return *m_document; }

signals:
    void playRequested(const qsnake::GamePlan &play);
    /// A game that the autopilot won on the level.
    void watchRequested(const qsnake::RecordedGame &game);
    void levelSaved(const QString &path);
    void quitRequested();

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QToolBar &createToolBar(const QString &title, const QString &name, Qt::ToolBarArea area);
    void createPalette();
    void createFileMenu(QToolBar &bar);
    SelectionCommands &createEditMenu(QToolBar &bar);
    QMenu &createViewMenu();
    void createPackMenu(QMenu &viewMenu, const SelectionCommands &selection);
    void moveBesideBoard(QToolBar &bar);
    void coverUnreadableLevels();
    void createLevelMenu(QToolBar &bar);
    void createHelpMenu();

    void createLevelPanel(QMenu &viewMenu);
    void createVerdict(QMenu &viewMenu);
    void restoreLayout();
    void rememberLayout();

    void showTitle();

    Profile &m_profile;
    LevelDocument *m_document;
    DocumentFile *m_file;
    ToolController *m_tools;
    FileCommands *m_fileCommands;
    EditorView *m_view;
    EditorStatusBar *m_statusBar;
    VerdictPanel *m_verdict;
};

} // namespace qsnake
