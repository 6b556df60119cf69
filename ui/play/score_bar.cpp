#include "ui/play/score_bar.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/common/plain_text.h"
#include "ui/play/panel_parts.h"

#include <QHBoxLayout>

namespace qsnake {

ScoreBar::ScoreBar(QWidget *parent)
    : QWidget(parent)
    , m_score(new Figure(tr("Score"), u"0000"_s))
    , m_length(new Figure(tr("Length"), u"0000"_s))
    , m_goal(new Figure(tr("Goal"), u"00 / 00"_s))
    , m_boost(new Figure(tr("Boost ×2"), u"00"_s))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 8, 18, 0);
    layout->setSpacing(0);
    for (Figure *figure : {m_score, m_length, m_goal, m_boost}) {
        layout->addWidget(figure);
        layout->addSpacing(20);
    }
    layout->addStretch();

    for (const QString &name : {tr("Plain"), tr("Speed-up"), tr("Reverse")}) {
        const LegendEntry entry{new QLabel, plainLabel(name)};
        entry.picture->setContentsMargins(12, 0, 5, 0);
        entry.name->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(entry.picture);
        layout->addWidget(entry.name);
        m_legend.push_back(entry);
    }
}

void ScoreBar::showFigures(const Game &game)
{
    const Snake &snake = game.snakes().front();
    m_score->setValue(QString::number(snake.score));
    m_length->setValue(QString::number(snake.body.length()));

    const Occupancy &occupancy = game.occupancy();
    const int room = static_cast<int>(occupancy.fairCells().size());
    const int covered = room - occupancy.emptyFairCellCount() - occupancy.foodsOnFairCells();
    const std::optional<int> goal = game.level().goal;
    m_goal->setCaption(goal ? tr("Goal") : tr("Goal: fill the board"));
    m_goal->setValue(tr("%1 / %2").arg(goal ? snake.eaten : covered).arg(goal.value_or(room)));

    m_boost->setValue(QString::number(snake.boostLeft));
    m_boost->setVisible(snake.boostLeft > 0 && !game.isOver());
}

void ScoreBar::showLegend(const Rules &rules, const Theme &theme)
{
    for (const FoodKind kind : allFoodKinds) {
        const LegendEntry &entry = m_legend.at(static_cast<std::size_t>(kind));
        entry.picture->setPixmap(foodPixmap(theme, kind, 24, devicePixelRatioF()));
        entry.picture->setVisible(rules.allowed(kind) == kind);
        entry.name->setVisible(rules.allowed(kind) == kind);
    }
}

} // namespace qsnake
