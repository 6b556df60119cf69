#include "ui/editor/level_commands.h"

#include "core/editing/edits.h"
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
    addWithText(
        bar,
        addCommand(menu, {tr("&Generate…"), Qt::CTRL | Qt::Key_G, Glyph::Generate}, this,
                   [this] { editInDialog<GenerateDialog>(tr("Generate"), m_tools.symmetry()); }));
    addCommand(menu, {tr("&Resize…"), Qt::CTRL | Qt::Key_R}, this,
               [this] { editInDialog<ResizeDialog>(tr("Resize")); });
    addCommand(menu, {tr("Add &Border"), Qt::CTRL | Qt::Key_B}, this,
               [this] { m_document.edit(tr("Add Border"), withBorder(m_document.level())); });

    menu.addSeparator();
    addPlayCommands(menu, bar);
    menu.addSeparator();
    addWithText(bar, addCommand(menu, {tr("Can It Be &Won?"), Qt::Key_F6, Glyph::Trial}, this,
                                &LevelCommands::requestTrial));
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

template <typename Dialog>
void LevelCommands::editInDialog(const QString &stepName, auto... options)
{
    m_document.finishStroke();
    Dialog dialog(m_document.level(), m_profile.settings().theme, options..., &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_document.edit(stepName, dialog.level());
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
