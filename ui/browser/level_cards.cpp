#include "ui/browser/level_cards.h"

#include "core/text.h"
#include "ui/browser/level_list_model.h"
#include "ui/common/game_words.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace qsnake {
namespace {

constexpr int cardPadding = 10;
constexpr QColor wonColor(0x1b, 0x7f, 0x3b);
constexpr QColor starsColor(0xb8, 0x6e, 0x00);
constexpr QColor brokenColor(0xc6, 0x28, 0x28);

QSize cardSize(const QFontMetrics &metrics)
{
    return LevelListModel::thumbnailSize
           + QSize(2 * cardPadding, 2 * cardPadding + cardPadding / 2 + 2 * metrics.height());
}

QString shelfCaption(const LevelEntry &entry)
{
    return entry.shelf.pack
               ? LevelCards::tr("%1 · %2").arg(QLocale().toString(entry.number), entry.shelf.name)
               : entry.shelf.name;
}

/// A word on a coloured pill, in the top right corner of a picture.
void paintBadge(QPainter &painter, const QRect &picture, const QString &text, const QColor &color)
{
    const QFontMetrics metrics = painter.fontMetrics();
    QRect pill(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() + 4);
    pill.moveTopRight(picture.topRight() + QPoint(4, -4));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(color);
    painter.drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
    painter.drawText(pill, Qt::AlignCenter, text);
}

class CardDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return cardSize(option.fontMetrics);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto entry = index.data(LevelListModel::EntryRole).value<LevelEntry>();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor base = option.palette.color(QPalette::Base);
        const QColor ground = isSelected ? option.palette.color(QPalette::Highlight) : base;
        const QColor ink =
            option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? blend(ground, ink, 0.08F)
                                                                         : ground);
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 8, 8);

        const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding),
                            LevelListModel::thumbnailSize);
        const auto image = index.data(Qt::DecorationRole).value<QImage>();
        if (image.isNull()) {
            painter->fillRect(picture, blend(base, option.palette.color(QPalette::Text), 0.08F));
        } else {
            painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                   image.deviceIndependentSize().toSize(), picture)
                                   .topLeft(),
                               image);
        }

        const QFontMetrics &metrics = option.fontMetrics;
        const QRect line(picture.left(), picture.bottom() + 1 + cardPadding / 2, picture.width(),
                         metrics.height());
        painter->setPen(isSelected ? ink : blend(ground, ink, 0.68F));
        painter->drawText(line.translated(0, line.height()), Qt::AlignCenter | Qt::TextSingleLine,
                          metrics.elidedText(shelfCaption(entry), Qt::ElideRight, line.width()));

        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(ink);
        painter->drawText(
            line, Qt::AlignCenter | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(entry.title(), Qt::ElideRight, line.width()));

        if (entry.summary && entry.summary->isBroken())
            paintBadge(*painter, picture, LevelCards::tr("Broken"), brokenColor);
        else if (const int stars = entry.record ? entry.record->stars(entry.summary->par) : 0;
                 stars > 0)
            paintBadge(*painter, picture, starsText(stars), starsColor);
        else if (entry.record)
            paintBadge(*painter, picture, LevelCards::tr("Won"), wonColor);
        painter->restore();
    }
};

} // namespace

LevelCards::LevelCards(QWidget *parent)
    : QListView(parent)
{
    setAccessibleName(tr("Levels"));
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_Hover);
}

void LevelCards::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

QSize LevelCards::sizeHint() const
{
    return sizeFor(3, 3);
}

QSize LevelCards::minimumSizeHint() const
{
    return sizeFor(2, 1);
}

QSize LevelCards::sizeFor(int columns, int rows) const
{
    const QSize card = cardSize(fontMetrics());
    const int margin = 2 * frameWidth() + cardPadding / 2;
    return {columns * card.width() + verticalScrollBar()->sizeHint().width() + margin,
            rows * card.height() + margin};
}

void LevelCards::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (model() && model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(viewport()->rect().adjusted(cardPadding, 0, -cardPadding, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace qsnake
