#include "ui/play/score_bar.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/piece_art.h"
#include "ui/common/game_words.h"
#include "ui/play/figure.h"
#include "ui/play/scoreboard.h"
#include "ui/style/stars.h"

#include <QHBoxLayout>
#include <QPainter>

namespace qsnake {
namespace {

/// `paint` draws into the square from −0.5 to 0.5.
PicturePainter inUnitSquare(std::function<void(QPainter &)> paint)
{
    return [paint = std::move(paint)](QPainter &painter, QSize size) {
        painter.translate(size.width() / 2.0, size.height() / 2.0);
        painter.scale(size.height(), size.height());
        paint(painter);
    };
}

PicturePainter foodPicture(const Theme &theme, FoodKind kind)
{
    return inUnitSquare([theme, kind](QPainter &painter) { paintFood(painter, theme, kind); });
}

PicturePainter piecePicture(const Theme &theme, PieceKind kind)
{
    return [theme, kind](QPainter &painter, QSize size) {
        painter.drawPixmap(0, 0,
                           decorPixmap(theme, Decor::of(kind, Colour::Red), size.height(), 1));
    };
}

PicturePainter lifePicture(const QColor &color)
{
    return [color](QPainter &painter, QSize size) { paintHeart(painter, QRect({}, size), color); };
}

PicturePainter clockPicture(const QColor &color)
{
    return inUnitSquare([color](QPainter &painter) {
        painter.setPen(roundPen(color, 0.1));
        painter.drawEllipse(QPointF(), 0.36, 0.36);
        painter.drawPolyline(QPolygonF({{0, -0.19}, {0, 0.02}, {0.14, 0.11}}));
    });
}

PicturePainter cupPicture(const QColor &color)
{
    return inUnitSquare([color](QPainter &painter) {
        painter.setPen(color);
        paintButtonIcon(painter, ButtonIcon::Records, {-0.38, -0.38, 0.76, 0.76});
    });
}

} // namespace

ScoreBar::ScoreBar(QWidget *parent)
    : QWidget(parent)
    , m_scoreboard(new Scoreboard)
    , m_score(new Figure(tr("Score")))
    , m_goal(new Figure(tr("Goal")))
    , m_meals(new Figure(measureName(Measure::Meals)))
    , m_moves(new Figure(tr("Moves")))
    , m_lives(new Figure(tr("Lives")))
    , m_clock(new Figure(tr("Time")))
    , m_split(new Figure(tr("Against best")))
    , m_boost(new Figure(tr("Boost ×2")))
    , m_comparison(new Figure(tr("Best"), this))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(m_scoreboard);
    m_moves->setUnit(tr("Moves"));
    for (Figure *figure : {m_goal, m_meals, m_score, m_moves, m_lives, m_clock, m_split, m_boost})
        row->addWidget(figure);
}

void ScoreBar::showTheme(const Theme &theme)
{
    m_theme = theme;
    m_meals->setPicture(foodPicture(theme, FoodKind::Plain));
    m_lives->setPicture(lifePicture(theme.danger));
    m_clock->setPicture(clockPicture(theme.text));
    m_boost->setPicture(foodPicture(theme, FoodKind::Speed));
    m_goalPicture.reset();
    m_comparisonHasPicture.reset();
    m_stars.reset();
}

void ScoreBar::showFigures(const GameFeed &feed, const GameStatus &status)
{
    const Game &game = feed.game();
    const bool isLone = !game.setup().isMatch();
    const Snake &first = game.snakes().front();
    m_scoreboard->setHidden(isLone);
    if (!isLone)
        m_scoreboard->showGame(game, status, m_theme);
    showGoal(game);

    const bool countsMoves = status.countsForStars || game.rules().turnBased;
    m_score->setVisible(isLone && !countsMoves && !ranksByTime(game.rules()));
    // The picture of food always counts meals, with a goal or without one.
    m_meals->setVisible(!m_score->isHidden() && m_goal->isHidden()
                        && (first.eaten > 0 || !game.foods().empty()));
    m_meals->setValue(QLocale().toString(first.eaten));
    m_score->setValue(QLocale().toString(first.score));
    m_moves->setVisible(countsMoves);
    if (countsMoves)
        showMoves(game, status);
    showLives(game);
    showClock(game, status);

    m_boost->setVisible(isLone && first.boostLeft > 0 && !game.isOver() && !countsMoves);
    m_boost->setValue(QLocale().toString(first.boostLeft));

    const bool hasBest = !countsMoves && (status.best || status.place == 0);
    m_comparison->setVisible(isLone && (feed.ghost() || hasBest));
    if (const bool hasPicture = !feed.ghost();
        std::exchange(m_comparisonHasPicture, hasPicture) != hasPicture)
        m_comparison->setPicture(cupPicture(m_theme.text), hasPicture ? 1 : 0);
    if (feed.ghost())
        showGhost(feed);
    else if (hasBest)
        showBest(game, status);
}

/// Filling the board is too far off to count. In a puzzle, the board itself shows what is left.
void ScoreBar::showGoal(const Game &game)
{
    using enum GoalProgress::Kind;
    const auto [kind, done, needed] = progressOf(game, 0);
    const bool isLone = !game.setup().isMatch();
    m_goal->setVisible(isLone && (kind == Meals || (kind != FullBoard && !game.rules().turnBased)));
    if (m_goal->isHidden())
        return;

    const GoalPicture picture = game.hasExit() && game.exitsAreOpen() ? GoalPicture::Exit
                                : kind == Crates                      ? GoalPicture::Crate
                                                                      : GoalPicture::Food;
    if (std::exchange(m_goalPicture, picture) != picture) {
        m_goal->setPicture(picture == GoalPicture::Food
                               ? foodPicture(m_theme, FoodKind::Plain)
                               : piecePicture(m_theme, picture == GoalPicture::Exit
                                                           ? PieceKind::Exit
                                                           : PieceKind::Crate));
    }
    if (picture == GoalPicture::Exit)
        m_goal->setValue(infoOf(PieceKind::Exit).name());
    else
        m_goal->setValue(tr("%L1 / %L2").arg(done).arg(needed));
}

/// Shows the moves made, against the limit for the most stars that can still be earned.
void ScoreBar::showMoves(const Game &game, const GameStatus &status)
{
    const int moves = game.gravity() ? game.puzzleMoves() : game.snakes().front().moves;
    const int par = status.plan.level.par.value_or(0);
    const int stars = !status.countsForStars      ? 0
                      : status.history.isHinted() ? 1
                                                  : starsFor(moves, par);
    if (std::exchange(m_stars, stars) != stars) {
        m_moves->setName(stars > 1 ? tr("Moves for %n star(s)", nullptr, stars) : tr("Moves"));
        const auto paint = [stars, ink = m_theme.text](QPainter &painter, QSize size) {
            painter.setPen(ink);
            paintStars(painter, QRect({}, size), stars);
        };
        m_moves->setPicture(paint, stars > 0 ? 3.2 : 0);
    }
    m_moves->setValue(
        stars <= 1
            ? QLocale().toString(moves)
            : tr("%L1 / %L2").arg(moves).arg(stars == mostStars ? par : movesForTwoStars(par)));
}

void ScoreBar::showLives(const Game &game)
{
    const Rules &rules = game.rules();
    m_lives->setVisible(!game.setup().isMatch() && rules.lives > 1 && !rules.turnBased
                        && !rules.peaceful);
    m_lives->setValue(QLocale().toString(game.snakes().front().lives));
}

void ScoreBar::showClock(const Game &game, const GameStatus &status)
{
    const std::optional<Millis> limit = game.setup().timeLimit();
    m_clock->setVisible(!game.setup().isMatch()
                        && (limit || (ranksByTime(game.rules()) && !game.rules().turnBased)));
    if (limit) {
        const Millis left = std::chrono::ceil<std::chrono::seconds>(*limit - game.time());
        m_clock->setName(tr("Time left"));
        m_clock->setValue(durationText(left), left <= 10s ? m_theme.danger : QColor());
    } else if (!m_clock->isHidden()) {
        m_clock->setName(tr("Time"));
        m_clock->setValue(raceTimeText(game.time()));
    }

    const std::optional<Millis> gap = status.best ? lastSplitGap(game, *status.best) : std::nullopt;
    m_split->setVisible(gap.has_value());
    if (gap)
        m_split->setValue(gapText(*gap), *gap > 0ms ? m_theme.danger : m_theme.good);
}

void ScoreBar::showBest(const Game &game, const GameStatus &status)
{
    const GameResult best = status.place == 0 ? GameResult::of(game) : *status.best;
    m_comparison->setName(tr("Best"));
    m_comparison->setValue(ranksByTime(game.rules()) ? raceTimeText(best.time)
                                                     : QLocale().toString(best.score));
}

void ScoreBar::showGhost(const GameFeed &feed)
{
    const Game &game = feed.game();
    if (const Game *end = feed.ghostAtItsEnd(); end && showRaceResult(game, *end))
        return;
    const int lead = game.snakes().front().score - feed.ghost()->snakes().front().score;
    m_comparison->setName(lead > 0   ? tr("You lead by")
                          : lead < 0 ? tr("Ghost leads by")
                                     : tr("Ghost"));
    m_comparison->setValue(lead == 0 ? tr("even", "neither leads")
                                     : QLocale().toString(std::abs(lead)));
}

/// Returns false for a tie.
bool ScoreBar::showRaceResult(const Game &game, const Game &ghost)
{
    const GameResult own = GameResult::of(game);
    const GameResult other = GameResult::of(ghost);
    // A sprint that is not finished is judged by its score, and loses to one that is.
    const bool isTimed = ranksByTime(game.rules()) && isRanked(game) && isRanked(ghost);
    const Rules rules = isTimed ? game.rules() : Rules();
    const bool won = isRanked(game) != isRanked(ghost) ? isRanked(game) : beats(own, other, rules);
    if (own.score == other.score && own.time == other.time)
        return false;
    m_comparison->setName(won ? tr("You won by") : tr("Ghost won by"));
    m_comparison->setValue(isTimed || own.score == other.score
                               ? secondsText(std::chrono::abs(own.time - other.time))
                               : QLocale().toString(std::abs(own.score - other.score)));
    return true;
}

} // namespace qsnake
