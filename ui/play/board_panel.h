#pragma once

#include "core/model/session.h"

#include <QWidget>

namespace qsnake {

class GameView;
class ScoreBar;

/// A game's board under its figures, in the player's theme. Subclasses add a bar below.
class BoardPanel : public QWidget
{
    Q_OBJECT

public:
    QSize sizeHint() const override;

    virtual void setStatus(const GameStatus &status);

protected:
    /// The feed and the profile have to outlive the panel.
    BoardPanel(const GameFeed &feed, const Profile &profile, QWidget *parent);

    GameView &view() const { return *m_view; }
    const Settings &settings() const { return m_profile.settings(); }
    const GameStatus &status() const { return m_status; }

private:
    void applySettings();
    void applyTheme();
    void showFigures();
    void showSplit(const Events &events);

    const GameFeed &m_feed;
    const Profile &m_profile;
    GameStatus m_status;
    ScoreBar *m_scoreBar;
    GameView *m_view;
};

} // namespace qsnake
