#include "ui/editor/editor_window.h"

#include "core/model/play_check.h"
#include "core/text.h"
#include "ui/common/file_drop.h"
#include "ui/common/form_widgets.h"
#include "ui/common/level_files.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_help.h"
#include "ui/editor/editor_view.h"
#include "ui/editor/files/file_commands.h"
#include "ui/editor/level_commands.h"
#include "ui/editor/pack/level_strip.h"
#include "ui/editor/pack/pack_commands.h"
#include "ui/editor/pack/unreadable_page.h"
#include "ui/editor/panels/editor_status_bar.h"
#include "ui/editor/panels/level_panel.h"
#include "ui/editor/panels/tool_bars.h"
#include "ui/editor/selection_commands.h"
#include "ui/editor/tools/palette_bar.h"
#include "ui/editor/verdict/verdict_panel.h"
#include "ui/help/help_dialogs.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace qsnake {
namespace {

constexpr QLatin1StringView editorGeometryKey("editor/geometry");
constexpr QLatin1StringView editorPanelsKey("editor/panels");
/// Raise this when a panel is added: a stored layout that lacks one would misplace the others.
constexpr int panelsVersion = 3;

/// A dock without a title bar, which stays where it is. One with a `title` can be hidden.
QDockWidget *addBareDock(QMainWindow &window, Qt::DockWidgetArea area, const QString &name,
                         QWidget *contents, const QString &title = {})
{
    auto *dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setFeatures(title.isEmpty() ? QDockWidget::NoDockWidgetFeatures
                                      : QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(contents);
    window.addDockWidget(area, dock);
    return dock;
}

} // namespace

EditorWindow::EditorWindow(Profile &profile, QWidget *parent)
    : QMainWindow(parent)
    , m_profile(profile)
    , m_document(new LevelDocument(newLevelFor(profile), this))
    , m_file(new DocumentFile(*m_document, this))
    , m_tools(new ToolController(*m_document, this))
    , m_fileCommands(new FileCommands(*m_document, *m_file, profile, *this))
    , m_view(new EditorView(*m_document, *m_tools))
    , m_statusBar(new EditorStatusBar(*m_document, *m_tools))
    , m_verdict(new VerdictPanel(*m_document, *m_file, *m_tools, *m_view))
{
    setCentralWidget(m_view);
    setStatusBar(m_statusBar);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(new FileDrop(this), &FileDrop::dropped, this, &EditorWindow::openLevel);

    QToolBar &mainBar = createToolBar(tr("Commands"), u"commands"_s, Qt::TopToolBarArea);
    QToolBar &toolBar = createToolBar(tr("Tools"), u"tools"_s, Qt::LeftToolBarArea);
    createFileMenu(mainBar);
    const SelectionCommands &selection = createEditMenu(mainBar);
    QMenu &viewMenu = createViewMenu();
    QMenu &toolsMenu = *menuBar()->addMenu(tr("&Tools"));
    createLevelMenu(mainBar);
    addToolActions(*m_tools, toolsMenu, toolBar);
    toolsMenu.addSeparator();
    addPaletteActions(*m_tools, *m_document, toolsMenu);
    toolsMenu.addSeparator();
    createPalette();
    addToolBarBreak();
    QToolBar &optionBar = createToolBar(tr("Options"), u"options"_s, Qt::TopToolBarArea);
    addSymmetryActions(*m_tools, toolsMenu, optionBar);
    optionBar.addSeparator();
    addToolOptions(*m_tools, *m_document, selection.turningActions(), optionBar);
    moveBesideBoard(toolBar);
    coverUnreadableLevels();
    createPackMenu(viewMenu, selection);
    createHelpMenu();

    const auto applyTheme = [this] { m_view->setTheme(m_profile.settings().theme); };
    connect(&profile, &Profile::settingsChanged, this, applyTheme);
    connect(m_document, &LevelDocument::historyChanged, this,
            [this] { setWindowModified(m_document->isModified()); });
    connect(m_document, &LevelDocument::historyChanged, this, &EditorWindow::showTitle);
    connect(m_file, &DocumentFile::changed, this, &EditorWindow::showTitle);
    connect(m_tools, &ToolController::toolChanged, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_document, &LevelDocument::levelSwitched, m_view, &EditorView::zoomToFit);
    connect(m_fileCommands, &FileCommands::saved, this, &EditorWindow::levelSaved);
    connect(m_fileCommands, &FileCommands::notice, m_statusBar, &EditorStatusBar::showNotice);

    applyTheme();
    showTitle();
    restoreLayout();
    m_view->setFocus();
}

EditorWindow::~EditorWindow()
{
    // Losing the focus ends a stroke, which must happen while everything is still there.
    m_view->clearFocus();
    // Qt deletes children in the order in which they were added. The widgets use these objects
    // until they are deleted, so these move to the end.
    for (QObject *model :
         std::initializer_list<QObject *>{m_fileCommands, m_tools, m_file, m_document}) {
        model->disconnect();
        model->setParent(nullptr);
        model->setParent(this);
    }
}

void EditorWindow::openLevel(const QString &path)
{
    m_fileCommands->open(path);
}

void EditorWindow::newLevel()
{
    m_fileCommands->newLevel();
}

void EditorWindow::offerDrafts()
{
    m_fileCommands->offerDrafts();
}

void EditorWindow::keepDraft()
{
    m_fileCommands->keepDraft();
}

void EditorWindow::showTrace(const PlayTrace &trace)
{
    m_view->setTrace(trace);
    m_verdict->noteWin(trace.solution);
}

bool EditorWindow::keepsWinsOn(const Level &played) const
{
    return isForSolver(played)
           && withoutDescription(played) == withoutDescription(m_document->level());
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_fileCommands->close());
    if (event->isAccepted())
        rememberLayout();
}

void EditorWindow::keyPressEvent(QKeyEvent *event)
{
    // Esc and Enter in any field return the focus to the board, where the tools' keys work.
    const int key = event->key();
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
        m_view->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

QToolBar &EditorWindow::createToolBar(const QString &title, const QString &name,
                                      Qt::ToolBarArea area)
{
    auto *bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({24, 24});
    addToolBar(area, bar);
    return *bar;
}

void EditorWindow::createPalette()
{
    auto *palette = new PaletteBar(*m_document, *m_tools);
    const auto followBoard = [this, palette] { palette->setTheme(m_view->theme()); };
    connect(m_view, &BoardView::themeChanged, palette, followBoard);
    followBoard();
    addToolBarBreak();
    createToolBar(palette->accessibleName(), u"palette"_s, Qt::TopToolBarArea).addWidget(palette);
}

void EditorWindow::createFileMenu(QToolBar &bar)
{
    QMenu &menu = *menuBar()->addMenu(tr("&File"));
    FileCommands *files = m_fileCommands;
    bar.addAction(addCommand(menu, {tr("&New Level…"), QKeySequence::New, Glyph::New}, files,
                             &FileCommands::newLevel));
    addCommand(menu, {tr("New &Pack…")}, files, &FileCommands::newPack);
    bar.addAction(addCommand(menu, {tr("&Open…"), QKeySequence::Open, Glyph::Open}, files,
                             [files] { files->askAndOpen(AskToImport::IfUnclear); }));
    addCommand(menu, {tr("&Import a Grid or Picture…"), Qt::CTRL | Qt::Key_I}, files,
               [files] { files->askAndOpen(AskToImport::Always); });
    auto *recent = new RecentLevelsMenu(m_profile, &menu);
    connect(recent, &RecentLevelsMenu::chosen, this, &EditorWindow::openLevel);
    menu.addMenu(recent);
    addCommand(menu, {tr("Find a &Level or Pack…"), Qt::CTRL | Qt::Key_L}, files,
               &FileCommands::pickAndOpen);
    QAction *drafts = addCommand(menu, {tr("Restore &Draft…")}, files, &FileCommands::offerDrafts);
    connect(&menu, &QMenu::aboutToShow, drafts,
            [this, drafts] { drafts->setVisible(hasOrphanedDrafts(m_profile.folders())); });

    menu.addSeparator();
    bar.addAction(addCommand(menu, {tr("&Save"), QKeySequence::Save, Glyph::Save}, files,
                             &FileCommands::save));
    addCommand(menu, {tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S}, files,
               &FileCommands::saveAs);
    addCommand(menu, {tr("&Export Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E}, this,
               [this] { m_fileCommands->exportPicture(m_view->theme()); });

    menu.addSeparator();
    addCommand(menu, {tr("&Close"), Qt::CTRL | Qt::Key_W}, this, &QWidget::close);
    addCommand(menu, {tr("&Quit"), Qt::CTRL | Qt::Key_Q}, this, &EditorWindow::quitRequested)
        ->setMenuRole(QAction::QuitRole);
    bar.addSeparator();
}

SelectionCommands &EditorWindow::createEditMenu(QToolBar &bar)
{
    QMenu &menu = *menuBar()->addMenu(tr("&Edit"));
    QAction *undo = addCommand(menu, {tr("&Undo"), QKeySequence::Undo, Glyph::Undo}, m_document,
                               &LevelDocument::undo);
    QAction *redo =
        addCommand(menu, {tr("&Redo"), {}, Glyph::Redo}, m_document, &LevelDocument::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto nameSteps = [this, undo, redo] {
        const QString back = m_document->undoName();
        const QString ahead = m_document->redoName();
        undo->setEnabled(!back.isEmpty());
        redo->setEnabled(!ahead.isEmpty());
        //: %1 names a step, such as "Paint Walls".
        renameCommand(*undo, back.isEmpty() ? tr("&Undo") : tr("&Undo %1").arg(back));
        //: %1 names a step, such as "Paint Walls".
        renameCommand(*redo, ahead.isEmpty() ? tr("&Redo") : tr("&Redo %1").arg(ahead));
    };
    connect(m_document, &LevelDocument::historyChanged, this, nameSteps);
    nameSteps();
    bar.addActions({undo, redo});
    bar.addSeparator();

    menu.addSeparator();
    auto *selection = new SelectionCommands(*m_document, *m_tools, menu);
    connect(selection, &SelectionCommands::notice, m_statusBar, &EditorStatusBar::showNotice);
    connect(selection, &SelectionCommands::pasteRefused, this,
            [this](const QString &reason) { showError(this, tr("Cannot Paste"), reason); });
    return *selection;
}

QMenu &EditorWindow::createViewMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&View"));
    addCommand(menu, {tr("Zoom &In")}, m_view, &EditorView::zoomIn)
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, {tr("Zoom &Out"), QKeySequence::ZoomOut}, m_view, &EditorView::zoomOut);
    addCommand(menu, {tr("&Fit in Window"), Qt::CTRL | Qt::Key_0}, m_view, &EditorView::zoomToFit);

    menu.addSeparator();
    QAction *shading = addCommand(menu, {tr("&Shade Sealed Floor and Dead Ends")}, m_view,
                                  &EditorView::setShading);
    shading->setCheckable(true);
    shading->setChecked(true);
    connect(m_document, &LevelDocument::changed, shading,
            [this, shading] { shading->setVisible(!isPuzzle(m_document->level())); });
    createLevelPanel(menu);
    createVerdict(menu);
    return menu;
}

void EditorWindow::createLevelMenu(QToolBar &bar)
{
    auto *commands = new LevelCommands(*m_document, *m_file, *m_tools, m_profile, *this);
    commands->addTo(*menuBar()->addMenu(tr("&Level")), bar);
    connect(commands, &LevelCommands::errorFound, m_view, &EditorView::goTo);
    connect(commands, &LevelCommands::playRequested, this, &EditorWindow::playRequested);
    connect(commands, &LevelCommands::trialRequested, m_verdict, &VerdictPanel::tryOut);
    connect(commands, &LevelCommands::harderRequested, m_verdict, &VerdictPanel::makeHarder);
    connect(m_verdict, &VerdictPanel::trialRequested, commands, &LevelCommands::requestTrial);
}

void EditorWindow::createPackMenu(QMenu &viewMenu, const SelectionCommands &selection)
{
    auto *strip = new LevelStrip(*m_document);
    const auto applyTheme = [this, strip] { strip->setTheme(m_view->theme()); };
    connect(m_view, &BoardView::themeChanged, strip, applyTheme);
    applyTheme();

    auto *commands = new PackCommands(*m_document, *m_fileCommands, m_profile, *this);
    connect(commands, &PackCommands::emptyLevelAdded, m_view, qOverload<>(&QWidget::setFocus));
    connect(&selection, &SelectionCommands::levelPasted, commands, &PackCommands::pasteLevel);
    connect(commands, &PackCommands::notice, m_statusBar, &EditorStatusBar::showNotice);
    QWidget *panel = commands->addTo(*menuBar()->addMenu(tr("Pac&k")), *strip);
    QDockWidget *dock =
        addBareDock(*this, Qt::LeftDockWidgetArea, u"strip"_s, panel, tr("Levels of the Pack"));
    viewMenu.addSeparator();
    viewMenu.addAction(dock->toggleViewAction());
    addCommand(viewMenu, {tr("Go to the &Levels"), Qt::Key_F4}, strip, [dock, strip] {
        dock->show();
        strip->setFocus(Qt::ShortcutFocusReason);
    });
}

/// In the window's own area for bars, the strip would stand between the tools and the board.
void EditorWindow::moveBesideBoard(QToolBar &bar)
{
    removeToolBar(&bar);
    auto *board = new QWidget;
    auto *row = new QHBoxLayout(board);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(&bar);
    row->addWidget(takeCentralWidget(), 1);
    bar.show();
    setCentralWidget(board);
}

/// While the level in view cannot be read, a page that says why takes the board's place, and the
/// panels that exist so far are disabled.
void EditorWindow::coverUnreadableLevels()
{
    auto *pages = new QStackedWidget;
    pages->addWidget(takeCentralWidget());
    pages->addWidget(new UnreadablePage(*m_document));
    setCentralWidget(pages);
    connect(m_document, &LevelDocument::levelSwitched, pages,
            [this, pages, panels = findChildren<QDockWidget *>()] {
                const bool isReadable = m_document->isReadable();
                const bool hadFocus = pages->isAncestorOf(focusWidget());
                if (isReadable == (pages->currentIndex() == 0))
                    return;
                pages->setCurrentIndex(isReadable ? 0 : 1);
                for (QDockWidget *panel : panels)
                    panel->widget()->setEnabled(isReadable);
                if (hadFocus)
                    (isReadable ? m_view : pages->currentWidget())->setFocus();
            });
}

void EditorWindow::createHelpMenu()
{
    QMenu &menu = *menuBar()->addMenu(tr("&Help"));
    addCommand(menu, {tr("&Tools and Keys"), Qt::Key_F1}, this, [this] {
        auto *dialog = new EditorHelpDialog(*m_tools, m_document->level(), *menuBar(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    addCommand(menu, {tr("&About qsnake")}, this, [this] {
        showAbout(this);
    })->setMenuRole(QAction::AboutRole);
}

void EditorWindow::showTitle()
{
    setWindowTitle(tr("%1[*] — Level Editor").arg(literalTitle(m_file->displayName())));
}

void EditorWindow::createLevelPanel(QMenu &viewMenu)
{
    auto *panel = new LevelPanel(*m_document);
    connect(panel, &LevelPanel::authorTyped, m_fileCommands, &FileCommands::rememberAuthor);
    QDockWidget *dock = addBareDock(*this, Qt::RightDockWidgetArea, u"level"_s,
                                    new ScrollingPage(panel), tr("Level Panel"));
    viewMenu.addAction(dock->toggleViewAction());
    addCommand(viewMenu, {tr("Go to &Rules"), Qt::Key_F7}, panel, [dock, panel] {
        dock->show();
        panel->focusRules();
    });
}

void EditorWindow::createVerdict(QMenu &viewMenu)
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addBareDock(*this, Qt::BottomDockWidgetArea, u"verdict"_s, m_verdict);
    connect(m_verdict, &VerdictPanel::watchRequested, this, &EditorWindow::watchRequested);
    m_verdict->addCommandsTo(viewMenu);
}

void EditorWindow::restoreLayout()
{
    if (!restoreGeometry(m_profile.recall(editorGeometryKey).toByteArray()))
        resize(QSize(1080, 720).boundedTo(screen()->availableSize() * 0.92));
    restoreState(m_profile.recall(editorPanelsKey).toByteArray(), panelsVersion);
}

void EditorWindow::rememberLayout()
{
    m_profile.remember(
        {{editorGeometryKey, saveGeometry()}, {editorPanelsKey, saveState(panelsVersion)}});
}

} // namespace qsnake
