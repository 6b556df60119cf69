#pragma once

#include "ui/editor/files/document_file.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace qsnake {

/// Says whether the level plays, and lists what the check finds and what reading its file did.
class ProblemPanel : public QWidget
{
    Q_OBJECT

public:
    ProblemPanel(LevelDocument &document, const DocumentFile &file, QWidget *parent = nullptr);

signals:
    /// A problem with a place was clicked, or reached with the keyboard.
    void cellChosen(qsnake::Cell cell);
    /// Without problems it needs no more room than its size hint.
    void emptinessChanged(bool isEmpty);

private:
    QLayout *createLegend();
    void showProblems();
    void showRow(int row, const QString &text, std::optional<Severity> severity);
    void choose(int row);

    LevelDocument &m_document;
    const DocumentFile &m_file;
    Problems m_problems;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
    QLabel *m_verdict;
    QListWidget *m_list;
};

} // namespace qsnake
