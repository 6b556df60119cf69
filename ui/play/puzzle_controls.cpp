#include "ui/play/puzzle_controls.h"

#include "ui/play/panel_parts.h"

#include <QAction>
#include <QHBoxLayout>

namespace qsnake {

PuzzleControls::PuzzleControls(GameModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_undo(new QAction(tr("Undo"), this))
    , m_redo(new QAction(tr("Redo"), this))
    , m_restart(new QAction(tr("Restart"), this))
    , m_hint(new QAction(tr("Hint"), this))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QAction *action : {m_undo, m_redo, m_restart, m_hint}) {
        auto *button = new PillButton(PillButton::Weight::Secondary);
        button->setAction(action);
        row->addWidget(button);
    }
    const auto bind = [this](QAction *action, void (PuzzleGame::*step)()) {
        connect(action, &QAction::triggered, this, [this, step] {
            if (PuzzleGame *puzzle = m_model.puzzle())
                (puzzle->*step)();
        });
    };
    bind(m_undo, &PuzzleGame::undo);
    bind(m_redo, &PuzzleGame::redo);
    bind(m_restart, &PuzzleGame::restart);
    connect(m_hint, &QAction::triggered, this, &PuzzleControls::askForHint);
    connect(&m_adviser, &PuzzleAdviser::answered, this, &PuzzleControls::giveHint);
    connect(&model, &GameModel::puzzleChanged, this, &PuzzleControls::followModel);
    connect(&model, &GameModel::gameReplaced, this, &PuzzleControls::followModel);
    followModel();
}

void PuzzleControls::obey(command::Puzzle command)
{
    const std::array actions{m_undo, m_redo, m_restart, m_hint};
    if (QAction *action = actions.at(static_cast<std::size_t>(command)); action->isEnabled())
        action->trigger();
}

void PuzzleControls::followModel()
{
    m_adviser.cancel();
    if (!m_model.isPuzzle())
        return;
    const PuzzleHistory &history = m_model.puzzle()->history();
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo());
    m_restart->setEnabled(history.canRestart());
    m_hint->setEnabled(!whyNotSolvable(m_model.game().rules()));
    emit advised({}, {});
}

void PuzzleControls::askForHint()
{
    if (!m_model.isPuzzle())
        return;
    m_adviser.ask(m_model.game().setup(), m_model.puzzle()->history().moves());
    emit advised(tr("Thinking…"), {});
}

void PuzzleControls::giveHint(const Advice &advice)
{
    const Solution &solution = advice.solution;
    if (solution.result != Solution::Result::Solved) {
        emit advised(solution.result == Solution::Result::Unknown
                         ? tr("This one is too large for a hint.")
                         : tr("This puzzle has no solution."),
                     {});
        return;
    }
    m_model.puzzle()->noteHint();
    if (advice.undoFirst > 0)
        emit advised(tr("No way on: undo %n move(s)", nullptr, advice.undoFirst), {});
    else
        emit advised(
            tr("This way: %n move(s) to go", nullptr, static_cast<int>(solution.moves.size())),
            solution.moves.front().direction);
}

} // namespace qsnake
