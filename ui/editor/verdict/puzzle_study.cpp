#include "ui/editor/verdict/puzzle_study.h"

namespace qsnake {
namespace {

/// Nothing if there is no board or no moves, or if the board has errors.
std::optional<IntendedSolution> triedOnBoard(const std::optional<Level> &board,
                                             const QString &moves)
{
    if (!board || moves.isEmpty() || hasErrors(checkLevel(*board).problems))
        return std::nullopt;
    return IntendedSolution::triedOn(*makeSetup({.level = *board}), moves);
}

} // namespace

PuzzleStudy::PuzzleStudy(LevelDocument &document, const LiveSolution &solution, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_solution(solution)
{
    connect(&solution, &LiveSolution::changed, this, &PuzzleStudy::followSolution);
    connect(&document, &LevelDocument::changed, this, &PuzzleStudy::followDocument);
    connect(&m_analyst, &PuzzleAnalyst::changed, this, &PuzzleStudy::takeAnswers);
}

void PuzzleStudy::findHarderChanges()
{
    if (m_board && !hasErrors(m_document.report().problems))
        m_analyst.findHarderChanges(*m_board);
}

void PuzzleStudy::noteWin(std::span<const Move> moves)
{
    const QString text = movesText(moves);
    const std::optional<IntendedSolution> win = triedOnBoard(m_board, text);
    if (!win || !win->wins() || text == m_intended)
        return;
    m_win = text;
    m_facts.newWin = win->length;
    emit changed();
}

void PuzzleStudy::keepWin()
{
    m_document.setSolution(tr("Keep My Solution"), m_win);
}

void PuzzleStudy::followSolution()
{
    m_facts.shortest = m_solution.shortest();
    if (m_board != m_solution.board()) {
        m_board = m_solution.board();
        m_intended = m_document.solution();
        m_facts.intended = triedOnBoard(m_board, m_intended);
        m_facts.newWin.reset();
        m_analyst.clear();
    }
    if (m_facts.shortest > 0)
        m_analyst.explain(m_solution.setup(), *m_facts.shortest);
    takeAnswers();
}

void PuzzleStudy::followDocument()
{
    if (m_intended == m_document.solution())
        return;
    m_intended = m_document.solution();
    m_facts.intended = triedOnBoard(m_board, m_intended);
    m_facts.newWin.reset();
    takeAnswers();
}

void PuzzleStudy::takeAnswers()
{
    m_facts.explanation = m_analyst.explanation();
    m_facts.isSearching = m_analyst.isSearching();
    m_facts.harder = m_analyst.harder();
    m_facts.sparingIntended.clear();
    for (const HarderChange &change : m_facts.suggestions()) {
        Level harder = *m_board;
        harder.map[change.cell] = change.tile;
        if (const auto intended = triedOnBoard(harder, m_intended); intended && intended->wins())
            m_facts.sparingIntended.push_back(change.cell);
    }
    emit changed();
}

} // namespace qsnake
