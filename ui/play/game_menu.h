#pragma once

#include "ui/pages/home_page.h"

#include <QMenu>

namespace qsnake {

/// The menu that chooses what kind of game to play, and by which rules.
class GameMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    GameMenu(Session &session, QWidget &window);

    QAction *forStarsAction() const { return m_forStars; }

    void showState(const GameStatus &status, bool gameIsShown);
    void saveSettings(const Settings &settings);
    void showSettings();

signals:
    void destinationChosen(qsnake::Destination destination);
    /// The window opens the dialog, and deletes it afterwards.
    void dialogMade(QDialog *dialog);
    void noticed(const QString &notice);
    void volumeTried(int percent);
    void quitRequested();

private:
    Session &m_session;
    Profile &m_profile;
    QWidget &m_window;
    QAction *m_forStars = nullptr;
    QAction *m_endMatch = nullptr;
    QAction *m_autopilot = nullptr;
};

} // namespace qsnake
