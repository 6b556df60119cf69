#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

#include <QStandardItemModel>

class QLineEdit;
class QListView;

namespace qsnake {

class Button;
class CardList;
class ChoiceRow;

/// The top tens, the recent games, a few lifetime totals, and the player's name.
class RecordsPage : public Page
{
    Q_OBJECT

public:
    enum class Part : std::uint8_t { TopTens, RecentGames };

    explicit RecordsPage(Session &session, QWidget *parent = nullptr);
    ~RecordsPage() override;

    void showPart(Part part);

signals:
    void watchRequested(const QString &replayPath);
    void raceRequested(const QString &replayPath);
    void resumeRequested(const QString &replayPath);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeTotals();
    QLayout *makeButtonRow();
    QWidget *makeTopTens();

    void showTotals(const Totals &totals);
    void showTables(GameStore::Scores scores);
    void showEntries();
    void showRecentGames(const std::vector<RecentGame> &games);
    void showButtons();
    /// The row of the game that the buttons are for, if there is one.
    QModelIndex chosenGame() const;
    void useChosenGame(void (RecordsPage::*signal)(const QString &));

    Session &m_session;
    Profile &m_profile;
    std::vector<ScoreTable> m_tables;
    QStandardItemModel m_tableRows;
    QStandardItemModel m_entryRows;
    QStandardItemModel m_recentRows;

    QLineEdit *m_name;
    std::vector<Label *> m_totals;
    ChoiceRow *m_parts;
    Button *m_watch;
    Button *m_race;
    Button *m_resume;
    QWidget *m_topTens = nullptr;
    CardList *m_tableCards;
    Label *m_tableTitle;
    Label *m_noEntries;
    QListView *m_entries;
    CardList *m_recentCards;

    JobWatcher<Totals> m_totalsJob;
    JobWatcher<GameStore::Scores> m_scoresJob;
    JobWatcher<std::vector<RecentGame>> m_recentGamesJob;
};

} // namespace qsnake
