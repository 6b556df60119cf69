#include "ui/play/scoreboard.h"

#include "ui/board/snake_portrait.h"
#include "ui/common/game_words.h"
#include "ui/play/figure.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QBoxLayout>
#include <QPainter>

namespace qsnake {

/// One snake's place on the scoreboard, in its colour.
class SnakeBadge : public QWidget
{
public:
    struct Facts
    {
        QString name;
        QColor color;
        Skin skin = Skin::Diamonds;
        Measure measure = Measure::Score;
        int figure = 0;
        int lives = 0;
        int heartCount = 0; ///< Full and empty ones.
        int rounds = 0;

        friend bool operator==(const Facts &, const Facts &) = default;
    };

    SnakeBadge() { setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); }

    void setFacts(const Facts &facts)
    {
        if (std::exchange(m_facts, facts) == facts)
            return;
        setAccessibleName(facts.name);
        setAccessibleDescription(
            QStringList{Scoreboard::tr("%1: %L2").arg(measureName(facts.measure)).arg(facts.figure),
                        Scoreboard::tr("%n life(s)", nullptr, facts.lives),
                        Scoreboard::tr("%n round(s)", nullptr, facts.rounds)}
                .join(u'\n'));
        update();
    }

    QSize sizeHint() const override { return {scaled(*this, 138), scaled(*this, 42)}; }
    QSize minimumSizeHint() const override { return {scaled(*this, 56), scaled(*this, 42)}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double unit = scaleOf(*this);
        const bool isOut = m_facts.lives == 0;
        painter.setOpacity(isOut ? 0.55 : 1);
        QRectF room = QRectF(rect()).adjusted(6 * unit, 2 * unit, -6 * unit, -5 * unit);
        // Without room for a portrait, the badge itself tells whose it is.
        const bool hasPortrait = width() >= 112 * unit;
        paintSlab(painter, rect(), hasPortrait ? colors().card : m_facts.color, 11 * unit,
                  3 * unit);
        if (hasPortrait) {
            paintSnake(painter, {room.topLeft(), QSizeF(32 * unit, room.height())},
                       {{1, 0}, {0, 0}, {0, 1}, {1, 1}}, {m_facts.color, m_facts.skin},
                       isOut ? Mood::Crashed : Mood::Calm);
            room.setLeft(room.left() + 37 * unit);
        }
        painter.setPen(hasPortrait ? colors().onCard : contrastingColor(m_facts.color));
        const double split = room.top() + 15 * unit;
        paintNameAndRounds(painter, {room.topLeft(), QPointF(room.right(), split)});
        paintFigureAndLives(painter, {QPointF(room.left(), split), room.bottomRight()},
                            hasPortrait ? colors().danger : painter.pen().color());
    }

private:
    void paintNameAndRounds(QPainter &painter, QRectF line) const
    {
        const double star = line.height() * 0.8;
        const int stars = std::min(m_facts.rounds, Match::lengths.back());
        for (int index = 0; index < stars; ++index) {
            paintStar(painter,
                      {line.right() - star * (1 + 0.45 * index), line.top() + star / 8, star, star},
                      true);
        }
        line.setWidth(line.width() - (stars > 0 ? star * (0.6 + 0.45 * stars) : 0));
        drawFitted(painter, line, Qt::AlignLeft, gameFont(scaled(*this, 12), true), m_facts.name);
    }

    void paintFigureAndLives(QPainter &painter, QRectF line, const QColor &heartColor) const
    {
        const int hearts = m_facts.heartCount;
        const double size = std::min(line.height() * 0.6, line.width() * 0.6 / std::max(hearts, 1));
        line.setWidth(line.width() - hearts * size);
        for (int index = 0; index < hearts; ++index) {
            QColor color = index < m_facts.lives ? heartColor : painter.pen().color();
            color.setAlphaF(index < m_facts.lives ? 1 : 0.2F);
            paintHeart(painter,
                       {line.right() + index * size, line.center().y() - size / 2, size, size},
                       color);
        }
        const QString figure = QLocale().toString(m_facts.figure);
        painter.setFont(fittedFont(fontFor(*this, TextStyle::Heading), figure, line.width()));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, figure);
    }

    Facts m_facts;
};

Scoreboard::Scoreboard(QWidget *parent)
    : QWidget(parent)
    , m_measure(new Label({}, TextStyle::Small))
    , m_target(new Label({}, TextStyle::Strong))
{
    setAccessibleName(tr("Scoreboard"));
    auto *goal = new QVBoxLayout;
    goal->setContentsMargins(4, 2, 0, 2);
    goal->setSpacing(0);
    for (Label *label : {m_measure, m_target})
        goal->addWidget(label, 0, Qt::AlignHCenter);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int snake = 0; snake < limits::maxStarts; ++snake)
        row->addWidget(m_badges.emplace_back(new SnakeBadge));
    row->addLayout(goal);
}

void Scoreboard::showGame(const Game &game, const GameStatus &status, const Theme &theme)
{
    const Measure measure = measureOf(game);
    const int hearts = game.rules().lives > 1 && !game.rules().peaceful ? game.rules().lives : 0;
    for (int index = 0; index < limits::maxStarts; ++index) {
        m_badges[index]->setVisible(index < game.setup().snakeCount());
        if (index < game.setup().snakeCount()) {
            m_badges[index]->setFacts({snakeName(status.plan.match, index), theme.snakes.at(index),
                                       theme.skins.at(index), measure, figureOf(game, index),
                                       game.snakes()[index].lives, hearts,
                                       status.rounds.at(index)});
        }
    }

    m_measure->setText(measureName(measure));
    if (const std::optional<Millis> limit = game.setup().timeLimit())
        m_target->setText(
            durationText(std::chrono::ceil<std::chrono::seconds>(*limit - game.time())));
    else if (game.exitsAreOpen())
        m_target->setText(tr("To the exit!"));
    else if (measure == Measure::Meals)
        m_target->setText(tr("First to %L1").arg(progressOf(game, 0).needed));
    else
        m_target->setText(measure == Measure::Score ? tr("Get the most") : tr("Stay alive"));
}

} // namespace qsnake
