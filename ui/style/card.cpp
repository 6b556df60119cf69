#include "ui/style/card.h"

#include "ui/common/plain_text.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace qsnake {

Card::Card(QWidget *parent)
    : QWidget(parent)
{
    setSurfaceColors(*this, colors().card, colors().onCard, colors().quietOnCard);
}

void Card::setDesignSize(QSize size)
{
    m_designSize = size;
    updateGeometry();
}

QSize Card::sizeHint() const
{
    return m_designSize ? *m_designSize * scaleOf(*this) : QWidget::sizeHint();
}

bool Card::hasHeightForWidth() const
{
    return !m_designSize && QWidget::hasHeightForWidth();
}

void Card::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setSurfaceColors(*this, colors().card, colors().onCard, colors().quietOnCard);
    QWidget::changeEvent(event);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintSlab(painter, rect(), colors().card, scaled(*this, 16), scaled(*this, 3));
}

void CachedPicture::setPainter(PicturePainter paint)
{
    m_paint = std::move(paint);
    m_image = {};
}

void CachedPicture::draw(QPainter &painter, const QRectF &rect, double radius)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize size = (rect.size() * ratio).toSize();
    if (!m_paint || size.isEmpty())
        return;
    const qint64 paletteKey = QApplication::palette().cacheKey();
    if (std::exchange(m_paletteKey, paletteKey) != paletteKey || m_image.size() != size) {
        m_image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        m_image.fill(Qt::transparent);
        QPainter inside(&m_image);
        inside.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        inside.save();
        m_paint(inside, size);
        inside.restore();

        QPainterPath corners; // a clip would leave them jagged
        corners.addRect(m_image.rect());
        corners.addRoundedRect(m_image.rect(), radius * ratio, radius * ratio);
        inside.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        inside.fillPath(corners, Qt::black);
        inside.end();
        m_image.setDevicePixelRatio(ratio);
    }
    painter.drawImage(rect.topLeft().toPoint(), m_image);
}

PictureBox::PictureBox(QSize designSize, QWidget *parent)
    : QWidget(parent)
    , m_designSize(designSize)
{
}

void PictureBox::setPicture(PicturePainter paint)
{
    m_picture.setPainter(std::move(paint));
    update();
}

QSize PictureBox::sizeHint() const
{
    return m_designSize * scaleOf(*this);
}

void PictureBox::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_picture.draw(painter, rect(), scaled(*this, 9));
}

CardButton::CardButton(const QString &name, Qt::Orientation orientation, QWidget *parent)
    : Button(literalMenuText(name), Kind::Plain, parent)
    , m_orientation(orientation)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardButton::setPicture(PicturePainter paint)
{
    m_picture.setPainter(std::move(paint));
    update();
}

void CardButton::setLine(const QString &line, bool hasStar)
{
    setAccessibleDescription(line);
    m_hasStar = hasStar;
    update();
}

void CardButton::setLineRows(int rows)
{
    m_lineRows = rows;
    updateGeometry();
}

QSize CardButton::sizeHint() const
{
    return m_orientation == Qt::Horizontal
               ? QSize(scaled(*this, 190), scaled(*this, 84))
               : QSize(scaled(*this, 140), scaled(*this, 100) + wordsHeight());
}

QSize CardButton::minimumSizeHint() const
{
    return {sizeHint().width() * 2 / 3,
            wordsHeight() + scaled(*this, m_orientation == Qt::Horizontal ? 24 : 56)};
}

double CardButton::cornerRadius() const
{
    return scaled(*this, 14);
}

void CardButton::paintFace(QPainter &painter, const QRectF &face)
{
    const double gap = scaled(*this, 6);
    QRectF picture = face.marginsRemoved(QMarginsF() + gap);
    QRectF words = picture;
    if (m_orientation == Qt::Horizontal) {
        picture.setWidth(std::min(picture.height() * 1.2, picture.width() * 0.38));
        words.setLeft(picture.right() + 1.5 * gap);
        words.setTop(words.center().y() - wordsHeight() / 2.0);
    } else {
        words.setTop(words.bottom() - wordsHeight());
        picture.setBottom(words.top() - gap / 2);
    }
    m_picture.draw(painter, picture, cornerRadius() - gap * 0.8);
    paintWords(painter, words);
}

int CardButton::wordsHeight() const
{
    return scaled(*this, (m_orientation == Qt::Horizontal ? 25 : 20) + 15.5 * m_lineRows);
}

void CardButton::paintWords(QPainter &painter, const QRectF &room) const
{
    const bool isBeside = m_orientation == Qt::Horizontal;
    Qt::AlignmentFlag side = isBeside ? Qt::AlignLeft : Qt::AlignHCenter;
    QRectF line = room.adjusted(0, scaled(*this, isBeside ? 25 : 20), 0, 0);
    drawFitted(painter, {room.topLeft(), line.topRight()}, side,
               fontFor(*this, isBeside ? TextStyle::Heading : TextStyle::Strong), accessibleName());

    if (m_hasStar) {
        const double size = scaled(*this, 15);
        const double words = QFontMetricsF(fontFor(*this, TextStyle::Small))
                                 .horizontalAdvance(accessibleDescription());
        if (!isBeside) // the star and the words are centred together
            line.setLeft(std::max(line.left(), line.center().x() - (size * 1.25 + words) / 2));
        paintStar(painter, {line.topLeft(), QSizeF(size, size)}, true);
        line.setLeft(line.left() + size * 1.25);
        side = Qt::AlignLeft;
    }
    if (faceColor() != colors().accent)
        painter.setPen(colors().quietOnCard);
    // Words that wrap leave the ends of their rows empty.
    const double length = line.width() * (m_lineRows == 1 ? 1 : m_lineRows * 0.85);
    painter.setFont(fittedFont(fontFor(*this, TextStyle::Small), accessibleDescription(), length));
    painter.drawText(
        line, static_cast<int>(side) | Qt::TextDontClip | (m_lineRows > 1 ? Qt::TextWordWrap : 0),
        painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight,
                                         qCeil(length) + 1));
}

} // namespace qsnake
