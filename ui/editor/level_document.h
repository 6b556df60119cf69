#pragma once

#include "core/editing/edited_pack.h"
#include "core/editing/level_kind.h"
#include "core/editing/selection.h"
#include "core/model/live_check.h"

#include <QUndoStack>

namespace qsnake {

/// For a level whose size nobody has chosen. That of an arcade level would dwarf a gravity puzzle.
QSize usualSizeOf(LevelKind kind);

/// The pack being edited, with one history for all of it. One of its levels is in view, with a
/// selection and what the check says of it. A single level is a pack of one.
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
    const LevelReport &report() const { return m_unreadable ? *m_unreadable : m_check.report(); }
    /// If not, level() is an empty stand-in that takes no edits, and report() tells why.
    bool isReadable() const { return !m_unreadable; }

    /// It has at least one level. An unfinished stroke is not in it.
    const EditedPack &pack() const { return m_pack; }
    /// False for a single level, which is saved as such.
    bool isPack() const { return m_isPack; }
    /// What a save writes, or the cause why it is too large for that.
    Result<QByteArray> fileContent() const;
    /// Of the level in view, from 0.
    int index() const { return m_index; }
    /// Brings a level into view, if there is one at that index. This is no step.
    void goTo(int index);

    // These start afresh, with no history and nothing to save.
    void reset(Level level);
    void reset(EditedPack pack, int index);
    /// Makes a single level into a pack of one, for good. The level keeps its history.
    void turnIntoPack(const QString &name, const QString &author);

    /// One named undo step, or none if only the selection changes.
    void edit(const QString &name, Canvas canvas, Merge merge = Merge::Never);
    void edit(const QString &name, Level level, Merge merge = Merge::Never);
    void select(const QRect &area);
    /// One step, after which kindSet() tells what it has cost.
    void setKind(LevelKind kind);
    /// Changes the level's par as part of the step that led to it, and keeps what can be redone.
    /// It does nothing during a stroke, or to a level that has not been edited since it was read:
    /// looking at a level never changes it.
    void amendPar(std::optional<int> par);
    /// One step that puts a wholly other level in view, without the solution of this one.
    void replaceLevel(const QString &name, Level level);
    /// One named step that changes a pack as a whole, and then shows the level at `index`.
    void editPack(const QString &name, EditedPack pack, int index);

    // The designer's own solution of the level in view: see EditedLevel. It stays with the level
    // through every edit.
    QString solution() const { return m_pack.levels[m_index].solution.value_or(QString()); }
    /// That of any level, also of one that has not been in view yet.
    QString solutionAt(int index) const;
    /// One named step, which leaves nothing to save.
    void setSolution(const QString &name, const QString &moves);
    /// `recall` gives the solution for a level's text, when that level first comes into view.
    void recallSolutionsWith(std::function<QString(const QByteArray &)> recall);
    /// Looks again, for a level whose text has come from elsewhere.
    void recallSolution();

    // A stroke shows at once, but enters the history only when it is finished. Any other change
    // finishes it first.
    const Canvas &beforeStroke() const { return m_committed; }
    void showStroke(const QString &name, Canvas canvas);
    void finishStroke();
    void cancelStroke();

    /// Empty if there is no such step.
    QString undoName() const;
    QString redoName() const;
    /// These bring the level that they change into view.
    /// A stroke that has changed nothing yet, such as half a portal pair, is a step of its own.
    void undo();
    void redo();

    bool isModified() const;
    void setModified(bool modified);

signals:
    /// The level, the selection or the solution.
    void changed();
    /// Another level has come into view, or another document was opened. changed() follows.
    void levelSwitched();
    /// Levels were added, removed or moved, or the pack's own texts have changed.
    void packChanged();
    void reportChanged();
    /// The names of the steps, or whether there is something to save.
    void historyChanged();
    /// Comes after each new step, with what that removed from the level, which may be nothing.
    void stepRemoved(const qsnake::CutOff &lost);
    /// See costOfKindChange().
    void kindSet(const QStringList &cost);
    /// The stroke was finished or cancelled, or another edit has ended it.
    void strokeEnded();

private:
    class LevelStep;
    class PackStep;
    class SolutionStep;

    struct OpenStroke
    {
        QString name;
        Canvas canvas;
    };

    bool strokeChangesLevel() const;
    void record(const QString &name, Canvas canvas, Merge merge);
    void start(EditedPack pack, int index, bool isPack);
    void load(int index);
    void announce();

    EditedPack m_pack;
    std::optional<EditedPack> m_saved; ///< Nothing if no file holds any state of it.
    bool m_isPack = false;
    int m_index = 0;
    // What announce() has yet to tell.
    bool m_hasSwitched = false;
    bool m_hasPackChanged = false;

    Canvas m_committed;
    std::optional<LevelReport> m_unreadable;
    std::optional<OpenStroke> m_stroke;
    QUndoStack m_history;
    LiveCheck m_check;
    std::function<QString(const QByteArray &)> m_recall;
};

} // namespace qsnake
