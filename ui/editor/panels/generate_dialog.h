#pragma once

#include "core/editing/symmetry.h"
#include "core/worker.h"
#include "ui/editor/panels/size_dialogs.h"

#include <QTimer>

class QComboBox;
class QProgressBar;

namespace qsnake {

/// Makes a board to start from or a whole puzzle, and shows it before anything is replaced.
class GenerateDialog : public SizeDialog
{
    Q_OBJECT

public:
    GenerateDialog(Level current, QString themeId, Symmetry symmetry, QWidget *parent);

    /// The generated level, with the designer's own texts from the current one.
    Level level() const;

private:
    bool makesPuzzle() const;
    Level withGeneratedWalls() const;
    Level withGeneratedPuzzle() const;
    void generate();
    void generateWalls();
    void orderPuzzle();
    void showPuzzle(Level puzzle);

    Level m_current;
    Level m_made;
    QString m_themeId;
    Symmetry m_symmetry;
    QComboBox *m_layout; ///< The wall patterns, and then a flat and a gravity puzzle.
    QComboBox *m_grade;
    QSpinBox *m_seed;
    QCheckBox *m_setsGoal;
    QProgressBar *m_progress;
    QLabel *m_note;
    QTimer m_ticker;
    Worker m_worker;
    JobWatcher<Level> m_job;
};

} // namespace qsnake
