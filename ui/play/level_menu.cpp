#include "ui/play/level_menu.h"

#include "core/formats/level_writer.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/text.h"
#include "ui/common/level_files.h"
#include "ui/importing/library_commands.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace qsnake {

LevelMenu::LevelMenu(Session &session, LibraryCommands &library, QWidget &window)
    : QMenu(tr("&Level"), &window)
    , m_session(session)
    , m_window(window)
    , m_library(&library)
{
    addAction(tr("&Make and Find Levels"), Qt::CTRL | Qt::Key_L, this, &LevelMenu::makeRequested);
    addAction(tr("&Open Level…"), Qt::CTRL | Qt::Key_O, this, &LevelMenu::askForFile);
    auto *recent = new RecentLevelsMenu(session.profile(), &window);
    connect(recent, &RecentLevelsMenu::chosen, this, &LevelMenu::fileChosen);
    addMenu(recent);
    addSeparator();
    m_copy = addAction(tr("&Copy for Sharing"), QKeySequence::Copy, this,
                       [this] { copyLevel(m_session.plan().level); });
    addAction(tr("&Paste a Level or Pack"), QKeySequence::Paste, this, &LevelMenu::paste);
    addAction(m_library->history().createUndoAction(this, tr("&Undo")));
    addSeparator();
    addAction(tr("Level &Editor"), Qt::CTRL | Qt::Key_E, this,
              [this] { emit editorRequested({}); });
    m_editLevel = addAction(tr("Edit &This Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] {
        if (const GamePlan &plan = m_session.plan(); plan.isGenerated())
            editPuzzle(plan.level);
        else
            emit editorRequested(plan.path);
    });
    m_keep = addAction(tr("&Keep This Puzzle"), this,
                       [this] { keepPuzzle(m_session.status().plan.level); });
    m_keep->setIconText(tr("Keep It"));
}

void LevelMenu::keepPuzzle(const Level &level)
{
    if (!m_library->keep(level).isEmpty())
        emit noticed(
            tr("“%1” is kept with your levels, under Make.").arg(excerpt(shownName(level))));
}

void LevelMenu::editPuzzle(const Level &level)
{
    if (const QString path = m_library->keepCopy(level); !path.isEmpty())
        emit editorRequested(path);
}

void LevelMenu::copyLevel(const Level &level)
{
    QGuiApplication::clipboard()->setText(sharingText(writeLevel(level)));
    emit noticed(tr("The level is copied. Your friend opens it with Ctrl+V."));
}

void LevelMenu::showState(bool gameIsShown)
{
    m_copy->setEnabled(gameIsShown);
    const GamePlan &plan = m_session.plan();
    m_editLevel->setEnabled(gameIsShown && (!plan.path.isEmpty() || plan.isGenerated()));
    m_keep->setEnabled(gameIsShown && plan.isGenerated());
    if (gameIsShown)
        offerToKeepPack();
}

/// Says once for each pack that lies outside the player's levels how it can be kept.
void LevelMenu::offerToKeepPack()
{
    const SharedPack pack = m_session.plan().pack;
    if (!pack || std::exchange(m_lastPackPath, pack->path) == pack->path || isBuiltIn(pack->path)
        || QFileInfo(pack->path).dir() == QDir(m_session.profile().folders().levelsFolder()))
        return;
    emit noticed(tr("To keep this pack, or update your copy of it, press Ctrl+L."));
}

void LevelMenu::askForFile()
{
    m_session.model().pause();
    if (const QString path =
            askForLevelToOpen(&m_window, m_session.profile(), m_session.plan().path);
        !path.isEmpty())
        emit fileChosen(path);
}

void LevelMenu::paste()
{
    m_session.model().pause();
    m_library->importClipboard();
}

void LevelMenu::importFile(const QString &path)
{
    m_session.model().pause();
    m_library->importFiles({path});
}

} // namespace qsnake
