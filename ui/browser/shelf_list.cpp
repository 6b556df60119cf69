#include "ui/browser/shelf_list.h"

#include "core/text.h"
#include "ui/common/game_words.h"

#include <QStyledItemDelegate>

namespace qsnake {
namespace {

/// A line in a fallback font, such as Chinese, is a little higher than Qt reckons, which would cost
/// a shelf its second line.
class RoomyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
    }
};

} // namespace

ShelfList::ShelfList(ProgressTracker &progress, QWidget *parent)
    : QListWidget(parent)
    , m_progress(progress)
{
    setAccessibleName(tr("Shelves"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setSpacing(1);
    setItemDelegate(new RoomyDelegate(this));
    connect(&progress, &ProgressTracker::changed, this, &ShelfList::showTallies);
}

void ShelfList::setShelves(QList<Shelf> shelves)
{
    const QString before = chosen().value_or(Shelf()).id;
    const QSignalBlocker blocker(this);
    m_shelves = std::move(shelves);
    while (count() > m_shelves.size() + 1)
        delete takeItem(count() - 1);
    while (count() < m_shelves.size() + 1)
        addItem(tr("All Levels"));
    showTallies();
    choose(before);
}

std::optional<Shelf> ShelfList::chosen() const
{
    return currentRow() > 0 ? std::optional(m_shelves.at(currentRow() - 1)) : std::nullopt;
}

void ShelfList::choose(const QString &id)
{
    const auto found = std::ranges::find(std::as_const(m_shelves), id, &Shelf::id);
    setCurrentRow(found == m_shelves.cend() ? 0 : static_cast<int>(found - m_shelves.cbegin()) + 1);
}

QSize ShelfList::sizeHint() const
{
    return {24 * fontMetrics().averageCharWidth(), 0};
}

void ShelfList::showTallies()
{
    for (int row = 1; const Shelf &shelf : std::as_const(m_shelves)) {
        QString text = excerpt(shelf.name).replace(u'\t', u' ');
        if (shelf.pack) {
            const std::optional<Tally> tally = m_progress.tally({shelf.pack});
            text += u'\n'
                    + (hasErrors(shelf.pack->problems) ? tr("Damaged")
                       : tally                         ? tallyText(*tally)
                                                       : u"…"_s);
        }
        item(row++)->setText(text);
    }
}

} // namespace qsnake
