#pragma once

#include "core/model/endless_puzzles.h"
#include "core/model/session.h"
#include "ui/pages/page.h"

namespace qsnake {

class Button;
class ChoiceRow;
class GeneratedPuzzleView;

/// The next generated puzzle, under the choice of its kind.
class EndlessPage : public Page
{
    Q_OBJECT

public:
    EndlessPage(Session &session, PuzzleStock &stock, QWidget *parent = nullptr);

    const GeneratedPuzzleView &puzzleView() const { return *m_view; }

    /// Plays the puzzle after one that is solved, and returns whether it was ready. If not, open
    /// the page, which plays it once it is made.
    bool playNext();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeChoices();
    QWidget *makeCard();
    void takeChoice();
    void showPuzzle();

    EndlessPuzzles m_puzzles;
    Label *m_solved;
    ChoiceRow *m_kinds;
    ChoiceRow *m_grades;
    Label *m_name;
    GeneratedPuzzleView *m_view;
    Button *m_skip;
};

} // namespace qsnake
