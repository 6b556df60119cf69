#pragma once

#include "core/model/session.h"
#include "ui/input/keyboard.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace qsnake {

class GameView;
class IconButton;
class ScoreBar;

/// A board in the player's theme, under one line: the corner button, the game's name and its
/// figures.
class BoardPanel : public QWidget
{
    Q_OBJECT

public:
    QSize sizeHint() const override;

    virtual void setStatus(const GameStatus &status);

    /// On a board so large that the view follows the snake.
    void toggleWholeBoard();
    /// Whether M does that. It does not if a player has bound it.
    virtual bool hasWholeBoardKey() const { return true; }

signals:
    void backRequested();

protected:
    /// The feed and the profile have to outlive the panel.
    BoardPanel(const GameFeed &feed, const Profile &profile, QWidget *parent);

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    IconButton &cornerButton() const { return *m_corner; }
    void setTitle(const QString &title);
    void addBeforeFigures(QWidget *widget);
    /// At the right end of the line.
    void addToLine(QWidget *widget);

    GameView &view() const { return *m_view; }
    const Settings &settings() const { return m_profile.settings(); }
    const KeyboardLayout &keyboardLayout() const { return m_keyboardLayout; }
    const GameStatus &status() const { return m_status; }

private:
    QLayout *makeLine();
    void applySettings();
    void applyTheme();
    void colorBelow();
    void showFigures();
    void showSplit(const Events &events);

    const GameFeed &m_feed;
    const Profile &m_profile;
    GameStatus m_status;
    KeyboardLayout m_keyboardLayout = KeyboardLayout::ofSystem();
    QColor m_colorBelow; ///< Round what lies under the board.
    IconButton *m_corner;
    QLabel *m_title;
    ScoreBar *m_scoreBar;
    QHBoxLayout *m_lineStart;
    QHBoxLayout *m_lineEnd;
    GameView *m_view;
};

} // namespace qsnake
