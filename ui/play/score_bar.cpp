#include "ui/play/score_bar.h"

#include "core/game/ranking.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/play/panel_parts.h"

#include <QEvent>
#include <QHBoxLayout>

namespace qsnake {
namespace {

QHBoxLayout *tightRow(QWidget *owner, int spacing)
{
    auto *row = new QHBoxLayout(owner);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

} // namespace

ScoreBar::ScoreBar(QWidget *parent)
    : QWidget(parent)
    , m_figures(new QWidget)
    , m_score(new Figure(tr("Score"), u"000"_s))
    , m_length(new Figure(tr("Length"), u"000"_s))
    , m_goal(new Figure(tr("Goal"), u"00 / 00"_s))
    , m_moves(new Figure({}, u"00 / 00"_s))
    , m_clock(new Figure({}, u"0:00.0"_s))
    , m_split(new Figure(tr("Against best"), u"00"_s))
    , m_best(new Figure(tr("Best"), u"000"_s))
    , m_boost(new Gauge(tr("Boost ×2")))
    , m_legend(new QWidget)
{
    QHBoxLayout *figures = tightRow(m_figures, 20);
    for (int snake = 0; snake < limits::maxStarts; ++snake)
        figures->addWidget(m_snakes.emplace_back(new Figure({}, u"000"_s)));
    for (Figure *figure : {m_score, m_length, m_goal, m_moves, m_clock, m_best, m_split})
        figures->addWidget(figure);
    figures->addWidget(m_boost);

    QHBoxLayout *legend = tightRow(m_legend, 10);
    for (const LegendItem &item : allLegendItems()) {
        const LegendEntry entry{item, new QWidget, new QLabel, plainLabel(item.shortName)};
        entry.row->setToolTip(item.help);
        entry.name->setForegroundRole(QPalette::PlaceholderText);
        QHBoxLayout *row = tightRow(entry.row, 4);
        row->addWidget(entry.picture);
        row->addWidget(entry.name);
        legend->addWidget(entry.row);
        m_entries.push_back(entry);
    }

    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *layout = tightRow(this, 10);
    layout->setContentsMargins(18, 6, 18, 0);
    layout->addWidget(m_figures);
    layout->addStretch();
    layout->addWidget(m_legend);
}

void ScoreBar::showFigures(const GameFeed &feed, const GameStatus &status)
{
    const Game &game = feed.game();
    const int snakes = game.setup().snakeCount();
    for (int index = 0; index < limits::maxStarts; ++index)
        m_snakes[index]->setVisible(snakes > 1 && index < snakes);
    m_score->setVisible(snakes == 1 && !game.rules().turnBased);
    m_length->setVisible(snakes == 1 && !ranksByTime(game.rules()) && !status.countsForStars);
    showPar(game, status);
    if (snakes == 1)
        showLoneSnake(game);
    else
        showMatch(game, status);
    showClock(game, status);
    showComparison(feed, status);

    const Snake &first = game.snakes().front();
    m_boost->setValue(first.boostLeft, game.rules().boostMoves);
    m_boost->setVisible(first.boostLeft > 0 && game.setup().players == 1 && !game.isOver());
}

void ScoreBar::showLoneSnake(const Game &game)
{
    const Snake &snake = game.snakes().front();
    m_score->setValue(QLocale().toString(snake.score));
    m_length->setValue(QLocale().toString(snake.body.length()));

    const auto [kind, done, needed] = progressOf(game, 0);
    const bool fills = kind == GoalProgress::Kind::FullBoard;
    m_goal->setVisible(!fills || !game.setup().timeLimit());
    if (game.exitsAreOpen()) {
        m_goal->setCaption(tr("Goal"));
        m_goal->setValue(tr("the exit"));
        return;
    }
    m_goal->setCaption(fills                                    ? tr("Goal: fill the board")
                       : kind == GoalProgress::Kind::PlacedFood ? tr("Goal: the placed food")
                       : kind == GoalProgress::Kind::Crates     ? tr("Goal: crates on plates")
                                                                : tr("Goal"));
    m_goal->setValue(tr("%L1 / %L2").arg(done).arg(needed));
}

void ScoreBar::showMatch(const Game &game, const GameStatus &status)
{
    const GoalProgress goal = progressOf(game, 0);
    const bool byScore = game.setup().timeLimit() || goal.kind == GoalProgress::Kind::PlacedFood
                         || goal.kind == GoalProgress::Kind::Crates;
    const bool byMeals = goal.kind == GoalProgress::Kind::Meals;
    for (int index = 0; index < game.setup().snakeCount(); ++index) {
        const Snake &snake = game.snakes()[index];
        const QString name = snakeName(status.plan.match, index);
        const int rounds = status.rounds.at(index);
        const int figure = byScore ? snake.score : byMeals ? snake.eaten : snake.body.length();
        m_snakes[index]->setCaption(rounds > 0 ? tr("%1 ★%2").arg(name).arg(rounds) : name);
        m_snakes[index]->setValue(snake.isAlive() ? QLocale().toString(figure)
                                                  : tr("out", "a snake that has crashed"));
    }
    m_goal->show();
    m_goal->setCaption(byMeals && byScore ? tr("Meals to win") : tr("Goal"));
    m_goal->setValue(byMeals          ? QLocale().toString(goal.needed)
                     : game.hasExit() ? tr("the exit")
                     : byScore        ? tr("points", "the goal")
                                      : tr("survive", "the goal"));
}

/// Shows the moves made, against the limit for the most stars that can still be earned.
void ScoreBar::showPar(const Game &game, const GameStatus &status)
{
    m_moves->setVisible(status.countsForStars || game.rules().turnBased);
    const int moves = game.snakes().front().moves;
    if (!status.countsForStars || status.history.isHinted()) {
        m_moves->setCaption(tr("Moves"));
        m_moves->setValue(QLocale().toString(moves));
        return;
    }
    const int par = *status.plan.level.par;
    const int stars = starsFor(moves, par);
    //: %1 is some stars.
    m_moves->setCaption(tr("Moves for %1").arg(starsText(stars)));
    m_moves->setValue(
        stars == 1
            ? QLocale().toString(moves)
            : tr("%L1 / %L2").arg(moves).arg(stars == mostStars ? par : movesForTwoStars(par)));
}

void ScoreBar::showClock(const Game &game, const GameStatus &status)
{
    const std::optional<Millis> limit = game.setup().timeLimit();
    m_clock->setVisible(limit || (ranksByTime(game.rules()) && !game.rules().turnBased));
    if (limit) {
        const Millis left = std::chrono::ceil<std::chrono::seconds>(*limit - game.time());
        m_clock->setCaption(tr("Time left"));
        m_clock->setValue(durationText(left));
        m_clock->setValueRole(left <= 10s ? QPalette::BrightText : QPalette::WindowText);
    } else if (!m_clock->isHidden()) {
        m_clock->setCaption(tr("Time"));
        m_clock->setValue(raceTimeText(game.time()));
        m_clock->setValueRole(QPalette::WindowText);
    }

    const std::optional<Millis> gap = status.best ? lastSplitGap(game, *status.best) : std::nullopt;
    m_split->setVisible(gap.has_value());
    if (gap) {
        m_split->setValue(gapText(*gap));
        m_split->setValueRole(*gap > 0ms ? QPalette::BrightText : QPalette::Highlight);
    }
}

void ScoreBar::showComparison(const GameFeed &feed, const GameStatus &status)
{
    const Game *ghost = feed.ghost();
    const Game &game = feed.game();
    const std::optional<GameResult> best = status.place == 0 ? GameResult::of(game) : status.best;
    m_best->setVisible(game.snakes().size() == 1 && (ghost || best));
    if (!ghost) {
        m_best->setCaption(tr("Best"));
        if (best && game.rules().turnBased)
            m_best->setValue(QLocale().toString(best->moves));
        else if (best)
            m_best->setValue(ranksByTime(game.rules()) ? raceTimeText(best->time)
                                                       : QLocale().toString(best->score));
        return;
    }
    if (const Game *end = feed.ghostAtItsEnd(); end && showRaceResult(game, *end))
        return;
    const int lead = game.snakes().front().score - ghost->snakes().front().score;
    m_best->setCaption(lead > 0   ? tr("You lead by")
                       : lead < 0 ? tr("Ghost leads by")
                                  : tr("Ghost"));
    m_best->setValue(lead == 0 ? tr("even", "neither leads") : QLocale().toString(std::abs(lead)));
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
    m_best->setCaption(won ? tr("You won by") : tr("Ghost won by"));
    m_best->setValue(isTimed || own.score == other.score
                         ? secondsText(std::chrono::abs(own.time - other.time))
                         : QLocale().toString(std::abs(own.score - other.score)));
    return true;
}

void ScoreBar::showTheme(const Theme &theme, const GameSetup &setup)
{
    for (const LegendEntry &entry : m_entries) {
        const bool isUsed = entry.item.isUsedBy(setup);
        if (isUsed)
            entry.picture->setPixmap(
                entry.item.picture(theme, setup.level, legendPictureSize(), devicePixelRatioF()));
        entry.row->setVisible(isUsed);
    }
    m_boost->setColor(theme.food(FoodKind::Speed));
    for (std::size_t snake = 0; snake < m_snakes.size(); ++snake)
        m_snakes[snake]->setValueColor(theme.snakes.at(snake));
}

bool ScoreBar::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitLegend();
    return QWidget::event(event);
}

/// In a narrow window the legend first drops its names, and then hides.
void ScoreBar::fitLegend()
{
    int pictures = 0;
    int names = 0;
    for (const LegendEntry &entry : m_entries) {
        if (!entry.row->isHidden()) {
            pictures += legendPictureSize() + m_legend->layout()->spacing();
            names += entry.name->sizeHint().width() + entry.row->layout()->spacing();
        }
    }
    const int room =
        rect().marginsRemoved(layout()->contentsMargins()).width() - m_figures->sizeHint().width();
    m_legend->setVisible(room >= pictures);
    for (const LegendEntry &entry : m_entries)
        entry.name->setVisible(room >= pictures + names);
}

} // namespace qsnake
