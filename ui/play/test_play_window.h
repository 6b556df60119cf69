#pragma once

#include "core/model/game_model.h"
#include "core/model/game_status.h"
#include "core/model/play_trace.h"
#include "core/model/profile.h"

#include <QMainWindow>

namespace qsnake {

class NoticeCard;

/// Plays a level from the editor, without saving scores or replays. Esc closes it.
class TestPlayWindow : public QMainWindow
{
    Q_OBJECT

public:
    TestPlayWindow(const Profile &profile, const GamePlan &play, std::unique_ptr<Clock> clock,
                   QWidget *parent = nullptr);
    ~TestPlayWindow() override;

    const GameModel &model() const { return m_model; }

    void sayThatWinsCanBeKept();

signals:
    /// The last game in which a snake moved.
    void closedAfter(const qsnake::PlayTrace &trace);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void keepRun();

    std::optional<RecordedGame> m_lastRun;
    GameModel m_model;
    GameStatus m_status;
    NoticeCard *m_notice = nullptr;
};

} // namespace qsnake
