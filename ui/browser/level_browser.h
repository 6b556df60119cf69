#pragma once

#include "core/model/profile.h"
#include "ui/browser/level_filter.h"

#include <QDialog>
#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

class QLabel;
class QLineEdit;
class QTabBar;

namespace qsnake {

class LevelCards;
class LevelDetails;
class LibraryCommands;

/// The built-in levels and the user's own, to choose from and to manage. It is up to date whenever
/// it is shown, so it may be kept and shown again.
class LevelBrowser : public QDialog
{
    Q_OBJECT

public:
    explicit LevelBrowser(Profile &profile, QWidget *parent = nullptr);

    /// Chooses and shows this level, if it is listed. At first the campaign's next one is chosen.
    void select(const QString &path);

signals:
    // The dialog has closed by the time that these come.
    void playRequested(const QString &path);
    void editRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeFilterRow();
    QLayout *makeSidePanel();
    QLayout *makeBottomRow();
    QPushButton *makeButton(const QString &text, const std::function<void()> &action);

    std::optional<LevelEntry> chosenEntry() const;
    void refresh();
    void watchLevelsFolder();
    void applyFilter();
    void followBestMatch();
    void choose(const QModelIndex &index);
    void showChoice();
    void showChange(const QString &report, const QString &newLevel);

    void play();
    void edit();

    Profile &m_profile;
    LevelListModel m_levels;
    LevelFilter m_filter{m_levels};
    QFileSystemWatcher m_watcher;
    QTimer m_refreshSoon;

    LibraryCommands *m_library;
    QTabBar *m_shelves;
    QLineEdit *m_search;
    LevelCards *m_cards;
    LevelDetails *m_details;
    QLabel *m_status;
    QPushButton *m_play = nullptr;
    QPushButton *m_edit = nullptr;
    QPushButton *m_duplicate = nullptr;
    QPushButton *m_trash = nullptr;
};

} // namespace qsnake
