// The part of EditorWindow that makes its docked panels, and keeps their arrangement.

#include "core/text.h"
#include "ui/common/scrolling_page.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_view.h"
#include "ui/editor/editor_window.h"
#include "ui/editor/files/file_commands.h"
#include "ui/editor/panels/problem_panel.h"
#include "ui/editor/panels/properties_panel.h"
#include "ui/editor/panels/rules_panel.h"
#include "ui/editor/panels/trial_panel.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QScreen>
#include <QTabWidget>

namespace qsnake {
namespace {

constexpr QLatin1StringView editorGeometryKey("editor/geometry");
constexpr QLatin1StringView editorPanelsKey("editor/panels");
/// An arrangement that does not know of every panel would put the others in odd places.
constexpr int panelsVersion = 2;

} // namespace

QDockWidget *EditorWindow::addPanel(const QString &title, const QString &name, QWidget *panel)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(new ScrollingPage(panel));
    addDockWidget(Qt::RightDockWidgetArea, dock);
    return dock;
}

void EditorWindow::createPanels(QMenu &viewMenu)
{
    auto *properties = new PropertiesPanel(*m_document);
    connect(properties, &PropertiesPanel::authorTyped, m_fileCommands,
            &FileCommands::rememberAuthor);
    m_propertiesDock = addPanel(tr("Properties"), u"properties"_s, properties);
    QDockWidget *rulesDock = addPanel(tr("Rules"), u"rules"_s, new RulesPanel(*m_document));
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    tabifyDockWidget(m_propertiesDock, rulesDock);
    m_propertiesDock->raise();

    auto *problems = new ProblemPanel(*m_document, *m_file);
    connect(problems, &ProblemPanel::cellChosen, m_view, &EditorView::goTo);
    QDockWidget *problemDock = addPanel(tr("Problems"), u"problems"_s, problems);
    const auto fitProblems = [this, problems, problemDock](bool isEmpty) {
        constexpr int roomForProblems = 190;
        problemDock->widget()->setMaximumHeight(isEmpty ? problems->sizeHint().height()
                                                        : QWIDGETSIZE_MAX);
        if (!isEmpty)
            resizeDocks({problemDock}, {roomForProblems}, Qt::Vertical);
    };
    // Once the layouts have taken in what the panel shows now.
    connect(problems, &ProblemPanel::emptinessChanged, problemDock, fitProblems,
            Qt::QueuedConnection);
    fitProblems(true);

    viewMenu.addActions({m_propertiesDock->toggleViewAction(), rulesDock->toggleViewAction(),
                         problemDock->toggleViewAction()});
    addCommand(viewMenu, {tr("Go to &Rules"), Qt::Key_F7}, rulesDock, [rulesDock] {
        rulesDock->show();
        rulesDock->raise();
        rulesDock->findChild<QCheckBox *>()->setFocus(Qt::ShortcutFocusReason);
    });
    addCommand(viewMenu, {tr("&Go to Problems"), Qt::Key_F8}, problems, [problemDock, problems] {
        problemDock->show();
        // A hidden list would take the keys when it next appears, in the middle of a stroke.
        if (problems->focusProxy()->isVisible())
            problems->setFocus(Qt::ShortcutFocusReason);
    });
}

void EditorWindow::createTrialPanel()
{
    m_trialDock = addPanel(tr("Can It Be Won?"), u"trial"_s, m_trial);
    // Moving a dock hides it for a moment, which would end the trial.
    m_trialDock->setFeatures(QDockWidget::DockWidgetClosable);
    connect(m_trial, &TrialPanel::watchRequested, this, &EditorWindow::watchRequested);
    connect(m_trial, &TrialPanel::findingsChanged, m_view, &EditorView::showFindings);
    connect(m_fileCommands, &FileCommands::replaced, m_trialDock, &QWidget::hide);
}

void EditorWindow::showTrialPanel()
{
    m_trialDock->show();
    if (m_propertiesDock->isVisible())
        tabifyDockWidget(m_propertiesDock, m_trialDock);
    m_trialDock->raise();
}

void EditorWindow::restoreLayout()
{
    if (!restoreGeometry(m_profile.recall(editorGeometryKey).toByteArray()))
        resize(QSize(1080, 720).boundedTo(screen()->availableSize() * 0.92));
    restoreState(m_profile.recall(editorPanelsKey).toByteArray(), panelsVersion);
    m_trialDock->hide();
}

void EditorWindow::rememberLayout()
{
    m_trialDock->hide();
    m_profile.remember(
        {{editorGeometryKey, saveGeometry()}, {editorPanelsKey, saveState(panelsVersion)}});
}

} // namespace qsnake
