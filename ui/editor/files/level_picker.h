#pragma once

#include "core/model/profile.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace qsnake {

/// Asks for one of the user's levels or packs, or a built-in one. A search finds the levels inside
/// packs too.
class LevelPicker : public QDialog
{
    Q_OBJECT

public:
    LevelPicker(Profile &profile, const QString &title, QWidget *parent = nullptr);

    /// As LevelAddress writes it. Empty if nothing is chosen.
    QString path() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Entry
    {
        QString path;
        QString name;
        QString place; ///< Its pack, or what kind of file it is.
        QString details;
    };

    void listPack(const PackFile &pack, const QString &place, std::vector<Entry> &entries) const;
    void listLevels(const QStringList &paths, const QString &place,
                    std::vector<Entry> &entries) const;
    std::vector<Entry> matches() const;
    void refill(const QString &chosenPath);

    LevelIndex &m_index;
    QStringList m_ownLevels;
    std::vector<SharedPack> m_ownPacks;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    QPushButton *m_ok = nullptr;
    QTimer m_refillSoon; ///< Names arrive by the thousand.
};

} // namespace qsnake
