#include "ui/pages/card_list.h"

#include "ui/board/snake_portrait.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>
#include <QStyledItemDelegate>

namespace qsnake {
namespace {

// In design pixels.
constexpr int narrowestCard = 118;
constexpr int cardWordsHeight = 36;

class PictureCardDelegate : public QStyledItemDelegate
{
public:
    explicit PictureCardDelegate(CardList &list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const double unit = scaleOf(m_list);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRectF card =
            QRectF(option.rect).marginsRemoved(QMarginsF() + std::round(3.5 * unit));
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintSlab(*painter, card, isChosen ? colors().accent : colors().card, 13 * unit, 3 * unit);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(
                QPen(colors().outline ? colors().accent : colors().onBackdrop, 2.5 * unit));
            painter->drawRoundedRect(card.marginsAdded(QMarginsF() + 2.25 * unit), 15 * unit,
                                     15 * unit);
        }

        const QRectF room =
            card.adjusted(6 * unit, 6 * unit, -6 * unit, -(cardWordsHeight + 4) * unit);
        paintPicture(*painter, room, index);
        paintBadge(*painter, room, index);
        QRectF line(room.left(), room.bottom() + 2 * unit, room.width(), 19 * unit);
        painter->setPen(isChosen ? colors().onAccent : colors().onCard);
        paintLine(*painter, line, gameFont(scaled(m_list, 13), true), index.data().toString());
        line.setRect(line.left(), line.bottom() - 2 * unit, line.width(), 15 * unit);
        painter->setPen(isChosen ? colors().onAccent : colors().quietOnCard);
        paintLine(*painter, line, gameFont(scaled(m_list, 11)),
                  index.data(CardList::LineRole).toString());
        painter->restore();
    }

private:
    static void paintLine(QPainter &painter, const QRectF &line, const QFont &font,
                          const QString &text)
    {
        const QFont fitted = fittedFont(font, text, line.width());
        painter.setFont(fitted.pixelSize() * 4 >= font.pixelSize() * 3 ? fitted : font);
        painter.drawText(
            line, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(line.width()) + 1));
    }

    void paintPicture(QPainter &painter, QRectF room, const QModelIndex &index) const
    {
        const double unit = scaleOf(m_list);
        const QImage picture = m_list.pictureOf(index);
        const int beneath = index.data(CardList::IsPackRole).toBool() ? 2 : 0;
        room.adjust(0, 4 * unit * beneath, 0, 0);
        QRectF place = room;
        if (!picture.isNull()) {
            place.setSize(QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
            place.moveCenter(room.center());
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(128, 128, 128, 90));
        for (int layer = beneath; layer > 0; --layer) {
            const double inset = std::min(6 * unit, place.width() / 8) * layer;
            painter.drawRoundedRect(place.adjusted(inset, -4 * unit * layer, -inset, 0), 5 * unit,
                                    5 * unit);
        }
        QBrush brush = picture.isNull() ? QBrush(colors().well) : QBrush(picture);
        if (const double factor = place.width() / std::max(picture.width(), 1); !picture.isNull())
            brush.setTransform({factor, 0, 0, factor, place.left(), place.top()});
        painter.setBrush(brush);
        painter.drawRoundedRect(place, 6 * unit, 6 * unit);
    }

    void paintBadge(QPainter &painter, const QRectF &room, const QModelIndex &index) const
    {
        const double high = scaled(m_list, 18);
        const int stars = index.data(CardList::StarsRole).toInt();
        const QString word = index.data(CardList::BadgeRole).toString();
        if (stars == 0 && word.isEmpty())
            return;
        painter.setFont(gameFont(scaled(m_list, 11), true));
        QRectF pill(0, 0,
                    stars > 0 ? 2.9 * high
                              : painter.fontMetrics().horizontalAdvance(word) + 0.7 * high,
                    high);
        pill.moveTopRight(room.topRight() + QPointF(high, -high) / 8);
        const bool isBad = index.data(CardList::IsBadRole).toBool();
        paintSlab(painter, pill, isBad ? colors().danger : colors().card, high / 2, 0);
        painter.setPen(isBad ? contrastingColor(colors().danger) : colors().onCard);
        if (stars > 0)
            paintStars(painter, pill.adjusted(0, high / 8, 0, -high / 8), stars);
        else
            painter.drawText(pill, Qt::AlignCenter, word);
    }

    CardList &m_list;
};

} // namespace

CardList::CardList(const QString &name, std::function<Drawing(const QModelIndex &)> drawingOf,
                   QWidget *parent)
    : QListView(parent)
    , m_drawingOf(std::move(drawingOf))
    , m_painters(std::clamp(QThread::idealThreadCount() - 1, 1, 4))
{
    setAccessibleName(name);
    setItemDelegate(new PictureCardDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    blendIntoPage(*this);
    connect(this, &QListView::doubleClicked, this, &CardList::opened);
}

void CardList::setTheme(const QString &id)
{
    if (std::exchange(m_themeId, id) != id)
        loadLook();
}

void CardList::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

QImage CardList::pictureOf(const QModelIndex &index)
{
    const QString key = index.data(PictureKeyRole).toString();
    if (const QImage *picture = m_pictures.object(key))
        return *picture;
    if (JobWatcher<QImage> &job = m_jobs[key]; !job.isRunning()) {
        const auto draw = [drawing = m_drawingOf(index), theme = m_theme,
                           size = m_pictureSize](QPromise<QImage> &promise) {
            promise.addResult(drawing(theme, size));
        };
        // The latest request goes first: it is what the player is looking at.
        job.watch(m_painters.run<QImage>(draw, ++m_lastRequest), [this, key](const QImage &drawn) {
            m_pictures.insert(key, new QImage(drawn));
            viewport()->update();
        });
    }
    return {};
}

QSize CardList::minimumSizeHint() const
{
    return QSize(1, 1) * scaled(*this, narrowestCard + 20);
}

void CardList::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_themeId.isEmpty())
        loadLook();
    QListView::changeEvent(event);
}

/// The cards share the width, less that of a scroll bar, which QListView always sets aside.
void CardList::resizeEvent(QResizeEvent *event)
{
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::max(1, room / scaled(*this, narrowestCard));
    const int wide = std::max(room / columns, scaled(*this, narrowestCard) / 2);
    setGridSize({wide, wide * 2 / 3 + scaled(*this, cardWordsHeight + 8)});
    verticalScrollBar()->setSingleStep(scaled(*this, 24));

    // Pictures come in steps of size, so that resizing the window seldom draws them again.
    const QSize size = QSize(3, 2) * (qCeil(wide * devicePixelRatioF() / 96) * 32);
    if (std::exchange(m_pictureSize, size) != size)
        loadLook();
    m_pictures.setMaxCost(std::max(60, 3 * columns * (height() / gridSize().height() + 2)));
    QListView::resizeEvent(event);
}

void CardList::hideEvent(QHideEvent *event)
{
    m_jobs.clear();
    QListView::hideEvent(event);
}

void CardList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QListView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit opened();
}

void CardList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!model() || model()->rowCount() > 0 || m_emptyText.isEmpty())
        return;
    QPainter painter(viewport());
    const double unit = scaleOf(*this);
    const QPointF middle = QRectF(viewport()->rect()).center();
    paintSnake(painter, {middle - QPointF(80, 110) * unit, QSizeF(160, 96) * unit},
               {{4, 1}, {3, 1}, {2, 1}, {2, 0}, {1, 0}, {0, 0}, {0, 1}}, m_theme.snakeLook(1),
               Mood::Asleep);
    painter.setPen(colors().onBackdrop);
    painter.drawText(QRectF(20 * unit, middle.y(), viewport()->width() - 40 * unit, middle.y()),
                     Qt::AlignHCenter | Qt::TextWordWrap, m_emptyText);
}

void CardList::loadLook()
{
    m_theme = loadTheme(m_themeId, QApplication::palette());
    m_pictures.clear();
    m_jobs.clear();
    viewport()->update();
}

void blendIntoPage(QAbstractScrollArea &area)
{
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(area.viewport(), QScroller::TouchGesture);
}

} // namespace qsnake
