#pragma once

#include "ui/editor/verdict/puzzle_study.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QMenu;
class QSlider;
class QToolButton;

namespace qsnake {

class EditorView;

/// Steps through a puzzle's shortest solution, or the designer's own, on the board. At move 0 the
/// board shows the level, and a click or a key on the board goes back there instead of drawing.
class SolutionStepper : public QWidget
{
    Q_OBJECT

public:
    SolutionStepper(const LiveSolution &solution, const PuzzleStudy &study, EditorView &view,
                    QWidget *parent = nullptr);

    void addCommandsTo(QMenu &menu);
    void rewind();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QToolButton *createButton(QAction *action, Qt::ArrowType arrow);
    void followSolution();
    void showMove();
    void showControls();

    const LiveSolution &m_solution;
    const PuzzleStudy &m_study;
    EditorView &m_view;
    std::vector<Move> m_moves;
    QCheckBox *m_showsOwn;
    QSlider *m_slider;
    QLabel *m_count;
    QAction *m_back;
    QAction *m_forward;
};

} // namespace qsnake
