#pragma once

#include "core/editing/selection.h"
#include "core/model/live_check.h"

#include <QUndoStack>

namespace qsnake {

/// The level being edited, with its selection, its history and what the check says of it.
class LevelDocument : public QObject
{
    Q_OBJECT

public:
    /// Whether a step joins the one before it, if that has the same name.
    enum class Merge : std::uint8_t { Never, WithSameName };

    explicit LevelDocument(Level level, QObject *parent = nullptr);

    /// What the user sees, an unfinished stroke included.
    const Canvas &canvas() const { return m_stroke ? m_stroke->canvas : m_committed; }
    const Level &level() const { return canvas().level(); }
    /// During a stroke on a large board, it may be a few moves behind the level.
    const LevelReport &report() const { return m_check.report(); }

    /// Starts afresh, with no history and nothing to save.
    void reset(Level level);

    /// One named undo step, or none if only the selection changes.
    void edit(const QString &name, Canvas canvas, Merge merge = Merge::Never);
    void edit(const QString &name, Level level, Merge merge = Merge::Never);
    void select(const QRect &area);

    // A stroke shows at once, but enters the history only when it is finished. Any other change
    // finishes it first.
    const Canvas &beforeStroke() const { return m_committed; }
    void showStroke(const QString &name, Canvas canvas);
    void finishStroke();
    void cancelStroke();

    /// Empty if there is no such step.
    QString undoName() const;
    QString redoName() const;
    /// A stroke that has changed nothing yet, such as half a portal pair, is a step of its own.
    void undo();
    void redo();

    bool isModified() const;
    void setModified(bool modified);

signals:
    /// The level or the selection.
    void changed();
    void reportChanged();
    /// The names of the steps, or whether there is something to save.
    void historyChanged();
    /// Comes after each new step, with what that removed from the level, which may be nothing.
    void stepRemoved(const qsnake::CutOff &lost);
    /// The stroke was finished or cancelled, or another edit has ended it.
    void strokeEnded();

private:
    class Step;

    struct OpenStroke
    {
        QString name;
        Canvas canvas;
    };

    bool strokeChangesLevel() const;
    void record(const QString &name, Canvas canvas, Merge merge);
    void announce();

    Canvas m_committed;
    std::optional<OpenStroke> m_stroke;
    QUndoStack m_history;
    LiveCheck m_check;
};

} // namespace qsnake
