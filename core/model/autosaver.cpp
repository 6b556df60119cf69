#include "core/model/autosaver.h"

namespace qsnake {

Autosaver::Autosaver(const GameModel &model, const GameStatus &status, GameStore &store,
                     QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_status(status)
    , m_store(store)
    , m_savedAt(model.game().time())
{
    connect(&model, &GameModel::gameReplaced, this, [this] { m_savedAt = m_model.game().time(); });
    connect(&model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Paused)
            save();
    });
    connect(&model, &GameModel::advanced, this, [this] {
        constexpr Millis interval = 9s; // the next move may take another second
        // Not in a puzzle, whose move is in the status only once puzzleChanged() has come.
        if (!m_model.isPuzzle() && m_model.phase() == Phase::Playing
            && m_model.game().time() >= m_savedAt + interval)
            save();
    });

    m_puzzleDelay.setSingleShot(true);
    m_puzzleDelay.setInterval(2s);
    m_puzzleDelay.callOnTimeout(this, &Autosaver::save);
    connect(&model, &GameModel::puzzleChanged, this, [this] {
        if (!m_puzzleDelay.isActive())
            m_puzzleDelay.start();
    });
}

void Autosaver::save()
{
    if (!m_model.isUnderWay())
        return;
    m_savedAt = m_model.game().time();
    m_store.save(m_status.toSaved(m_model.recordedGame()));
}

} // namespace qsnake
