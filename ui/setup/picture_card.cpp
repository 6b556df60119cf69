#include "ui/setup/picture_card.h"

#include "ui/board/theme.h"
#include "ui/common/plain_text.h"

#include <QPainter>

namespace qsnake {

namespace {

constexpr int pictureMargin = 8;

} // namespace

PictureCard::PictureCard(const QString &name, QImage picture, int lines, QWidget *parent)
    : QAbstractButton(parent)
    , m_picture(std::move(picture))
    , m_lines(lines)
{
    setText(literalMenuText(name));
    setAccessibleName(name);
    setCheckable(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PictureCard::setLine(const QString &line)
{
    setAccessibleDescription(line);
    setToolTip(isEnabled() ? QString() : literalToolTip(line));
    update();
}

QSize PictureCard::sizeHint() const
{
    return m_picture.deviceIndependentSize().toSize()
           + QSize(2 * pictureMargin,
                   5 * pictureMargin / 2 + (1 + m_lines) * fontMetrics().lineSpacing());
}

void PictureCard::paintEvent(QPaintEvent * /*event*/)
{
    const bool isChosen = isChecked() && isEnabled();
    const QColor ink = palette().color(isChosen ? QPalette::HighlightedText : QPalette::Text);
    const QColor ground =
        palette().color(QPalette::Active, isChosen ? QPalette::Highlight : QPalette::Base);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Text), 2) : Qt::NoPen);
    painter.setBrush(underMouse() && isEnabled() ? blend(ground, ink, 0.1F) : ground);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);

    const QSize picture = m_picture.deviceIndependentSize().toSize();
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    painter.drawImage((width() - picture.width()) / 2, pictureMargin, m_picture);
    painter.setOpacity(1);

    const QRect words = rect().adjusted(4, picture.height() + 3 * pictureMargin / 2, -4, 0);
    painter.setPen(
        isChosen ? ink : blend(ground, palette().color(QPalette::Active, QPalette::Text), 0.7F));
    painter.drawText(words.adjusted(0, fontMetrics().lineSpacing(), 0, 0),
                     Qt::AlignHCenter | Qt::TextWordWrap, accessibleDescription());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(ink);
    painter.drawText(
        words, Qt::AlignHCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
}

} // namespace qsnake
