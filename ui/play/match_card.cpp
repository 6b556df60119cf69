#include "ui/play/match_card.h"

#include "core/storage/built_in_levels.h"
#include "ui/board/snake_portrait.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QBoxLayout>
#include <QPainter>

namespace qsnake {
namespace {

QString matchHeadline(const Game &game, const GameStatus &status)
{
    const Match &match = status.plan.match;
    const std::optional<int> champion = match.winner(status.rounds);
    const std::optional<int> winner = champion ? champion : roundWinner(game);
    if (!winner)
        return MatchCard::tr("The round is a draw");
    if (match.players == 1 && winner == 0)
        return champion ? MatchCard::tr("You win the match!") : MatchCard::tr("You win the round");
    //: %1 is a name.
    return (champion ? MatchCard::tr("%1 wins the match!") : MatchCard::tr("%1 wins the round"))
        .arg(snakeName(match, *winner));
}

/// Says why, since a snake that is behind can win by being the last one left.
QString roundRemark(const Game &game, const GamePlan &plan)
{
    QStringList sentences;
    if (game.ending() == Ending::LastAlive)
        sentences << MatchCard::tr("The last snake left.");
    else if (game.ending() == Ending::Time)
        sentences << MatchCard::tr("Time’s up!");
    if (const std::optional<GamePlan> next = plan.nextArena())
        sentences << MatchCard::tr("Next arena: %1").arg(shownName(next->level));
    return sentences.join(u' ');
}

void drawFitted(QPainter &painter, const QRectF &room, Qt::Alignment side, const QFont &font,
                const QString &text)
{
    painter.setFont(fittedFont(font, text, room.width()));
    painter.drawText(
        room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(room.width()) + 1));
}

} // namespace

/// The snakes in their order, as rows. At a match's end the first three stand on a podium instead.
class Standings : public QWidget
{
public:
    struct Place
    {
        QString name;
        SnakeLook look;
        int figure;
        int rounds;
        bool wonRound;
    };

    void setPlaces(std::vector<Place> places, Measure measure, int roundsToWin, bool hasPodium)
    {
        m_places = std::move(places);
        m_measure = measure;
        m_roundsToWin = roundsToWin;
        m_onPodium = hasPodium ? std::min(3, static_cast<int>(m_places.size())) : 0;
        QStringList lines;
        for (const Place &place : m_places) {
            lines << place.name << MatchCard::tr("%n round(s)", nullptr, place.rounds)
                  << MatchCard::tr("%1: %L2").arg(measureName(measure)).arg(place.figure);
        }
        setAccessibleName(MatchCard::tr("Standings"));
        setAccessibleDescription(lines.join(u'\n'));
        updateGeometry();
        update();
    }

    QSize sizeHint() const override
    {
        const int rows = static_cast<int>(m_places.size()) - m_onPodium;
        return {scaled(*this, 290), scaled(*this, topHeight() + rows * rowHeight)};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int place = 0; place < m_onPodium; ++place)
            paintStep(painter, place);
        const double unit = scaleOf(*this);
        if (m_onPodium == 0) {
            const QRectF heading(0, 0, width(), topHeight() * unit);
            painter.setPen(colors().quietOnCard);
            const QFont font = fontFor(*this, TextStyle::Small);
            drawFitted(painter, figureRoom(heading), Qt::AlignHCenter, font,
                       measureName(m_measure));
            drawFitted(painter, roundsRoom(heading), Qt::AlignHCenter, font,
                       MatchCard::tr("Rounds"));
        }
        for (int place = m_onPodium; place < std::ssize(m_places); ++place) {
            const double top = topHeight() + (place - m_onPodium) * rowHeight;
            paintRow(painter, {0, top * unit, double(width()), rowHeight * unit}, m_places[place]);
        }
    }

private:
    static constexpr int rowHeight = 28;

    int topHeight() const { return m_onPodium > 0 ? 176 : 18; }
    static QRectF figureRoom(const QRectF &row)
    {
        return row.adjusted(row.width() * 0.53, 0, -row.width() * 0.28, 0);
    }
    static QRectF roundsRoom(const QRectF &row)
    {
        return row.adjusted(row.width() * 0.72, 0, 0, 0);
    }

    void paintRow(QPainter &painter, const QRectF &row, const Place &place) const
    {
        const double unit = scaleOf(*this);
        const bool isMarked = place.wonRound && m_onPodium == 0;
        if (isMarked)
            paintSlab(painter, row, colors().well, 9 * unit, 0);
        paintSnake(painter, {row.left() + 6 * unit, row.top(), 48 * unit, row.height()},
                   {{2, 0}, {1, 0}, {0, 0}}, place.look, isMarked ? Mood::Cheering : Mood::Calm);
        painter.setPen(colors().onCard);
        const QFont font = fontFor(*this, TextStyle::Strong);
        drawFitted(painter, row.adjusted(60 * unit, 0, -row.width() * 0.47, 0), Qt::AlignLeft, font,
                   place.name);
        if (m_onPodium == 0)
            drawFitted(painter, figureRoom(row), Qt::AlignHCenter, font,
                       QLocale().toString(place.figure));
        paintRounds(painter, roundsRoom(row), place.rounds);
    }

    /// A match without an end has a number instead of stars to fill.
    void paintRounds(QPainter &painter, const QRectF &room, int rounds) const
    {
        if (m_roundsToWin == 0) {
            drawFitted(painter, room, Qt::AlignHCenter, fontFor(*this, TextStyle::Strong),
                       QLocale().toString(rounds));
            return;
        }
        const double size = std::min(18 * scaleOf(*this), room.width() * 0.94 / m_roundsToWin);
        const QPointF first = room.center() - QPointF(m_roundsToWin, 1) * size / 2;
        for (int star = 0; star < m_roundsToWin; ++star)
            paintStar(painter, {first + QPointF(star * size, 0), QSizeF(size, size)},
                      star < rounds);
    }

    void paintStep(QPainter &painter, int index) const
    {
        const Place &place = m_places[index];
        const double unit = scaleOf(*this);
        const double wide = width() / 3.0;
        const double column = std::array{1, 0, 2}.at(index) + (3 - m_onPodium) / 2.0;
        const double high = std::array{84, 64, 50}.at(index) * unit;
        const QRectF step(column * wide + 2 * unit, (topHeight() - 4) * unit - high,
                          wide - 4 * unit, high);
        const QColor medal =
            std::array{colors().accent, QColor(0xcfd6dc), QColor(0xe3a877)}.at(index);
        paintSlab(painter, step, medal, 10 * unit, 3 * unit);

        const double tall = (index == 0 ? 86 : 62) * unit;
        paintSnake(painter,
                   {step.left() + 8 * unit, step.top() - tall, step.width() - 16 * unit, tall},
                   {{1, 0}, {1, 1}, {1, 2}, {0, 2}}, place.look,
                   index == 0         ? Mood::Cheering
                   : place.rounds > 0 ? Mood::Calm
                                      : Mood::Sad);
        painter.setPen(colors().onAccent);
        const QRectF line(step.left() + 4 * unit, step.top() + 3 * unit, step.width() - 8 * unit,
                          21 * unit);
        drawFitted(painter, line, Qt::AlignHCenter, fontFor(*this, TextStyle::Strong), place.name);
        drawFitted(painter, line.translated(0, 19 * unit), Qt::AlignHCenter,
                   fontFor(*this, TextStyle::Small),
                   MatchCard::tr("%n round(s)", nullptr, place.rounds));
        if (index == 0)
            paintButtonIcon(painter, ButtonIcon::Records,
                            step.adjusted(0, 47 * unit, 0, -9 * unit));
    }

    std::vector<Place> m_places;
    Measure m_measure = Measure::Score;
    int m_roundsToWin = 0;
    int m_onPodium = 0;
};

MatchCard::MatchCard(QWidget *parent)
    : Card(parent)
    , m_title(new Label({}, TextStyle::Heading))
    , m_line(new Label({}, TextStyle::Small))
    , m_standings(new Standings)
    , m_next(new Button({}, Button::Kind::Primary))
    , m_watch(new Button(tr("Watch")))
{
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_next, 1);
    buttons->addWidget(m_watch);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(4);
    for (Label *label : {m_title, m_line}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addWidget(m_standings);
    column->addLayout(buttons);

    setFocusProxy(m_next);
    connect(m_next, &Button::clicked, this, &MatchCard::nextStepChosen);
    connect(m_watch, &Button::clicked, this, &MatchCard::watchChosen);
}

void MatchCard::showResult(const Game &game, const GameStatus &status, const Theme &theme)
{
    const Match &match = status.plan.match;
    const bool isDecided = match.isDecided(status.rounds);
    m_title->setText(literalMessage(matchHeadline(game, status)));
    setAccessibleName(m_title->text());
    m_line->setText(isDecided ? QString() : roundRemark(game, status.plan));
    m_line->setHidden(m_line->text().isEmpty());
    m_next->setText(isDecided ? tr("Rematch") : tr("Next Round"));

    std::vector<Standings::Place> places;
    for (const int snake : standings(status.rounds, game)) {
        places.push_back({snakeName(match, snake), theme.snakeLook(snake), figureOf(game, snake),
                          status.rounds.at(snake), roundWinner(game) == snake});
    }
    m_standings->setPlaces(std::move(places), measureOf(game), match.roundsToWin, isDecided);
}

void MatchCard::setOffersWatching(bool offers)
{
    m_watch->setVisible(offers);
}

QSize MatchCard::sizeHint() const
{
    const int wide = scaled(*this, 330);
    return {wide, heightForWidth(wide)};
}

} // namespace qsnake
