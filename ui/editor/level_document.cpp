#include "ui/editor/level_document.h"

namespace qsnake {

/// Holds the canvas from before the step, or from after it once undone. So undo and redo are the
/// same swap.
class LevelDocument::Step : public QUndoCommand
{
public:
    Step(const QString &name, Canvas &current, Canvas next, Merge merge)
        : QUndoCommand(name)
        , m_current(current)
        , m_other(std::move(next))
        , m_merge(merge)
    {
    }

    void undo() override { std::swap(m_current, m_other); }
    void redo() override { std::swap(m_current, m_other); }
    int id() const override { return m_merge == Merge::Never ? -1 : 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        if (next->text() != text())
            return false;
        setObsolete(m_current.level() == m_other.level());
        return true;
    }

private:
    Canvas &m_current;
    Canvas m_other;
    Merge m_merge;
};

LevelDocument::LevelDocument(Level level, QObject *parent)
    : QObject(parent)
{
    connect(&m_check, &LiveCheck::reportChanged, this, &LevelDocument::reportChanged);
    reset(std::move(level));
}

void LevelDocument::reset(Level level)
{
    cancelStroke();
    m_history.clear();
    m_committed = Canvas(std::move(level));
    announce();
}

void LevelDocument::edit(const QString &name, Canvas canvas, Merge merge)
{
    finishStroke();
    record(name, std::move(canvas), merge);
}

void LevelDocument::edit(const QString &name, Level level, Merge merge)
{
    edit(name, Canvas(std::move(level)), merge);
}

void LevelDocument::select(const QRect &area)
{
    edit({}, Canvas(level(), area));
}

void LevelDocument::showStroke(const QString &name, Canvas canvas)
{
    m_stroke = {name, std::move(canvas)};
    announce();
}

void LevelDocument::finishStroke()
{
    std::optional<OpenStroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (stroke)
        record(stroke->name, std::move(stroke->canvas), Merge::Never);
    emit strokeEnded();
}

void LevelDocument::cancelStroke()
{
    if (std::exchange(m_stroke, std::nullopt))
        announce();
    emit strokeEnded();
}

QString LevelDocument::undoName() const
{
    return m_stroke ? m_stroke->name : m_history.undoText();
}

QString LevelDocument::redoName() const
{
    return strokeChangesLevel() ? QString() : m_history.redoText();
}

void LevelDocument::undo()
{
    if (m_stroke && !strokeChangesLevel()) {
        cancelStroke();
        return;
    }
    finishStroke();
    m_history.undo();
    announce();
}

void LevelDocument::redo()
{
    finishStroke();
    m_history.redo();
    announce();
}

bool LevelDocument::isModified() const
{
    return !m_history.isClean() || strokeChangesLevel();
}

void LevelDocument::setModified(bool modified)
{
    finishStroke();
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
    emit historyChanged();
}

bool LevelDocument::strokeChangesLevel() const
{
    return m_stroke && m_stroke->canvas.level() != m_committed.level();
}

void LevelDocument::record(const QString &name, Canvas canvas, Merge merge)
{
    if (canvas.level() == m_committed.level()) {
        m_committed = std::move(canvas);
    } else {
        emit stepRemoved(canvas.lost().value_or(thingsLost(m_committed.level(), canvas.level())));
        m_history.push(new Step(name, m_committed, std::move(canvas), merge));
    }
    announce();
}

void LevelDocument::announce()
{
    if (m_stroke)
        m_check.checkSoon(level());
    else
        m_check.checkNow(level());
    emit changed();
    emit historyChanged();
}

} // namespace qsnake
