#include "ui/browser/level_filter.h"

#include <QFileInfo>

namespace qsnake {

LevelFilter::LevelFilter(LevelListModel &levels, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_levels(levels)
{
    setSourceModel(&levels);
}

void LevelFilter::setShelf(const QString &id)
{
    m_shelf = id;
    invalidate();
}

void LevelFilter::setText(const QString &text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    invalidate();
    sort(m_words.isEmpty() ? -1 : 0);
}

bool LevelFilter::filterAcceptsRow(int row, const QModelIndex & /*parent*/) const
{
    const LevelEntry &entry = m_levels.entryAt(row);
    if (m_words.isEmpty())
        return m_shelf.isEmpty() || entry.shelf.id == m_shelf;

    QStringList texts{entry.shelf.pack ? entry.shelf.name
                                       : QFileInfo(entry.path).completeBaseName()};
    if (entry.summary)
        texts << entry.summary->name << entry.summary->author << entry.summary->comment;
    return hasAllWords(texts.join(u' '));
}

bool LevelFilter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    return std::pair(rankOf(left.row()), left.row()) < std::pair(rankOf(right.row()), right.row());
}

/// From 0 for the very name, to 3 for a match elsewhere.
int LevelFilter::rankOf(int row) const
{
    const QString name = m_levels.entryAt(row).title().simplified();
    const QString phrase = m_words.join(u' ');
    if (name.startsWith(phrase, Qt::CaseInsensitive))
        return name.size() == phrase.size() ? 0 : 1;
    return hasAllWords(name) ? 2 : 3;
}

bool LevelFilter::hasAllWords(const QString &text) const
{
    return std::ranges::all_of(
        m_words, [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace qsnake
