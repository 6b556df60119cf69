#include "core/model/puzzle_coach.h"

namespace qsnake {

PuzzleCoach::PuzzleCoach(GameModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&m_hinter, &PuzzleAdviser::answered, this, &PuzzleCoach::takeHint);
    connect(&m_lookout, &PuzzleAdviser::answered, this, &PuzzleCoach::takeOutlook);
    connect(&model, &GameModel::puzzleChanged, this, &PuzzleCoach::followPuzzle);
    connect(&model, &GameModel::gameSet, this, &PuzzleCoach::beginGame);
    beginGame();
}

void PuzzleCoach::setLevelHasWords(bool hasWords)
{
    if (std::exchange(m_levelHasWords, hasWords) != hasWords)
        emit changed();
}

void PuzzleCoach::setWatchesForDeadEnds(bool watches)
{
    if (std::exchange(m_watches, watches) != watches) {
        lookAhead();
        emit changed();
    }
}

bool PuzzleCoach::canHint() const
{
    return m_model.isPuzzle() && !m_model.game().isOver()
           && (nextHintIsFree() || !whyNotSolvable(m_model.game().rules()));
}

void PuzzleCoach::askForHint()
{
    constexpr Millis doubleClick = 400ms; // which must not cost stars
    const Millis now = m_model.clock().now();
    if (!canHint() || (m_wordsInstant && now < *m_wordsInstant + doubleClick))
        return;
    if (nextHintIsFree()) {
        m_wordsInstant = now;
    } else {
        m_hint = Hint::Thinking;
        m_hinter.ask(m_model.game().setup(), m_model.puzzle()->history().moves());
    }
    emit changed();
}

PuzzleCoach::Hint PuzzleCoach::hint() const
{
    return m_hint == Hint::None && m_wordsInstant ? Hint::Words : m_hint;
}

bool PuzzleCoach::isAtDeadEnd() const
{
    return m_model.isPuzzle()
           && (m_model.puzzle()->isLost() || (m_watches && (m_showsDeadEnd || isStuck())));
}

void PuzzleCoach::beginGame()
{
    m_wordsInstant.reset();
    m_fatalMoves.clear();
    m_looksToSkip = 0;
    followPuzzle();
}

void PuzzleCoach::followPuzzle()
{
    m_hinter.cancel();
    m_hint = Hint::None;
    lookAhead();
    emit changed();
}

void PuzzleCoach::lookAhead()
{
    m_lookout.cancel();
    const std::vector<Move> moves =
        m_model.isPuzzle() ? m_model.puzzle()->history().moves() : std::vector<Move>();
    if (!m_fatalMoves.empty()
        && std::ranges::mismatch(m_fatalMoves, moves).in1 == m_fatalMoves.end()) {
        m_showsDeadEnd =
            m_showsDeadEnd || moves.size() >= m_fatalMoves.size() + movesOfGrace || isStuck();
        return;
    }
    m_fatalMoves.clear();
    m_showsDeadEnd = false;
    if (!m_watches || moves.empty() || m_model.game().isOver()
        || whyNotSolvable(m_model.game().rules()))
        return;
    if (m_looksToSkip > 0)
        --m_looksToSkip;
    else
        m_lookout.ask(m_model.game().setup(), moves);
}

void PuzzleCoach::takeHint(const Advice &advice)
{
    using enum Solution::Result;
    const Solution::Result result = advice.solution.result;
    if (result == Solved && advice.undoFirst == 0) {
        m_model.puzzle()->noteHint();
        m_model.puzzle()->chooseSnake(advice.solution.moves.front().snake);
    }
    m_advice = advice;
    if (result == Solved)
        m_hint = advice.undoFirst > 0 ? Hint::UndoFirst : Hint::Step;
    else
        m_hint = result == Unknown ? Hint::TooLarge : Hint::NoSolution;
    emit changed();
}

void PuzzleCoach::takeOutlook(const Advice &advice)
{
    if (advice.solution.result == Solution::Result::Unknown)
        m_looksToSkip = 8;
    if (advice.undoFirst == 0)
        return;
    m_fatalMoves = m_model.puzzle()->history().moves();
    m_fatalMoves.resize(m_fatalMoves.size() - advice.undoFirst + 1);
    m_showsDeadEnd = advice.undoFirst > movesOfGrace || isStuck();
    emit changed();
}

bool PuzzleCoach::isStuck() const
{
    const Game &game = m_model.game();
    for (int snake = 0; snake < game.setup().snakeCount(); ++snake) {
        for (const Direction direction : allDirections) {
            if (game.allows({snake, direction}))
                return false;
        }
    }
    return !game.isOver();
}

} // namespace qsnake
