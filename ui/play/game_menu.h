#pragma once

#include "core/model/session.h"

#include <QMenu>

namespace qsnake {

/// The menu that chooses what kind of game to play, and by which rules.
class GameMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs belong to `window`.
    GameMenu(Session &session, QWidget &window);

    /// The actions for the buttons under the board. Each one's status tip shows the progress made.
    QList<QAction *> activities() const
    {
        return {m_modes, m_campaign, m_puzzles, m_daily, m_match};
    }
    QAction *forStarsAction() const { return m_forStars; }

    void showState(const GameStatus &status, bool gameIsShown);
    void saveSettings(const Settings &settings);

signals:
    /// The window opens the dialog, and deletes it afterwards.
    void dialogMade(QDialog *dialog);
    void noticed(const QString &notice);
    void volumeTried(int percent);
    void quitRequested();

private:
    void showProgress();
    void showModes();
    void showCalendar();
    void showMatchSetup();
    void showSettings();

    Session &m_session;
    Profile &m_profile;
    QWidget &m_window;
    QAction *m_modes = nullptr;
    QAction *m_campaign = nullptr;
    QAction *m_puzzles = nullptr;
    QAction *m_forStars = nullptr;
    QAction *m_daily = nullptr;
    QAction *m_match = nullptr;
    QAction *m_endMatch = nullptr;
    QAction *m_autopilot = nullptr;
};

} // namespace qsnake
