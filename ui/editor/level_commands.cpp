#include "ui/editor/level_commands.h"

#include "core/editing/edits.h"
#include "core/model/play_check.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/panels/generate_dialog.h"

#include <QToolBar>
#include <QToolButton>

namespace qsnake {
namespace {

/// Adds a button with its text beside the icon, for a command that a newcomer has to find.
QToolButton &addWithText(QToolBar &bar, QAction *action)
{
    bar.addAction(action);
    auto *button = qobject_cast<QToolButton *>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return *button;
}

} // namespace

LevelCommands::LevelCommands(LevelDocument &document, const DocumentFile &file,
                             const ToolController &tools, const Profile &profile, QWidget &window)
    : QObject(&window)
    , m_document(document)
    , m_file(file)
    , m_tools(tools)
    , m_profile(profile)
    , m_window(window)
{
}

void LevelCommands::addTo(QMenu &menu, QToolBar &bar)
{
    addWithText(bar, addCommand(menu, {tr("&Generate…"), Qt::CTRL | Qt::Key_G, Glyph::Generate},
                                this, &LevelCommands::generate));
    addCommand(menu, {tr("&Resize…"), Qt::CTRL | Qt::Key_R}, this, &LevelCommands::resize);
    addCommand(menu, {tr("Add &Border"), Qt::CTRL | Qt::Key_B}, this,
               [this] { m_document.edit(tr("Add Border"), withBorder(m_document.level())); });

    menu.addSeparator();
    addPlayCommands(menu, bar);
    menu.addSeparator();
    addVerdictCommands(menu, bar);
}

void LevelCommands::addVerdictCommands(QMenu &menu, QToolBar &bar)
{
    QAction *trial = addCommand(menu, {tr("Can It Be &Won?"), Qt::Key_F6, Glyph::Trial}, this,
                                &LevelCommands::requestTrial);
    QAction *harder =
        addCommand(menu, {tr("Make It &Harder"), Qt::Key_F9, Glyph::Harder}, this, [this] {
            if (levelToPlay())
                emit harderRequested();
        });
    const QString forgetting = tr("Forget &My Solution");
    QAction *forget = addCommand(menu, {forgetting}, this, [this, forgetting] {
        m_document.setSolution(withoutMnemonic(forgetting), {});
    });

    // The verdict answers a puzzle unasked, so the bar's last button then has the other question.
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.addWidget(button);
    const auto follow = [this, button, trial, harder, forget] {
        harder->setVisible(isForSolver(m_document.level()));
        forget->setVisible(harder->isVisible() && !m_document.solution().isEmpty());
        if (QAction *action = harder->isVisible() ? harder : trial;
            action != button->defaultAction()) {
            if (QAction *former = button->defaultAction())
                button->removeAction(former);
            button->setDefaultAction(action);
        }
    };
    connect(&m_document, &LevelDocument::changed, button, follow);
    follow();
}

void LevelCommands::addPlayCommands(QMenu &menu, QToolBar &bar)
{
    QAction *play = addCommand(menu, {tr("&Play This Level"), Qt::Key_F5, Glyph::Play}, this,
                               &LevelCommands::playAlone);
    play->setIconText(tr("Play"));
    QToolButton &button = addWithText(bar, play);
    auto *others = new QMenu(&button);
    others->addAction(addCommand(menu, {tr("Play from the &Cursor"), Qt::SHIFT | Qt::Key_F5}, this,
                                 &LevelCommands::playFromCursor));
    for (QAction *match :
         {addCommand(menu, {tr("Play with Ri&vals"), Qt::CTRL | Qt::Key_F5}, this,
                     [this] { playMatch(1); }),
          addCommand(menu, {tr("Play with a &Friend"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5}, this,
                     [this] { playMatch(2); })}) {
        others->addAction(match);
        connect(&m_document, &LevelDocument::changed, match,
                [this, match] { match->setVisible(!isPuzzle(m_document.level())); });
    }
    button.setMenu(others);
    button.setPopupMode(QToolButton::MenuButtonPopup);
}

void LevelCommands::generate()
{
    m_document.finishStroke();
    GenerateDialog dialog(m_document.level(), m_profile.settings().theme, m_tools.symmetry(),
                          &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_document.replaceLevel(tr("Generate"), dialog.level());
}

void LevelCommands::resize()
{
    m_document.finishStroke();
    ResizeDialog dialog(m_document.level(), m_profile.settings().theme, &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_document.edit(tr("Resize"), dialog.level());
}

void LevelCommands::playAlone()
{
    if (const std::optional<Level> level = levelToPlay())
        requestPlay({*level});
}

void LevelCommands::playMatch(int players)
{
    if (const std::optional<Level> level = levelToPlay())
        requestPlay(
            {.level = *level,
             .match = {players, std::max(static_cast<int>(level->starts.size()), 2) - players}});
}

void LevelCommands::playFromCursor()
{
    const std::optional<Level> level = levelToPlay();
    if (!level)
        return;
    // A mouse that has gone to the menu has crossed other cells, so a single selected cell is used
    // instead of the cursor.
    const QRect selected = m_document.canvas().selection();
    Result<Level> moved =
        withFirstStartAt(*level, selected.size() == QSize(1, 1) && !m_tools.showsCursor()
                                     ? Cell{selected.x(), selected.y()}
                                     : m_tools.cursor());
    const Problems errors = moved ? errorsAmong(checkLevel(*moved).problems) : Problems();
    if (moved && errors.empty())
        requestPlay({std::move(*moved)});
    else
        showError(&m_window, tr("Cannot Play from There"),
                  moved ? errors.front().message : moved.error().message);
}

void LevelCommands::requestPlay(const GamePlan &play)
{
    if (const Result<GameSetup> setup = play.setup(m_profile.settings().rules, 1))
        emit playRequested(play);
    else
        showError(&m_window, tr("The Level Cannot Be Played Yet"), setup.error().message);
}

void LevelCommands::requestTrial()
{
    if (const std::optional<Level> level = levelToPlay())
        emit trialRequested(*level);
}

/// The level, given a name if it has none. If it has an error, this shows that and returns nothing.
std::optional<Level> LevelCommands::levelToPlay()
{
    m_document.finishStroke();
    if (const Problems errors = errorsAmong(m_document.report().problems); !errors.empty()) {
        if (errors.front().cell)
            emit errorFound(*errors.front().cell);
        showError(&m_window, tr("The Level Cannot Be Played Yet"), errors.front().message);
        return std::nullopt;
    }

    Level level = m_document.level();
    if (level.name.isEmpty())
        level.name = m_file.displayName();
    return level;
}

} // namespace qsnake
