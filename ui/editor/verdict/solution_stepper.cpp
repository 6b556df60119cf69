#include "ui/editor/verdict/solution_stepper.h"

#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_view.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace qsnake {

SolutionStepper::SolutionStepper(const LiveSolution &solution, const PuzzleStudy &study,
                                 EditorView &view, QWidget *parent)
    : QWidget(parent)
    , m_solution(solution)
    , m_study(study)
    , m_view(view)
    , m_showsOwn(new QCheckBox(tr("Mine", "the designer's own solution")))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_count(plainLabel())
    , m_back(new QAction(this))
    , m_forward(new QAction(this))
{
    m_back->setShortcut(Qt::Key_Comma);
    m_forward->setShortcut(Qt::Key_Period);
    renameCommand(*m_back, tr("Previous Move of the Solution"));
    renameCommand(*m_forward, tr("Next Move of the Solution"));
    m_slider->setAccessibleName(tr("Move of the solution"));
    m_slider->setMaximum(0);
    m_slider->setPageStep(5);
    m_count->setAlignment(Qt::AlignCenter);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showsOwn->setToolTip(tr("Steps through your own solution, as far as it still goes."));
    m_showsOwn->setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board
    setFocusProxy(m_slider);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(createButton(m_back, Qt::LeftArrow), 0, 0);
    grid->addWidget(m_count, 0, 1);
    grid->addWidget(createButton(m_forward, Qt::RightArrow), 0, 2);
    auto *track = new QHBoxLayout;
    track->setSpacing(8);
    track->addWidget(m_slider, 1);
    track->addWidget(m_showsOwn);
    grid->addLayout(track, 1, 0, 1, 3);

    connect(m_back, &QAction::triggered, this,
            [this] { m_slider->triggerAction(QSlider::SliderSingleStepSub); });
    connect(m_forward, &QAction::triggered, this,
            [this] { m_slider->triggerAction(QSlider::SliderSingleStepAdd); });
    connect(m_slider, &QSlider::valueChanged, this, &SolutionStepper::showMove);
    connect(&study, &PuzzleStudy::changed, this, &SolutionStepper::followSolution);
    connect(m_showsOwn, &QCheckBox::toggled, this, &SolutionStepper::followSolution);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    followSolution();
}

void SolutionStepper::addCommandsTo(QMenu &menu)
{
    menu.addActions({m_forward, m_back});
}

void SolutionStepper::rewind()
{
    m_slider->setValue(0);
}

bool SolutionStepper::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isClick = event->type() == QEvent::MouseButtonPress
                         && static_cast<QMouseEvent *>(event)->button() != Qt::MiddleButton;
    if ((!isClick && event->type() != QEvent::KeyPress) || m_slider->value() == 0)
        return false;
    if (!isClick) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        // Some keyboards need Shift for a full stop, and that key repeats at the last move.
        if ((key >= Qt::Key_Shift && key <= Qt::Key_Alt) || key == Qt::Key_Period)
            return false;
    }
    rewind();
    return true;
}

void SolutionStepper::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        rewind();
    event->ignore(); // the window gives the focus back to the board
}

QToolButton *SolutionStepper::createButton(QAction *action, Qt::ArrowType arrow)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setArrowType(arrow);
    button->setAutoRepeat(true);
    button->setFocusPolicy(Qt::NoFocus); // the slider has the same keys
    return button;
}

void SolutionStepper::followSolution()
{
    const std::optional<IntendedSolution> &own = m_study.facts().intended;
    std::vector<Move> moves = own && m_showsOwn->isChecked()
                                  ? own->moves
                                  : m_solution.solution().value_or(Solution()).moves;
    if (moves != m_moves) {
        rewind();
        m_moves = std::move(moves);
        m_slider->setMaximum(static_cast<int>(m_moves.size()));
    }
    m_showsOwn->setVisible(own.has_value());
    showControls();
}

void SolutionStepper::showMove()
{
    std::optional<Game> game;
    PlayTrace lastMove;
    if (m_slider->value() > 0) {
        game.emplace(m_solution.setup());
        const auto moves = std::span(m_moves).first(m_slider->value());
        Events events;
        for (const Move move : moves.first(moves.size() - 1))
            game->makeMove(move, events);
        events.clear();
        lastMove.follow(*game);
        game->makeMove(moves.back(), events);
        lastMove.follow(*game, events);
    }
    // Under gravity, one move may take several snakes far.
    const bool hasFalls = game && game->gravity();
    m_view.showGame(std::move(game), hasFalls ? lastMove : PlayTrace());
    showControls();
}

void SolutionStepper::showControls()
{
    const int move = m_slider->value();
    const int moves = m_slider->maximum();
    m_count->setText(move > 0 ? tr("Move %1 of %2").arg(move).arg(moves) : tr("Solution"));
    m_count->setEnabled(moves > 0);
    m_slider->setEnabled(moves > 0);
    m_back->setEnabled(move > 0);
    m_forward->setEnabled(move < moves);
}

} // namespace qsnake
