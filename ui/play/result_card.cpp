#include "ui/play/result_card.h"

#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/play/panel_parts.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace qsnake {

namespace {

constexpr int cardMargin = 14;
constexpr QColor starColor(0xf2, 0xa9, 0x00);

void setInk(QLabel &label, const QColor &color)
{
    QPalette colors;
    colors.setColor(QPalette::WindowText, color);
    label.setPalette(colors);
}

} // namespace

ResultCard::ResultCard(QWidget *parent)
    : QWidget(parent)
    , m_title(plainLabel())
    , m_stars(plainLabel())
    , m_line(plainLabel())
    , m_next(new PillButton(PillButton::Weight::Primary))
    , m_retry(new PillButton(PillButton::Weight::Secondary))
    , m_watch(new PillButton(PillButton::Weight::Secondary))
    , m_copy(new PillButton(PillButton::Weight::Secondary))
{
    setAccessibleName(tr("Result"));
    setFocusProxy(m_next);
    scaleFont(*m_title, 1.45, QFont::Bold);
    scaleFont(*m_stars, 4.2);
    setInk(*m_stars, starColor);
    m_title->setContentsMargins(0, 0, 0, cardMargin);
    m_line->setWordWrap(true);
    m_retry->setText(tr("Try Again"));
    m_watch->setText(tr("Watch"));
    m_watch->hide();

    auto *buttons = new QHBoxLayout;
    for (PillButton *button : {m_next, m_retry, m_copy, m_watch})
        buttons->addWidget(button, button == m_next ? 1 : 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(cardMargin, cardMargin - 4, cardMargin, cardMargin);
    for (QLabel *label : {m_title, m_stars, m_line}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(buttons);
    hide();

    connect(m_next, &PillButton::clicked, this, &ResultCard::nextStepChosen);
    connect(m_retry, &PillButton::clicked, this, &ResultCard::retryChosen);
    connect(m_watch, &PillButton::clicked, this, &ResultCard::watchChosen);
    connect(m_copy, &PillButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_shareText);
        m_copy->setText(tr("Copied"));
    });
}

void ResultCard::showResult(const ResultText &text, const Theme &theme)
{
    m_band = text.tone == Caption::Tone::Good  ? theme.good
             : text.tone == Caption::Tone::Bad ? theme.danger
                                               : theme.text;
    setInk(*m_title, contrastingColor(m_band));
    m_title->setText(literalMessage(text.title));
    m_stars->setText(starsText(text.stars.value_or(0)));
    m_stars->setAccessibleName(tr("%n star(s)", nullptr, text.stars.value_or(0)));
    m_stars->setVisible(text.stars.has_value());
    m_line->setText(literalMessage(text.line));
    m_line->setVisible(!text.line.isEmpty());
    showRows(text, theme);
    m_next->setText(text.nextStep);
    m_retry->setVisible(text.offersRetry);
    m_shareText = text.shareText;
    m_copy->setText(tr("Copy Result"));
    m_copy->setVisible(!m_shareText.isEmpty());
    update();
}

void ResultCard::setOffersWatching(bool offers)
{
    m_watch->setVisible(offers);
}

void ResultCard::placeIn(const QRect &area, std::optional<QPoint> keptInSight)
{
    layout()->activate();
    const int wide = std::max(minimumSizeHint().width(), 19 * fontMetrics().height());
    QRect place(0, 0, wide, std::max(heightForWidth(wide), layout()->totalMinimumSize().height()));
    place.moveCenter(area.center());
    const int berth = 3 * fontMetrics().height();
    if (keptInSight && place.adjusted(-berth, -berth, berth, berth).contains(*keptInSight)) {
        const QRect inner = area.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        keptInSight->x() > area.center().x() ? place.moveLeft(inner.left())
                                             : place.moveRight(inner.right());
        keptInSight->y() > area.center().y() ? place.moveTop(inner.top())
                                             : place.moveBottom(inner.bottom());
    }
    place.moveTop(std::max(place.top(), 0));
    setGeometry(place);
}

void ResultCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 14, 14);
    QPainterPath band;
    band.addRect(0, 0, width(), m_title->geometry().bottom() - 4);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, palette().color(QPalette::Window));
    painter.fillPath(outline & band, m_band);
    painter.strokePath(outline, QPen(m_band, 2));
}

void ResultCard::showRows(const ResultText &text, const Theme &theme)
{
    delete std::exchange(m_table, new QWidget);
    auto *grid = new QGridLayout(m_table);
    grid->setContentsMargins(cardMargin, 0, cardMargin, 4);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(2 * cardMargin);
    grid->setColumnStretch(1, 1);
    const auto addRow = [&](const ResultText::Row &row, QPalette::ColorRole role) {
        const int line = grid->rowCount();
        QLabel *label = plainLabel(row.label);
        QLabel *value = plainLabel(row.value);
        QLabel *other = plainLabel(row.other);
        value->setForegroundRole(row.standsOut ? QPalette::Highlight : role);
        other->setForegroundRole(QPalette::PlaceholderText);
        if (role == QPalette::WindowText)
            scaleFont(*value, 1.15, QFont::Bold);
        if (row.snake) {
            QLabel *dot = plainLabel(u"●"_s);
            setInk(*dot, theme.snakes.at(*row.snake));
            grid->addWidget(dot, line, 0);
        }
        grid->addWidget(label, line, row.snake ? 1 : 0, 1, row.snake ? 1 : 2);
        grid->addWidget(value, line, 2, Qt::AlignRight);
        if (!text.heading.other.isEmpty())
            grid->addWidget(other, line, 3, Qt::AlignRight);
        else
            delete other;
    };
    if (!text.heading.value.isEmpty())
        addRow(text.heading, QPalette::PlaceholderText);
    for (const ResultText::Row &row : text.rows)
        addRow(row, QPalette::WindowText);
    auto *column = static_cast<QVBoxLayout *>(layout());
    column->insertWidget(column->count() - 1, m_table);
    m_table->show();
}

} // namespace qsnake
