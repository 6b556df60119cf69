#include "ui/editor/verdict/live_solution.h"

#include "core/model/play_check.h"

#include <QTimer>

namespace qsnake {
namespace {

std::optional<Level> boardToSolve(const Level &level)
{
    return isForSolver(level) ? std::optional(withoutDescription(level)) : std::nullopt;
}

} // namespace

std::optional<int> LiveSolution::Puzzle::shortest() const
{
    if (!solution || solution->result != Solution::Result::Solved)
        return std::nullopt;
    return static_cast<int>(solution->moves.size());
}

LiveSolution::LiveSolution(LevelDocument &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&m_adviser, &PuzzleAdviser::answered, this, [this](const Advice &advice) {
        m_shown.solution = advice.solution;
        keepPar();
        emit changed();
    });
    connect(&m_basisAdviser, &PuzzleAdviser::answered, this, [this](const Advice &advice) {
        m_basis.solution = advice.solution;
        keepPar();
    });
    connect(&document, &LevelDocument::stepRemoved, this, [this] { m_isStepComing = true; });
    connect(&document, &LevelDocument::levelSwitched, this, [this] { m_committed = {}; });
    connect(&document, &LevelDocument::changed, this, &LiveSolution::followLevel);
    followLevel();
}

GameSetup LiveSolution::setup() const
{
    return *makeSetup({.level = m_document.level()});
}

void LiveSolution::followLevel()
{
    if (std::optional<Level> board = boardToSolve(m_document.level()); board != m_shown.board) {
        m_shown = {std::move(board)};
        startSolving(m_shown, m_adviser);
        emit changed();
    }
    followBasis();
    if (!m_shown.board || !m_cameByStep)
        return;
    // Later, since the document is still announcing the step. Reloading a file is a step too, but
    // by then it has left nothing to save.
    QTimer::singleShot(0, this, [this] {
        m_cameByStep = m_cameByStep && m_document.isModified();
        keepPar();
    });
}

void LiveSolution::followBasis()
{
    const Level &committed = m_document.beforeStroke().level();
    const bool isStep = std::exchange(m_isStepComing, false);
    if (committed == m_committed)
        return;
    if (!isStep || committed.par != m_committed.par) {
        std::optional<Level> board = boardToSolve(committed);
        setBasis(board == m_shown.board ? m_shown : Puzzle{std::move(board)});
    }
    m_cameByStep = isStep;
    m_committed = committed;
}

void LiveSolution::setBasis(Puzzle puzzle)
{
    m_basisAdviser.cancel();
    m_isSolvingBasis = false;
    m_basis = std::move(puzzle);
}

void LiveSolution::keepPar()
{
    if (!m_shown.board || m_shown.board != boardToSolve(m_committed))
        return; // it is no puzzle, or a stroke is under way

    std::optional<int> par = m_committed.par;
    if (par && m_basis.board && m_basis.board != m_shown.board) {
        if (!m_basis.solution && !std::exchange(m_isSolvingBasis, true))
            startSolving(m_basis, m_basisAdviser);
        if (!m_basis.solution)
            return;
        if (par <= m_basis.shortest())
            par.reset();
    }
    if (shortest() > 0)
        par = std::max(par, shortest());

    if (m_cameByStep && par != m_committed.par) {
        const std::optional<int> before = std::exchange(m_committed.par, par);
        m_document.amendPar(par);
        if (m_document.beforeStroke().level().par != par) { // a stroke has begun, so it has to wait
            m_committed.par = before;
            return;
        }
    }
    if (m_shown.solution)
        setBasis(m_shown);
}

/// A board with errors gets its answer at once: nothing is known about it.
void LiveSolution::startSolving(Puzzle &puzzle, PuzzleAdviser &adviser)
{
    adviser.cancel();
    if (!puzzle.board)
        return;
    if (Result<GameSetup> setup = makeSetup({.level = *puzzle.board}))
        adviser.ask(*setup, {});
    else
        puzzle.solution.emplace();
}

} // namespace qsnake
