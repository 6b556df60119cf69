#include "ui/editor/pack/level_strip.h"

#include "core/text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace qsnake {
namespace {

constexpr int stripPadding = 7;

/// On a white rim, which parts it from the picture.
void paintStateMark(QPainter &painter, QPoint centre, Mark mark)
{
    constexpr int radius = 8;
    if (mark == Mark::None)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius + 1, radius + 1);
    painter.drawPixmap(centre - QPoint(radius, radius),
                       markPixmap(mark, 2 * radius, painter.device()->devicePixelRatioF()));
}

class StripDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return StripModel::pictureSize
               + QSize(2 * stripPadding, 2 * stripPadding + option.fontMetrics.height());
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink =
            option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isSelected) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                                ? QPen(option.palette.text(), 1.5)
                                : QPen(Qt::NoPen));
            painter->setBrush(option.palette.highlight());
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 6, 6);
        }

        const QRect inside = option.rect.adjusted(stripPadding, stripPadding, -stripPadding, -4);
        const QRect frame = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignTop | Qt::AlignHCenter,
                                                StripModel::pictureSize, inside);
        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); picture.isNull()) {
            painter->fillRect(frame, QColor(128, 128, 128, 40));
        } else {
            const QSize size = picture.deviceIndependentSize().toSize();
            painter->drawImage(
                QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, frame).topLeft(),
                picture);
        }
        paintStateMark(*painter, frame.topRight() + QPoint(-5, 6),
                       index.data(StripModel::markRole).value<Mark>());

        const QString caption =
            (QLocale().toString(index.row() + 1) + u"  "_s + index.data().toString()).trimmed();
        painter->setPen(ink);
        painter->drawText(inside, Qt::AlignBottom | Qt::AlignHCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(caption, Qt::ElideRight, inside.width()));
        painter->restore();
    }
};

bool isStripKey(const QKeyEvent &key)
{
    return key.matches(QKeySequence::Delete) || key.matches(QKeySequence::Copy)
           || key.matches(QKeySequence::Paste);
}

} // namespace

LevelStrip::LevelStrip(LevelDocument &document, QWidget *parent)
    : QListView(parent)
    , m_document(document)
    , m_model(new StripModel(document, this))
{
    setAccessibleName(tr("Levels of the pack"));
    setItemDelegate(new StripDelegate(this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setModel(m_model);

    followDocument();
    connect(m_model, &StripModel::modelReset, this, &LevelStrip::followDocument);
    connect(&document, &LevelDocument::levelSwitched, this, &LevelStrip::followDocument);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &current) { m_document.goTo(current.row()); });
}

void LevelStrip::setTheme(const Theme &theme)
{
    m_model->setLook(theme, devicePixelRatioF());
}

QSize LevelStrip::sizeHint() const
{
    return {StripModel::pictureSize.width() + 2 * (stripPadding + frameWidth())
                + verticalScrollBar()->sizeHint().width(),
            QListView::sizeHint().height()};
}

bool LevelStrip::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && isStripKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void LevelStrip::keyPressEvent(QKeyEvent *event)
{
    if (!isStripKey(*event))
        QListView::keyPressEvent(event);
    else if (event->isAutoRepeat()) // holding Delete would empty the pack
        event->accept();
    else if (event->matches(QKeySequence::Delete))
        emit deletePressed();
    else if (event->matches(QKeySequence::Copy))
        emit copyPressed();
    else
        emit pastePressed();
}

void LevelStrip::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex pressed = indexAt(event->position().toPoint());
    if (!pressed.isValid())
        return;
    // Scrolling now would move another level under the mouse, which would look like a drag.
    const int scrolled = verticalScrollBar()->value();
    m_document.goTo(pressed.row());
    if (event->button() == Qt::LeftButton) {
        verticalScrollBar()->setValue(scrolled);
        m_dropRow = pressed.row();
    }
}

void LevelStrip::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dropRow)
        return;
    // Past either end of the strip, this finds the rows that are out of sight.
    const QRect first = visualRect(m_model->index(0));
    m_dropRow = std::clamp((event->position().toPoint().y() - first.top()) / first.height(), 0,
                           m_model->rowCount() - 1);
    if (m_dropRow != m_document.index())
        scrollTo(m_model->index(*m_dropRow));
    viewport()->setCursor(m_dropRow == m_document.index() ? Qt::ArrowCursor : Qt::ClosedHandCursor);
    viewport()->update();
}

void LevelStrip::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const std::optional<int> row = std::exchange(m_dropRow, std::nullopt);
    viewport()->unsetCursor();
    viewport()->update();
    if (row && row != m_document.index())
        emit dragged(*row);
    followDocument();
}

void LevelStrip::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (!m_dropRow || m_dropRow == m_document.index())
        return;
    const QRect card = visualRect(m_model->index(*m_dropRow));
    const int edge = m_dropRow > m_document.index() ? card.bottom() - 3 : card.top();
    QPainter(viewport()).fillRect(card.left(), edge, card.width(), 4, palette().highlight());
}

void LevelStrip::followDocument()
{
    const QModelIndex inView = m_model->index(m_document.index());
    selectionModel()->setCurrentIndex(inView, QItemSelectionModel::ClearAndSelect);
    scrollTo(inView);
}

} // namespace qsnake
