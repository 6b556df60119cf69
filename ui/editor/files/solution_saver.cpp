#include "ui/editor/files/solution_saver.h"

namespace qsnake {

SolutionSaver::SolutionSaver(LevelDocument &document, const UserFolders &folders, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_store(folders)
{
    document.recallSolutionsWith([this](const QByteArray &text) { return m_store.recall(text); });
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(2)); // as for a draft
    connect(&m_delay, &QTimer::timeout, this, &SolutionSaver::writeNow);
    connect(&document, &LevelDocument::historyChanged, this, [this] {
        if (!m_document.isModified())
            writeNow();
        else if (!m_delay.isActive())
            m_delay.start();
    });
}

void SolutionSaver::writeNow()
{
    m_delay.stop();
    const auto report = [this](const std::optional<Error> &error) {
        if (error)
            emit failed(tr("Your solution is not stored. %1").arg(error->message));
    };
    const bool isModified = m_document.isModified();
    QSet<QByteArray> outdated = std::exchange(m_unsavedTexts, {});
    QSet<QByteArray> solved; // a copy without a solution must not remove that of its twin
    for (const EditedLevel &level : m_document.pack().levels) {
        if (level.solution && !level.solution->isEmpty())
            solved.insert(level.text);
    }
    for (const EditedLevel &level : m_document.pack().levels) {
        if (!level.solution || (level.solution->isEmpty() && solved.contains(level.text)))
            continue;
        const bool isNew = outdated.remove(level.text) || m_store.solutionOf(level.text).isEmpty();
        const bool isSaved = !isModified || !level.isEdited;
        if (isNew && !isSaved && !level.solution->isEmpty())
            m_unsavedTexts.insert(level.text);
        const std::optional<Error> error = m_store.keep(level.text, *level.solution);
        report(error || !isSaved ? error : m_store.keepByKey(level.text, *level.solution));
    }
    for (const QByteArray &text : std::as_const(outdated))
        report(m_store.keep(text, {}));
}

} // namespace qsnake
