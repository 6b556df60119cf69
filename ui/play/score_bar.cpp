#include "ui/play/score_bar.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/play/panel_parts.h"

#include <QEvent>
#include <QHBoxLayout>

namespace qsnake {
namespace {

constexpr int legendPictureSize = 24;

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
    , m_best(new Figure(tr("Best"), u"000"_s))
    , m_boost(new Figure(tr("Boost ×2"), u"00"_s))
    , m_legend(new QWidget)
{
    QHBoxLayout *figures = tightRow(m_figures, 20);
    for (int snake = 0; snake < limits::maxStarts; ++snake)
        figures->addWidget(m_snakes.emplace_back(new Figure({}, u"000"_s)));
    for (Figure *figure : {m_score, m_length, m_goal, m_best, m_boost})
        figures->addWidget(figure);

    QHBoxLayout *legend = tightRow(m_legend, 10);
    const std::array names{tr("Plain", "food"), tr("Speed-up", "food"), tr("Reverse", "food")};
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        const LegendEntry entry{new QWidget, new QLabel, plainLabel(names[kind])};
        entry.row->setToolTip(foodName(allFoodKinds[kind]));
        entry.name->setForegroundRole(QPalette::PlaceholderText);
        QHBoxLayout *row = tightRow(entry.row, 4);
        row->addWidget(entry.picture);
        row->addWidget(entry.name);
        legend->addWidget(entry.row);
        m_foods.push_back(entry);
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
    const std::optional<int> goal = game.level().goal;
    for (int index = 0; index < limits::maxStarts; ++index) {
        m_snakes[index]->setVisible(snakes > 1 && index < snakes);
        if (snakes == 1 || index >= snakes)
            continue;
        const Snake &snake = game.snakes()[index];
        const QString name = snakeName(game.setup().players, index);
        const int rounds = status.rounds.at(index);
        m_snakes[index]->setCaption(rounds > 0 ? tr("%1 ★%2").arg(name).arg(rounds) : name);
        m_snakes[index]->setValue(snake.isAlive()
                                      ? QLocale().toString(goal ? snake.eaten : snake.body.length())
                                      : tr("out", "a snake that has crashed"));
    }

    m_score->setVisible(snakes == 1);
    m_length->setVisible(snakes == 1);
    if (snakes == 1) {
        showLoneSnake(game);
    } else {
        m_goal->setCaption(tr("Goal"));
        m_goal->setValue(goal ? QLocale().toString(*goal) : tr("survive", "the goal"));
    }
    showRivalry(feed, status);

    const Snake &first = game.snakes().front();
    m_boost->setValue(QLocale().toString(first.boostLeft));
    m_boost->setVisible(first.boostLeft > 0 && game.setup().players == 1 && !game.isOver());
}

void ScoreBar::showLoneSnake(const Game &game)
{
    const Snake &snake = game.snakes().front();
    m_score->setValue(QLocale().toString(snake.score));
    m_length->setValue(QLocale().toString(snake.body.length()));

    const Occupancy &occupancy = game.occupancy();
    const int room = static_cast<int>(occupancy.fairCells().size());
    const int covered = room - occupancy.emptyFairCellCount() - occupancy.foodsOnFairCells();
    const std::optional<int> goal = game.level().goal;
    m_goal->setCaption(goal ? tr("Goal") : tr("Goal: fill the board"));
    m_goal->setValue(tr("%L1 / %L2").arg(goal ? snake.eaten : covered).arg(goal.value_or(room)));
}

void ScoreBar::showRivalry(const GameFeed &feed, const GameStatus &status)
{
    const Game *ghost = feed.ghost();
    m_best->setVisible(feed.game().snakes().size() == 1 && (ghost || status.bestScore));
    if (!ghost) {
        m_best->setCaption(tr("Best"));
        m_best->setValue(QLocale().toString(status.bestScore.value_or(0)));
        return;
    }
    const Game *end = feed.ghostAtItsEnd();
    const int lead =
        feed.game().snakes().front().score - (end ? end : ghost)->snakes().front().score;
    if (const Millis gain = end ? end->time() - feed.game().time() : 0ms;
        end && (lead != 0 || gain != 0ms)) {
        const bool won = std::pair(lead, gain) > std::pair(0, Millis(0));
        m_best->setCaption(won ? tr("You won by") : tr("Ghost won by"));
        m_best->setValue(lead != 0 ? QLocale().toString(std::abs(lead))
                                   : secondsText(std::chrono::abs(gain)));
        return;
    }
    m_best->setCaption(lead > 0   ? tr("You lead by")
                       : lead < 0 ? tr("Ghost leads by")
                                  : tr("Ghost"));
    m_best->setValue(lead == 0 ? tr("even", "neither leads") : QLocale().toString(std::abs(lead)));
}

void ScoreBar::showTheme(const Theme &theme, const Rules &rules)
{
    for (const FoodKind kind : allFoodKinds) {
        const LegendEntry &entry = m_foods.at(static_cast<std::size_t>(kind));
        entry.picture->setPixmap(foodPixmap(theme, kind, legendPictureSize, devicePixelRatioF()));
        entry.row->setVisible(rules.allowed(kind) == kind);
    }
    for (std::size_t snake = 0; snake < m_snakes.size(); ++snake)
        m_snakes[snake]->setValueColor(theme.snakes.at(snake));
}

bool ScoreBar::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitLegend();
    return QWidget::event(event);
}

/// Where room is short the legend drops its names, and then goes.
void ScoreBar::fitLegend()
{
    int pictures = 0;
    int names = 0;
    for (const LegendEntry &entry : m_foods) {
        if (!entry.row->isHidden()) {
            pictures += legendPictureSize + m_legend->layout()->spacing();
            names += entry.name->sizeHint().width() + entry.row->layout()->spacing();
        }
    }
    const int room =
        rect().marginsRemoved(layout()->contentsMargins()).width() - m_figures->sizeHint().width();
    m_legend->setVisible(room >= pictures);
    for (const LegendEntry &entry : m_foods)
        entry.name->setVisible(room >= pictures + names);
}

} // namespace qsnake
