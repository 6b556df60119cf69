#include "ui/editor/level_commands.h"

#include "core/editing/edits.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/panels/generate_dialog.h"

#include <QToolBar>
#include <QToolButton>

namespace qsnake {
namespace {

/// For a command that a newcomer should find without pointing at every icon.
void addWithText(QToolBar &bar, QAction *action)
{
    bar.addAction(action);
    qobject_cast<QToolButton *>(bar.widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

LevelCommands::LevelCommands(LevelDocument &document, const DocumentFile &file,
                             const Profile &profile, QWidget &window)
    : QObject(&window)
    , m_document(document)
    , m_file(file)
    , m_profile(profile)
    , m_window(window)
{
}

void LevelCommands::addTo(QMenu &menu, QToolBar &bar)
{
    addWithText(bar, addCommand(menu, {tr("&Generate…"), Qt::CTRL | Qt::Key_G, Glyph::Generate},
                                this, [this] { editInDialog<GenerateDialog>(tr("Generate")); }));
    addCommand(menu, {tr("&Resize…"), Qt::CTRL | Qt::Key_R}, this,
               [this] { editInDialog<ResizeDialog>(tr("Resize")); });
    addCommand(menu, {tr("Add &Border"), Qt::CTRL | Qt::Key_B}, this,
               [this] { m_document.edit(tr("Add Border"), withBorder(m_document.level())); });

    menu.addSeparator();
    QAction *play = addCommand(menu, {tr("&Play This Level"), Qt::Key_F5, Glyph::Play}, this,
                               &LevelCommands::requestPlay);
    play->setIconText(tr("Play"));
    addWithText(bar, play);
    addCommand(menu, {tr("Can It Be &Won?"), Qt::Key_F6}, this, &LevelCommands::requestTrial);
}

template <typename Dialog>
void LevelCommands::editInDialog(const QString &stepName)
{
    m_document.finishStroke();
    Dialog dialog(m_document.level(), m_profile.settings().theme, &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_document.edit(stepName, dialog.level());
}

void LevelCommands::requestPlay()
{
    if (const std::optional<Level> level = levelToPlay())
        emit playRequested(*level);
}

void LevelCommands::requestTrial()
{
    if (const std::optional<Level> level = levelToPlay())
        emit trialRequested(*level);
}

/// With a name. If the level has an error, this shows it instead.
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
