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
    ProblemPanel(const LevelDocument &document, const DocumentFile &file,
                 QWidget *parent = nullptr);

signals:
    /// A problem with a place was clicked, or reached with the keyboard.
    void cellChosen(qsnake::Cell cell);

private:
    QLayout *createLegend();
    void showProblems();
    void showRow(int row, const QString &text, const QIcon &icon);
    void choose(int row);

    const LevelDocument &m_document;
    const DocumentFile &m_file;
    Problems m_problems;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
    QLabel *m_verdict;
    QListWidget *m_list;
};

} // namespace qsnake
