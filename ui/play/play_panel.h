#pragma once

#include "core/model/game_model.h"
#include "core/model/profile.h"
#include "ui/input/key_map.h"

#include <QWidget>

namespace qsnake {

class GameView;
class MessageBar;
class ScoreBar;

/// The board with its bars. It turns keys into calls on the model, and pauses when it stops
/// getting them.
class PlayPanel : public QWidget
{
    Q_OBJECT

public:
    /// The model and the profile have to outlive the panel.
    PlayPanel(GameModel &model, const Profile &profile, QWidget *parent = nullptr);

    QSize sizeHint() const override;

    /// Does what a key or a gamepad asks for.
    void obey(const Command &command);

signals:
    void newGameRequested();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void applySettings();
    void applyTheme();
    void showFigures();
    void showCaption();

    GameModel &m_model;
    const Profile &m_profile;
    ScoreBar *m_scoreBar;
    GameView *m_view;
    MessageBar *m_messageBar;
    RepeatFilter m_repeats;
};

} // namespace qsnake
