#pragma once

#include "core/model/session.h"
#include "ui/input/keyboard.h"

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
    /// A message that wraps must not decide the window's first size.
    bool hasHeightForWidth() const override { return false; }

    virtual void setStatus(const GameStatus &status);

    /// Switches between following the snake and showing all of a large board.
    void toggleWholeBoard();
    /// Whether M does that. It does not if a player has bound it.
    virtual bool hasWholeBoardKey() const { return true; }

protected:
    /// The feed and the profile have to outlive the panel.
    BoardPanel(const GameFeed &feed, const Profile &profile, QWidget *parent);

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    /// The factor by which its text is enlarged in a large window.
    double zoom() const { return m_zoom; }
    GameView &view() const { return *m_view; }
    const Settings &settings() const { return m_profile.settings(); }
    const KeyboardLayout &keyboardLayout() const { return m_keyboardLayout; }
    const GameStatus &status() const { return m_status; }

private:
    void applySettings();
    void applyTheme();
    void fitBarsToBoard();
    void showFigures();
    void showSplit(const Events &events);

    const GameFeed &m_feed;
    const Profile &m_profile;
    GameStatus m_status;
    KeyboardLayout m_keyboardLayout = KeyboardLayout::ofSystem();
    double m_zoom = 1;
    ScoreBar *m_scoreBar;
    GameView *m_view;
};

} // namespace qsnake
