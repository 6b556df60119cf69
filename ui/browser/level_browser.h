#pragma once

#include "core/model/profile.h"
#include "ui/browser/level_filter.h"
#include "ui/browser/level_list_model.h"

#include <QDialog>
#include <QFileSystemWatcher>
#include <QTimer>

class QLabel;
class QLineEdit;

namespace qsnake {

class LevelCards;
class LevelDetails;
class LibraryCommands;
class PackBar;
class ShelfList;

/// The built-in levels and the user's own, to choose from and to manage. It is up to date whenever
/// it is shown, so it may be kept and shown again.
class LevelBrowser : public QDialog
{
    Q_OBJECT

public:
    /// It opens on the shelf where it was last closed.
    explicit LevelBrowser(Profile &profile, QWidget *parent = nullptr);
    ~LevelBrowser() override;

    /// Chooses and shows this level, or a pack where it was left. A pack from anywhere gets a
    /// shelf.
    void select(const QString &path);

    void done(int result) override;

signals:
    // The dialog has closed by the time that these come.
    void playRequested(const QString &path);
    void editRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    QLayout *makeSidePanel();
    QLayout *makeBottomRow();
    QPushButton *makeButton(const QString &text, const std::function<void()> &action);
    void addShortcuts();

    std::optional<LevelEntry> chosenEntry() const;
    QList<LevelEntry> chosenEntries() const;

    void refresh();
    void watchFolders();
    void showShelf();
    void applyFilter();
    void followBestMatch();
    void chooseWhereLeftOff();
    void choose(const QModelIndex &index);
    void showChoice();
    void showChange(const QString &report, const QString &path);

    bool isAsking() const;
    void leaveFor(void (LevelBrowser::*signal)(const QString &));
    void copyChosen();
    void removeChosen();

    Profile &m_profile;
    LevelListModel m_levels{m_profile};
    LevelFilter m_filter{m_levels};
    QString m_guestPack;
    QFileSystemWatcher m_watcher;
    QTimer m_refreshSoon;
    LibraryCommands *m_library;
    ShelfList *m_shelves;
    QLineEdit *m_search;
    PackBar *m_packBar;
    LevelCards *m_cards;
    LevelDetails *m_details;
    QLabel *m_status;
    QPushButton *m_play = nullptr;
    QList<QPushButton *> m_needingReadable;
    QPushButton *m_remove = nullptr;
};

} // namespace qsnake
