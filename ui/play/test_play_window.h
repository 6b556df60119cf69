#pragma once

#include "core/model/game_model.h"
#include "core/model/profile.h"

#include <QMainWindow>

namespace qsnake {

/// Plays a level from the editor, and keeps nothing of it. Esc closes it.
class TestPlayWindow : public QMainWindow
{
    Q_OBJECT

public:
    TestPlayWindow(const Profile &profile, const Level &level, std::unique_ptr<Clock> clock,
                   QWidget *parent = nullptr);
    ~TestPlayWindow() override;

    const GameModel &model() const { return m_model; }

private:
    GameModel m_model;
};

} // namespace qsnake
