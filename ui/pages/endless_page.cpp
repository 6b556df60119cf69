#include "ui/pages/endless_page.h"

#include "core/storage/built_in_levels.h"
#include "ui/pages/generated_puzzle_view.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"
#include "ui/style/scale.h"

#include <QBoxLayout>

namespace qsnake {

EndlessPage::EndlessPage(Session &session, PuzzleStock &stock, QWidget *parent)
    : Page(tr("Endless"), parent)
    , m_puzzles(session.profile(), stock)
    , m_solved(new Label({}, TextStyle::Strong))
    , m_kinds(new ChoiceRow(tr("Kind of puzzle")))
    , m_grades(new ChoiceRow(tr("Grade")))
    , m_name(new Label({}, TextStyle::Heading))
    , m_view(new GeneratedPuzzleView(session, stock, GeneratedPuzzleView::Series::Endless))
    , m_skip(new Button(tr("Skip This One")))
{
    addToHeader(m_solved);
    body().addLayout(makeChoices());
    body().addWidget(makeCard(), 1);
    setFocusProxy(m_view);

    for (const ChoiceRow *row : {m_kinds, m_grades})
        connect(row, &ChoiceRow::chosen, this, &EndlessPage::takeChoice);
    connect(m_skip, &Button::clicked, this, [this] {
        m_puzzles.skip();
        showPuzzle();
    });
    connect(m_view, &GeneratedPuzzleView::levelChanged, this, [this] {
        m_name->setText(m_view->level() ? shownName(*m_view->level()) : tr("A new puzzle"));
        if (!m_view->level() && m_skip->hasFocus())
            m_view->setFocus();
        m_skip->setEnabled(m_view->level().has_value());
    });
}

bool EndlessPage::playNext()
{
    m_puzzles.refresh();
    showPuzzle();
    m_view->play();
    return m_view->level().has_value();
}

void EndlessPage::showEvent(QShowEvent * /*event*/)
{
    m_puzzles.refresh();
    showPuzzle();
}

QLayout *EndlessPage::makeChoices()
{
    m_kinds->addChoice(0, tr("From above"));
    m_kinds->addChoice(1, tr("With gravity"));
    m_kinds->setCurrent(m_puzzles.order().gravity ? 1 : 0);
    for (const PuzzleGrade grade : allPuzzleGrades)
        m_grades->addChoice(static_cast<int>(grade), gradeName(grade));
    m_grades->setCurrent(static_cast<int>(m_puzzles.order().grade));

    auto *row = new QHBoxLayout;
    row->addWidget(m_kinds);
    row->addStretch();
    row->addWidget(m_grades);
    return row;
}

QWidget *EndlessPage::makeCard()
{
    m_name->setAlignment(Qt::AlignCenter);
    m_name->setElided(true);
    m_view->addButton(m_skip);
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 8, 12, 12);
    layout->setSpacing(6);
    layout->addWidget(m_name);
    layout->addWidget(m_view, 1);
    return card;
}

void EndlessPage::takeChoice()
{
    m_puzzles.choose(allPuzzleGrades.at(m_grades->current()), m_kinds->current() == 1);
    showPuzzle();
}

void EndlessPage::showPuzzle()
{
    const int solved = m_puzzles.solved();
    m_solved->setText(solved > 0 ? tr("%Ln solved", nullptr, solved) : QString());
    m_view->showItem(PuzzleStock::Item::ofOrder(m_puzzles.order()));
}

} // namespace qsnake
