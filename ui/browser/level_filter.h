#pragma once

#include "ui/browser/level_list_model.h"

#include <QSortFilterProxyModel>

namespace qsnake {

/// Narrows the list of levels down to one shelf, and to what the user has typed.
class LevelFilter : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit LevelFilter(LevelListModel &levels, QObject *parent = nullptr);

    /// With an empty id, all are shown. So are they while there is a text to look for.
    void setShelf(const QString &id);
    /// Each word has to stand in the level's name, author or comment, or in its file's name.
    /// Matches in the name come first.
    void setText(const QString &text);

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    bool hasAllWords(const QString &text) const;
    int rankOf(int row) const;

    const LevelListModel &m_levels;
    QString m_shelf;
    QStringList m_words;
};

} // namespace qsnake
