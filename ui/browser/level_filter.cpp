#include "ui/browser/level_filter.h"

#include <QFileInfo>

namespace qsnake {

LevelFilter::LevelFilter(LevelListModel &levels, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_levels(levels)
{
    setSourceModel(&levels);
}

void LevelFilter::setShelf(std::optional<Shelf> shelf)
{
    m_shelf = shelf;
    invalidate();
}

void LevelFilter::setText(const QString &text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    invalidate();
}

bool LevelFilter::filterAcceptsRow(int row, const QModelIndex & /*parent*/) const
{
    const LevelEntry &entry = m_levels.entryAt(row);
    if (m_shelf && entry.shelf != *m_shelf)
        return false;
    if (m_words.isEmpty())
        return true;

    QStringList texts{QFileInfo(entry.path).completeBaseName()};
    if (entry.summary)
        texts << entry.summary->name << entry.summary->author << entry.summary->comment;
    const QString text = texts.join(u' ');
    return std::ranges::all_of(
        m_words, [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace qsnake
