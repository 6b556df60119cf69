#pragma once

#include "core/editing/level_kind.h"
#include "ui/editor/level_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace qsnake {

/// Says how the level is won, in one sentence with blanks to fill:
/// "To win, [eat] [10 foods] and then reach the exit."
class GoalSentence : public QWidget
{
    Q_OBJECT

public:
    explicit GoalSentence(LevelDocument &document, QWidget *parent = nullptr);

private:
    void showLevel();
    void showTasks();
    QString taskWords(Task task) const;
    QString endingWords() const;

    LevelDocument &m_document;
    QComboBox *m_task;
    QSpinBox *m_meals;
    QLabel *m_ending;
};

} // namespace qsnake
