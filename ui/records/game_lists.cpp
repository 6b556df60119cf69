#include "ui/records/game_lists.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/game_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace qsnake {
namespace {

constexpr int replayPathRole = Qt::UserRole;
constexpr int otherUseRole = Qt::UserRole + 1;

/// In a combo box a tab would begin a shortcut, and a long name would widen the list.
QString listedName(const QString &name)
{
    return excerpt(name).replace(u'\t', u' ');
}

QString dateText(const QDateTime &date)
{
    return QLocale().toString(date.toLocalTime(), QLocale::ShortFormat);
}

/// The tables of a level that was edited would have the same label, so those are numbered, from the
/// oldest.
QStringList labelsOf(const std::vector<ScoreTable> &tables)
{
    QStringList labels;
    QHash<QString, QList<std::pair<QDateTime, qsizetype>>> tablesByLabel;
    for (const ScoreTable &table : tables) {
        const QString label =
            ScoresDialog::tr("%1 — %2").arg(listedName(table.levelName), rulesSummary(table.rules));
        const QDateTime begun = table.entries.empty()
                                    ? QDateTime::currentDateTimeUtc()
                                    : std::ranges::min(table.entries, {}, &ScoreEntry::date).date;
        tablesByLabel[label].append({begun, labels.size()});
        labels.append(label);
    }
    for (auto &versions : tablesByLabel) {
        std::ranges::stable_sort(versions, {}, &std::pair<QDateTime, qsizetype>::first);
        for (int number = 1; versions.size() > 1 && number <= versions.size(); ++number) {
            const auto &[begun, index] = versions[number - 1];
            //: %1 is a level with its rules, and %3 a date.
            labels[index] =
                ScoresDialog::tr("%1 (version %2, from %3)")
                    .arg(labels[index], QString::number(number),
                         QLocale().toString(begun.toLocalTime().date(), QLocale::ShortFormat));
        }
    }
    return labels;
}

QString outcomeText(Outcome outcome)
{
    const std::array texts{RecentGamesDialog::tr("Unfinished"), RecentGamesDialog::tr("Won"),
                           RecentGamesDialog::tr("Lost"),
                           RecentGamesDialog::tr("Draw", "nobody won")};
    return texts.at(static_cast<std::size_t>(outcome));
}

} // namespace

GameListDialog::GameListDialog(const QStringList &columns, const QString &otherUse, QWidget *parent)
    : QDialog(parent)
    , m_layout(new QVBoxLayout(this))
    , m_list(new QTreeWidget)
{
    m_list->setAccessibleName(tr("Games"));
    m_list->setHeaderLabels(columns);
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setMinimumSectionSize(70);
    m_list->header()->setMaximumSectionSize(220);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_watch = buttons->addButton(tr("&Watch"), QDialogButtonBox::ActionRole);
    m_other = buttons->addButton(otherUse, QDialogButtonBox::ActionRole);
    m_layout->addWidget(m_list);
    m_layout->addWidget(buttons);
    m_watch->setDefault(true);
    m_list->setFocus();
    enableButtons();
    resize(620, 380);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_watch, &QPushButton::clicked, this, [this] { choose(Use::Watch); });
    connect(m_other, &QPushButton::clicked, this, [this] { choose(Use::Other); });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_watch, &QPushButton::click);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &GameListDialog::enableButtons);
}

void GameListDialog::addGame(const QStringList &texts, const QString &replayPath,
                             bool allowsOtherUse)
{
    auto *item = new QTreeWidgetItem(m_list, texts);
    item->setData(0, replayPathRole, replayPath);
    item->setData(0, otherUseRole, allowsOtherUse);
}

void GameListDialog::fill(const std::function<void()> &addGames, const QString &ifEmpty)
{
    m_list->clear();
    addGames();
    if (m_list->topLevelItemCount() == 0) {
        auto *note = new QTreeWidgetItem(m_list, {ifEmpty});
        note->setFlags(Qt::ItemIsEnabled);
        note->setFirstColumnSpanned(true);
    } else {
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
    enableButtons();
}

void GameListDialog::insertAboveList(QLayout *layout)
{
    m_layout->insertLayout(0, layout);
}

void GameListDialog::choose(Use use)
{
    // A mnemonic clicks its button after a delay, in which the selected row may have changed.
    if (!(use == Use::Watch ? m_watch : m_other)->isEnabled())
        return;
    const QString path = m_list->currentItem()->data(0, replayPathRole).toString();
    accept();
    if (use == Use::Watch)
        emit watchChosen(path);
    else
        chooseOther(path);
}

void GameListDialog::enableButtons()
{
    const QTreeWidgetItem *item = m_list->currentItem();
    const bool hasReplay = item && !item->data(0, replayPathRole).toString().isEmpty();
    m_watch->setEnabled(hasReplay);
    m_other->setEnabled(hasReplay && item->data(0, otherUseRole).toBool());
}

ScoresDialog::ScoresDialog(Profile &profile, QWidget *parent)
    : GameListDialog(
        {tr("Place", "rank"), tr("Name"), tr("Score"), tr("Length"), tr("Time"), tr("Date")},
        tr("&Race This Game"), parent)
    , m_choice(new QComboBox)
{
    setWindowTitle(tr("Scores"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *name = new QLineEdit(profile.playerName());
    name->setMaxLength(40);

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&Level:"), m_choice);
    form->addRow(tr("&Name on new scores:"), name);
    insertAboveList(form);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &ScoresDialog::showTable);
    connect(this, &QDialog::finished, &profile,
            [&profile, name] { profile.setPlayerName(name->text()); });
}

void ScoresDialog::showTables(ScoreTable current, std::vector<ScoreTable> all)
{
    m_tables = std::move(all);
    std::erase_if(m_tables,
                  [&current](const ScoreTable &table) { return table.key == current.key; });
    for (ScoreTable &table : m_tables)
        table.levelName = shownName(table);
    current.levelName = shownName(current);
    std::ranges::stable_sort(m_tables, [](const ScoreTable &left, const ScoreTable &right) {
        return left.levelName.localeAwareCompare(right.levelName) < 0;
    });
    m_tables.insert(m_tables.begin(), std::move(current));

    const QSignalBlocker quiet(m_choice);
    m_choice->clear();
    m_choice->addItems(labelsOf(m_tables));
    showTable(0);
}

void ScoresDialog::showTable(int index)
{
    fill(
        [&] {
            int place = 0;
            const auto timeText =
                ranksByTime(m_tables.at(index).rules) ? raceTimeText : durationText;
            for (const ScoreEntry &entry : m_tables.at(index).entries) {
                addGame({QLocale().toString(++place), entry.name, QLocale().toString(entry.score),
                         QLocale().toString(entry.length),
                         m_tables.at(index).rules.turnBased
                             ? tr("%Ln move(s)", nullptr, entry.moves)
                             : timeText(entry.time),
                         dateText(entry.date)},
                        entry.replayPath, true);
            }
        },
        tr("No scores yet on this level with these rules."));
}

RecentGamesDialog::RecentGamesDialog(QWidget *parent)
    : GameListDialog({tr("Level"), tr("Result"), tr("Score"), tr("Length"), tr("Time"), tr("Date")},
                     tr("&Go On Playing"), parent)
{
    setWindowTitle(tr("Recent Games"));
}

void RecentGamesDialog::showGames(const std::vector<RecentGame> &games)
{
    fill(
        [&] {
            for (const auto &[path, date, game] : games) {
                addGame({listedName(shownName(game)), outcomeText(game.outcome),
                         QLocale().toString(game.score), QLocale().toString(game.length),
                         durationText(game.time), dateText(date)},
                        path, game.outcome == Outcome::Playing);
            }
        },
        tr("No games yet. Every one that you finish is recorded here."));
}

} // namespace qsnake
