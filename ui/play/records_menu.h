#pragma once

#include "core/model/session.h"
#include "core/storage/game_archive.h"
#include "ui/pages/home_page.h"

#include <QMenu>

namespace qsnake {

// Replay files as the player handles them. Each of these shows its own errors.

std::optional<SavedGame> openReplayFile(QWidget *parent, const QString &path);
void askToSaveReplay(QWidget *parent, const RecordedGame &game);

/// The menu that leads to games that were played: scores, recent games and replays.
class RecordsMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    RecordsMenu(Session &session, QWidget &window);

    /// The commands about the current game are off while another page hides it.
    void showState(bool gameIsShown);
    QAction *lastSecondsAction() const { return m_lastSeconds; }
    QAction *linkedReplayAction() const { return m_linked; }

signals:
    void destinationChosen(qsnake::Destination destination);
    void fileChosen(const QString &path);
    /// Asks for a replay of the current game.
    void watchRequested(qsnake::Millis from);
    void replayChosen(const qsnake::RecordedGame &game);

private:
    Session &m_session;
    QWidget &m_window;
    QAction *m_watch = nullptr;
    QAction *m_lastSeconds = nullptr;
    QAction *m_linked = nullptr;
    QAction *m_save = nullptr;
};

} // namespace qsnake
