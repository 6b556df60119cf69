#include "ui/editor/level_document.h"

#include "core/editing/edits.h"
#include "core/formats/level_writer.h"

namespace qsnake {

QSize usualSizeOf(LevelKind kind)
{
    return kind == LevelKind::Gravity ? QSize(14, 10) : defaultLevelSize;
}

/// Holds a level from before the step, or from after it once undone. So undo and redo are the same
/// swap, which also carries along whatever amendPar() has changed.
class LevelDocument::LevelStep : public QUndoCommand
{
public:
    LevelStep(const QString &name, LevelDocument &document, Canvas next, Merge merge)
        : QUndoCommand(name)
        , m_document(document)
        , m_index(document.m_index)
        , m_level(EditedLevel::of(next.level()))
        , m_canvas(std::move(next))
        , m_merge(merge)
    {
        m_level.solution = document.solution();
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_document.m_index != m_index)
            m_document.load(m_index);
        std::swap(m_document.m_pack.levels[m_index], m_level);
        std::swap(m_document.m_committed, m_canvas);
    }

    int id() const override { return m_merge == Merge::Never ? -1 : 0; }
    bool mergeWith(const QUndoCommand *next) override
    {
        if (next->text() != text() || m_document.m_index != m_index)
            return false;
        setObsolete(m_document.m_committed.level() == m_canvas.level());
        if (isObsolete())
            m_document.m_pack.levels[m_index] = m_level;
        return true;
    }

private:
    LevelDocument &m_document;
    int m_index;
    EditedLevel m_level;
    Canvas m_canvas;
    Merge m_merge;
};

/// The same swap, for the whole pack.
class LevelDocument::PackStep : public QUndoCommand
{
public:
    PackStep(const QString &name, LevelDocument &document, EditedPack next, int index)
        : QUndoCommand(name)
        , m_document(document)
        , m_pack(std::move(next))
        , m_indexBefore(document.m_index)
        , m_indexAfter(index)
    {
    }

    void undo() override { swapAndShow(m_indexBefore); }
    void redo() override { swapAndShow(m_indexAfter); }

private:
    void swapAndShow(int index)
    {
        std::swap(m_document.m_pack, m_pack);
        m_document.m_hasPackChanged = true;
        m_document.load(index);
    }

    LevelDocument &m_document;
    EditedPack m_pack;
    int m_indexBefore;
    int m_indexAfter;
};

/// And for the designer's own solution.
class LevelDocument::SolutionStep : public QUndoCommand
{
public:
    SolutionStep(const QString &name, LevelDocument &document, QString moves)
        : QUndoCommand(name)
        , m_document(document)
        , m_index(document.m_index)
        , m_moves(std::move(moves))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_document.m_index != m_index)
            m_document.load(m_index);
        std::swap(m_document.m_pack.levels[m_index].solution, m_moves);
    }

private:
    LevelDocument &m_document;
    int m_index;
    std::optional<QString> m_moves;
};

LevelDocument::LevelDocument(Level level, QObject *parent)
    : QObject(parent)
{
    connect(&m_check, &LiveCheck::reportChanged, this, &LevelDocument::reportChanged);
    reset(std::move(level));
}

Result<QByteArray> LevelDocument::fileContent() const
{
    for (const EditedLevel &entry : m_pack.levels) {
        if (std::optional<Error> error = entry.level ? checkLevelSize(entry.text) : std::nullopt)
            return *std::move(error);
    }
    return m_isPack ? writePack(m_pack.toPack()) : m_pack.levels.front().text;
}

void LevelDocument::goTo(int index)
{
    if (index == m_index || index < 0 || index >= m_pack.size())
        return;
    finishStroke();
    load(index);
    announce();
}

void LevelDocument::reset(Level level)
{
    start({.levels = {EditedLevel::of(std::move(level), false)}}, 0, false);
}

void LevelDocument::reset(EditedPack pack, int index)
{
    start(std::move(pack), index, true);
}

void LevelDocument::turnIntoPack(const QString &name, const QString &author)
{
    finishStroke();
    m_isPack = true;
    m_pack.name = name;
    m_pack.author = author;
    m_hasPackChanged = true;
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

void LevelDocument::setKind(LevelKind kind)
{
    const Level before = level();
    const bool shrinks =
        kind == LevelKind::Gravity && before.map.size() == defaultLevelSize && isEmptyBoard(before);
    edit(tr("Change Kind"),
         withKind(shrinks ? resizedTo(before, {QPoint(), usualSizeOf(kind)}) : before, kind));
    emit kindSet(costOfKindChange(before, level()));
}

void LevelDocument::amendPar(std::optional<int> par)
{
    if (m_stroke || !m_pack.levels[m_index].isEdited || par == m_committed.level().par)
        return;
    m_committed.setPar(par);
    EditedLevel amended = EditedLevel::of(m_committed.level());
    amended.solution = solution();
    m_pack.levels[m_index] = std::move(amended);
    announce();
}

void LevelDocument::replaceLevel(const QString &name, Level level)
{
    finishStroke();
    if (!isReadable() || level == m_committed.level())
        return;
    emit stepRemoved({});
    m_history.beginMacro(name);
    m_history.push(new LevelStep(name, *this, Canvas(std::move(level)), Merge::Never));
    m_history.push(new SolutionStep(name, *this, {}));
    m_history.endMacro();
    announce();
}

QString LevelDocument::solutionAt(int index) const
{
    const EditedLevel &entry = m_pack.levels[index];
    return !entry.solution && m_recall ? m_recall(entry.text) : entry.solution.value_or(QString());
}

void LevelDocument::setSolution(const QString &name, const QString &moves)
{
    finishStroke();
    if (moves == solution())
        return;
    m_history.push(new SolutionStep(name, *this, moves));
    announce();
}

void LevelDocument::recallSolutionsWith(std::function<QString(const QByteArray &)> recall)
{
    m_recall = std::move(recall);
}

void LevelDocument::recallSolution()
{
    EditedLevel &entry = m_pack.levels[m_index];
    if (const QString moves = m_recall ? m_recall(entry.text) : QString(); !moves.isEmpty()) {
        entry.solution = moves;
        announce();
    }
}

void LevelDocument::editPack(const QString &name, EditedPack pack, int index)
{
    if (pack == m_pack) {
        goTo(index);
        return;
    }
    finishStroke();
    m_history.push(new PackStep(name, *this, std::move(pack), index));
    announce();
}

void LevelDocument::showStroke(const QString &name, Canvas canvas)
{
    if (!isReadable())
        return;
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
    return strokeChangesLevel() || m_saved != m_pack;
}

void LevelDocument::setModified(bool modified)
{
    finishStroke();
    m_saved = modified ? std::nullopt : std::optional(m_pack);
    m_history.setClean(); // so that the next step does not merge with the last
    emit historyChanged();
}

bool LevelDocument::strokeChangesLevel() const
{
    return m_stroke && m_stroke->canvas.level() != m_committed.level();
}

void LevelDocument::record(const QString &name, Canvas canvas, Merge merge)
{
    if (!isReadable())
        return;
    if (canvas.level() == m_committed.level()) {
        m_committed = std::move(canvas);
    } else {
        emit stepRemoved(canvas.lost().value_or(thingsLost(m_committed.level(), canvas.level())));
        m_history.push(new LevelStep(name, *this, std::move(canvas), merge));
    }
    announce();
}

void LevelDocument::start(EditedPack pack, int index, bool isPack)
{
    cancelStroke();
    m_history.clear();
    m_pack = std::move(pack);
    m_saved = m_pack;
    m_isPack = isPack;
    m_hasPackChanged = true;
    load(index);
    announce();
}

void LevelDocument::load(int index)
{
    m_index = std::clamp(index, 0, m_pack.size() - 1);
    m_hasSwitched = true;
    EditedLevel &entry = m_pack.levels[m_index];
    if (!entry.solution && m_recall)
        entry.solution = m_recall(entry.text);
    LevelReading reading = entry.level ? LevelReading{*entry.level} : entry.read();
    m_committed = Canvas(reading.level.value_or(blankLevel({limits::minSide, limits::minSide})));
    m_unreadable.reset();
    if (!reading.level) {
        m_unreadable = checkLevel(m_committed.level());
        m_unreadable->problems = std::move(reading.problems);
    }
}

void LevelDocument::announce()
{
    if (m_stroke)
        m_check.checkSoon(level());
    else
        m_check.checkNow(level());
    if (std::exchange(m_hasPackChanged, false))
        emit packChanged();
    if (std::exchange(m_hasSwitched, false)) {
        emit levelSwitched();
        emit reportChanged(); // the check says nothing if the two boards are alike
    }
    emit changed();
    emit historyChanged();
}

} // namespace qsnake
