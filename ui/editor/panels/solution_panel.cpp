#include "ui/editor/panels/solution_panel.h"

#include "core/game/puzzle_history.h"
#include "ui/common/plain_text.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qsnake {

SolutionPanel::SolutionPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_verdict(boldLabel({}))
    , m_showsPath(new QCheckBox(tr("Show the path")))
    , m_watch(new QPushButton(tr("Watch")))
    , m_setPar(new QPushButton(tr("Use as Par")))
{

    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showsPath->setChecked(true);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(9, 3, 9, 3);
    row->addWidget(m_verdict, 1);
    for (QAbstractButton *button :
         std::initializer_list<QAbstractButton *>{m_showsPath, m_watch, m_setPar}) {
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board
        row->addWidget(button);
    }

    connect(m_showsPath, &QCheckBox::toggled, this, &SolutionPanel::showPath);
    connect(m_watch, &QPushButton::clicked, this, [this] {
        GameSetup setup = *m_setup;
        const QString name = m_document.level().name;
        setup.level.name = name.isEmpty() ? ruleFor(&Rules::turnBased).label() : name;
        emit watchRequested(puzzleAfter(setup, m_moves));
    });
    connect(m_setPar, &QPushButton::clicked, this, [this] {
        Level level = m_document.level();
        level.par = shortest();
        m_document.edit(tr("Change Par"), std::move(level));
    });
    connect(&m_adviser, &PuzzleAdviser::answered, this, &SolutionPanel::takeAdvice);
    connect(&document, &LevelDocument::changed, this, &SolutionPanel::followLevel);
    hide();
}

void SolutionPanel::followLevel()
{
    const Rules rules = m_document.level().rules.appliedTo({});
    setVisible(rules.turnBased);
    const std::optional<Level> level =
        rules.turnBased ? std::optional(withoutDescription(m_document.level())) : std::nullopt;
    if (std::exchange(m_asked, level) == level) {
        showSolution(m_verdict->text());
        return;
    }

    m_adviser.cancel();
    m_moves.clear();
    showPath();
    if (!level)
        return;
    if (const std::optional<Error> refusal = whyNotSolvable(rules)) {
        showSolution(refusal->message);
    } else if (const Result<GameSetup> setup = makeSetup({.level = *level}); !setup) {
        showSolution(tr("Mend the errors to see the solution"));
    } else {
        m_setup = *setup;
        m_adviser.ask(*setup, {});
        showSolution(tr("Solving…"));
    }
}

void SolutionPanel::takeAdvice(const Advice &advice)
{
    m_moves = advice.solution.moves;
    showPath();
    switch (advice.solution.result) {
    case Solution::Result::Solved:
        showSolution(tr("Shortest: %n move(s)", nullptr, shortest()));
        break;
    case Solution::Result::Unsolvable:
        showSolution(tr("No solution"));
        break;
    case Solution::Result::Unknown:
        showSolution(tr("Too large to tell"));
        break;
    }
}

void SolutionPanel::showSolution(const QString &verdict)
{
    m_verdict->setText(verdict);
    m_watch->setEnabled(!m_moves.empty());
    m_setPar->setEnabled(!m_moves.empty() && m_document.level().par != shortest());
}

void SolutionPanel::showPath()
{
    QList<QLine> steps;
    if (m_showsPath->isChecked() && !m_moves.empty()) {
        Game game(*m_setup);
        Events unseen;
        for (const Move move : m_moves) {
            const Cell from = game.snakes()[move.snake].body.head().cell;
            const Cell to = adjacent(from, move.direction);
            steps.append({from.x, from.y, to.x, to.y});
            game.makeMove(move, unseen);
        }
    }
    emit pathChanged(steps);
}

} // namespace qsnake
