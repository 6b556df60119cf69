#include "ui/play/standings.h"

#include "ui/board/snake_portrait.h"
#include "ui/common/game_words.h"
#include "ui/style/buttons.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QPainter>

namespace qsnake {
namespace {

constexpr int placeHeight = 25; // in design pixels

QRectF figureRoom(const QRectF &row)
{
    return row.adjusted(row.width() * 0.53, 0, -row.width() * 0.28, 0);
}

QRectF roundsRoom(const QRectF &row)
{
    return row.adjusted(row.width() * 0.72, 0, 0, 0);
}

} // namespace

Standings::Standings(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Standings"));
}

void Standings::showRound(const Game &game, const GameStatus &status, const Theme &theme)
{
    const Match &match = status.plan.match;
    m_measure = measureOf(game);
    m_roundsToWin = match.roundsToWin;
    m_onPodium = match.isDecided(status.rounds) ? std::min(3, game.setup().snakeCount()) : 0;
    m_places.clear();
    QStringList lines;
    for (const int snake : standings(status.rounds, game)) {
        const Place place{snakeName(match, snake), theme.snakeLook(snake), figureOf(game, snake),
                          status.rounds.at(snake), roundWinner(game) == snake};
        lines << place.name << tr("%n round(s)", nullptr, place.rounds)
              << tr("%1: %L2").arg(measureName(m_measure)).arg(place.figure);
        m_places.push_back(place);
    }
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    update();
}

QSize Standings::sizeHint() const
{
    const int rows = static_cast<int>(m_places.size()) - m_onPodium;
    return {scaled(*this, 280), scaled(*this, topHeight() + rows * placeHeight)};
}

void Standings::paintEvent(QPaintEvent * /*event*/)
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
        drawFitted(painter, figureRoom(heading), Qt::AlignHCenter, font, measureName(m_measure));
        drawFitted(painter, roundsRoom(heading), Qt::AlignHCenter, font, tr("Rounds"));
    }
    for (int place = m_onPodium; place < std::ssize(m_places); ++place) {
        const double top = topHeight() + (place - m_onPodium) * placeHeight;
        paintRow(painter, {0, top * unit, double(width()), placeHeight * unit}, m_places[place]);
    }
}

void Standings::paintRow(QPainter &painter, const QRectF &row, const Place &place) const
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
void Standings::paintRounds(QPainter &painter, const QRectF &room, int rounds) const
{
    if (m_roundsToWin == 0) {
        drawFitted(painter, room, Qt::AlignHCenter, fontFor(*this, TextStyle::Strong),
                   QLocale().toString(rounds));
        return;
    }
    const double size = std::min(18 * scaleOf(*this), room.width() * 0.94 / m_roundsToWin);
    const QPointF first = room.center() - QPointF(m_roundsToWin, 1) * size / 2;
    for (int star = 0; star < m_roundsToWin; ++star)
        paintStar(painter, {first + QPointF(star * size, 0), QSizeF(size, size)}, star < rounds);
}

void Standings::paintStep(QPainter &painter, int index) const
{
    const Place &place = m_places[index];
    const double unit = scaleOf(*this);
    const double wide = width() / 3.0;
    const double column = std::array{1, 0, 2}.at(index) + (3 - m_onPodium) / 2.0;
    const double high = std::array{78, 60, 47}.at(index) * unit;
    const QRectF step(column * wide + 2 * unit, (topHeight() - 4) * unit - high, wide - 4 * unit,
                      high);
    const QColor medal = std::array{colors().accent, QColor(0xcfd6dc), QColor(0xe3a877)}.at(index);
    paintSlab(painter, step, medal, 10 * unit, 3 * unit);

    const double tall = (index == 0 ? 78 : 58) * unit;
    paintSnake(painter, {step.left() + 8 * unit, step.top() - tall, step.width() - 16 * unit, tall},
               {{1, 0}, {1, 1}, {1, 2}, {0, 2}}, place.look,
               index == 0         ? Mood::Cheering
               : place.rounds > 0 ? Mood::Calm
                                  : Mood::Sad);
    painter.setPen(colors().onAccent);
    const QRectF line(step.left() + 4 * unit, step.top() + 3 * unit, step.width() - 8 * unit,
                      21 * unit);
    drawFitted(painter, line, Qt::AlignHCenter, fontFor(*this, TextStyle::Strong), place.name);
    // In a match of one round, only that round's figure tells the losers apart.
    drawFitted(painter, line.translated(0, 19 * unit), Qt::AlignHCenter,
               fontFor(*this, TextStyle::Small),
               m_roundsToWin == 1 ? tr("%1: %L2").arg(measureName(m_measure)).arg(place.figure)
                                  : tr("%n round(s)", nullptr, place.rounds));
    if (index == 0)
        paintButtonIcon(painter, ButtonIcon::Records, step.adjusted(0, 45 * unit, 0, -8 * unit));
}

} // namespace qsnake
