#pragma once

#include "core/model/profile.h"
#include "core/storage/game_archive.h"
#include "core/storage/score_book.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QTreeWidget;
class QVBoxLayout;

namespace qsnake {

/// A dialog around a list of recorded games. Choosing what to do with one closes it.
class GameListDialog : public QDialog
{
    Q_OBJECT

signals:
    void watchChosen(const QString &replayPath);

protected:
    enum class Use : std::uint8_t { Watch, Other };

    /// `otherUse` is the text of the button beside Watch.
    GameListDialog(const QStringList &columns, const QString &otherUse, QWidget *parent);

    /// An empty `replayPath` allows neither use.
    void addGame(const QStringList &texts, const QString &replayPath, bool allowsOtherUse);
    /// Replaces the rows by those that `addGames` adds.
    void fill(const std::function<void()> &addGames, const QString &ifEmpty);
    void insertAboveList(QLayout *layout);
    virtual void chooseOther(const QString &replayPath) = 0;

private:
    void choose(Use use);
    void enableButtons();

    QVBoxLayout *m_layout;
    QTreeWidget *m_list;
    QPushButton *m_watch;
    QPushButton *m_other;
};

/// The top tens.
class ScoresDialog : public GameListDialog
{
    Q_OBJECT

public:
    ScoresDialog(Profile &profile, QWidget *parent);

    /// `current` comes first.
    void showTables(ScoreTable current, std::vector<ScoreTable> all);

signals:
    void raceChosen(const QString &replayPath);

private:
    void showTable(int index);
    void chooseOther(const QString &replayPath) override { emit raceChosen(replayPath); }

    QComboBox *m_choice;
    std::vector<ScoreTable> m_tables;
};

/// The latest games, finished or not.
class RecentGamesDialog : public GameListDialog
{
    Q_OBJECT

public:
    explicit RecentGamesDialog(QWidget *parent);

    void showGames(const std::vector<RecentGame> &games);

signals:
    void resumeChosen(const QString &replayPath);

private:
    void chooseOther(const QString &replayPath) override { emit resumeChosen(replayPath); }
};

} // namespace qsnake
