#pragma once

#include "core/model/game_model.h"
#include "core/model/game_status.h"
#include "core/model/game_store.h"

namespace qsnake {

/// Saves the game in progress at every pause, and often enough in between that a killed program
/// loses 10 s of play at most.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    /// All three have to outlive it.
    Autosaver(const GameModel &model, const GameStatus &status, GameStore &store,
              QObject *parent = nullptr);

    /// Does nothing unless a game is under way.
    void save();

private:
    const GameModel &m_model;
    const GameStatus &m_status;
    GameStore &m_store;
    Millis m_savedAt{0};  ///< In game time.
    QTimer m_puzzleDelay; ///< A puzzle's game time does not tell how long it has gone unsaved.
};

} // namespace qsnake
