#pragma once

#include "ui/pages/level_list.h"
#include "ui/pages/page.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QLineEdit;

namespace qsnake {

class Button;
class CardList;
class ChoiceRow;
class LevelDetails;
class LibraryCommands;

/// The player's own and received levels and packs, the classics and the arenas, with a search that
/// covers every level. It follows the levels folder while it is shown, and never changes a pack.
class MakePage : public Page
{
    Q_OBJECT

public:
    MakePage(Profile &profile, LibraryCommands &library, QWidget *parent = nullptr);
    ~MakePage() override;

    /// Chooses and shows this level or pack. A pack from anywhere is listed from then on.
    void select(const QString &path);
    std::optional<LevelEntry> chosen() const;

signals:
    void playRequested(const QString &levelPath);
    void mapRequested(const QString &packPath);
    void newLevelRequested();
    void editRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addHeader();
    QLayout *makeShelfRow();
    QWidget *makeDetailsCard();
    void followChanges();
    /// Empty if the key is not the page's to handle.
    std::function<void()> commandFor(const QKeyEvent &key, const QObject &target);

    void refresh();
    void watchFolder();
    void showShelf(const QString &shelf);
    void applyFilter();
    void followBestMatch();
    void choose(const QModelIndex &index);
    void showChoice();
    void showChange(const QString &report, const QString &path);

    void playChosen();
    void copyChosen();
    void trashChosen();
    /// Calls it with the chosen entry, if there is one when it is called.
    std::function<void()> onChosen(std::function<void(const LevelEntry &)> command);

    Profile &m_profile;
    LevelList m_levels{m_profile};
    LevelFilter m_filter{m_levels};
    QStringList
        m_shelfIds; ///< Those of m_shelves. The last is that of a pack that was looked into.
    QString m_guestPack;
    QFileSystemWatcher m_watcher;
    QTimer m_refreshSoon;
    LibraryCommands *m_library;

    QLineEdit *m_search;
    Button *m_new;
    ChoiceRow *m_shelves;
    Button *m_packShelf = nullptr;
    Label *m_report;
    CardList *m_cards;
    QWidget *m_detailsCard = nullptr;
    LevelDetails *m_details;
    Button *m_play;
    Button *m_edit;
    Button *m_keep;
    QAction *m_copy = nullptr;
    QAction *m_duplicate = nullptr;
    QAction *m_lookInside = nullptr;
    QAction *m_trash = nullptr;
};

} // namespace qsnake
