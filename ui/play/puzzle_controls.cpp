#include "ui/play/puzzle_controls.h"

#include "ui/play/action_button.h"

#include <QAction>
#include <QHBoxLayout>

namespace qsnake {

PuzzleControls::PuzzleControls(GameModel &model, PuzzleCoach &coach, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_coach(coach)
    , m_undo(new QAction(tr("Undo"), this))
    , m_redo(new QAction(tr("Redo"), this))
    , m_restart(new QAction(tr("Restart"), this))
    , m_hint(new QAction(tr("Hint"), this))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const auto &[action, key] :
         {std::pair(m_undo, u'Z'), {m_redo, u'Y'}, {m_restart, u'R'}, {m_hint, u'H'}}) {
        action->setToolTip(tr("%1 (%2)").arg(action->text(), QChar(key)));
        row->addWidget(m_buttons.emplace_back(new ActionButton(action)));
    }
    m_buttons.at(1)->setPicture(ButtonIcon::Redo);

    const auto bind = [this](QAction *action, void (PuzzleGame::*step)()) {
        connect(action, &QAction::triggered, this, [this, step] {
            if (PuzzleGame *puzzle = m_model.puzzle())
                (puzzle->*step)();
        });
    };
    bind(m_undo, &PuzzleGame::undo);
    bind(m_redo, &PuzzleGame::redo);
    bind(m_restart, &PuzzleGame::restart);
    connect(m_hint, &QAction::triggered, &coach, &PuzzleCoach::askForHint);
    connect(&coach, &PuzzleCoach::changed, this, &PuzzleControls::showState);
    showState();
}

void PuzzleControls::obey(command::Puzzle command)
{
    const std::array actions{m_undo, m_redo, m_restart, m_hint};
    if (QAction *action = actions.at(static_cast<std::size_t>(command)); action->isEnabled())
        action->trigger();
}

void PuzzleControls::takeFocus()
{
    if (const auto first = std::ranges::find_if(m_buttons, &QWidget::isEnabled);
        first != m_buttons.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void PuzzleControls::showState()
{
    setVisible(m_model.isPuzzle());
    if (!m_model.isPuzzle())
        return;
    const PuzzleHistory &history = m_model.puzzle()->history();
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo() && !m_model.game().isOver());
    m_restart->setEnabled(history.canRestart());
    m_hint->setEnabled(m_coach.canHint());

    const bool isLit = m_coach.isAtDeadEnd() && history.canUndo();
    m_buttons.front()->setLit(isLit);
    m_buttons.front()->setAccessibleDescription(isLit ? tr("No way on") : QString());
}

} // namespace qsnake
