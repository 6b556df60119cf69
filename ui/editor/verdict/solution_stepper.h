#pragma once

#include "ui/editor/verdict/live_solution.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSlider;
class QToolButton;

namespace qsnake {

class EditorView;

/// Steps through a puzzle's solution on the board. At move 0 the board shows the level, and a click
/// or a key on the board goes back there instead of drawing.
class SolutionStepper : public QWidget
{
    Q_OBJECT

public:
    SolutionStepper(const LiveSolution &solution, EditorView &view, QWidget *parent = nullptr);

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
    EditorView &m_view;
    QSlider *m_slider;
    QLabel *m_count;
    QAction *m_back;
    QAction *m_forward;
};

} // namespace qsnake
