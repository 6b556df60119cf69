#pragma once

#include "core/model/replay_model.h"
#include "ui/play/board_panel.h"

class QBoxLayout;
class QMenu;

namespace qsnake {

class ActionButton;
class Label;
class MealSlider;

/// A replay with its controls.
class ReplayPanel : public BoardPanel
{
    Q_OBJECT

public:
    /// It takes over the model. The profile has to outlive the panel.
    ReplayPanel(ReplayModel *model, const Profile &profile, QWidget *parent = nullptr);

    ReplayModel &model() const { return *m_model; }

    /// Every control, with its key. The keys work once the menu is in the window's menu bar.
    QMenu &menu() const { return *m_menu; }

signals:
    void takeOverRequested();
    void raceRequested();
    void saveRequested();

private:
    void addTransport(QBoxLayout &row);
    void addSpeed(QBoxLayout &row);
    void addLeavingActions(QBoxLayout &row);
    void changeSpeed(int steps);
    void showTime();
    void showState();

    ReplayModel *m_model;
    QMenu *m_menu;
    MealSlider *m_slider;
    Label *m_time;
    Label *m_speed;
    ActionButton *m_playButton = nullptr;
    QAction *m_play = nullptr;
    QAction *m_takeOver = nullptr;
};

} // namespace qsnake
