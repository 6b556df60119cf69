#include "ui/pages/records_page.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/board/thumbnail.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/pages/card_list.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"
#include "ui/style/colors.h"
#include "ui/style/fields.h"
#include "ui/style/scale.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyledItemDelegate>

namespace qsnake {
namespace {

enum GameRole {
    ReplayPathRole = CardList::PictureKeyRole + 1,
    IsUnfinishedRole,
    FigureRole, ///< What a top ten's entry is ranked by.
};

/// The board as the row's game left it.
CardList::Drawing drawingOfGame(const QModelIndex &index)
{
    return [path = index.data(ReplayPathRole).toString()](const Theme &theme, QSize size) {
        const std::optional<RecordedGame> played = loadReplay(path).game;
        return played ? renderThumbnail(played->game(), theme, size) : QImage();
    };
}

QString shortDate(const QDateTime &date)
{
    return QLocale().toString(date.toLocalTime().date(), QLocale::ShortFormat);
}

/// Tables of an edited level would read the same, so those are numbered from the oldest. Any other
/// has 0.
std::vector<int> versionsOf(const std::vector<ScoreTable> &tables)
{
    QHash<QString, QList<std::pair<QDateTime, std::size_t>>> byLabel;
    for (std::size_t index = 0; const ScoreTable &table : tables) {
        const QDateTime begun = table.entries.empty()
                                    ? QDateTime::currentDateTimeUtc()
                                    : std::ranges::min(table.entries, {}, &ScoreEntry::date).date;
        byLabel[table.levelName + u'\n' + rulesSummary(table.rules)].append({begun, index++});
    }
    std::vector<int> versions(tables.size());
    for (auto &alike : byLabel) {
        std::ranges::stable_sort(alike, {}, &std::pair<QDateTime, std::size_t>::first);
        for (int number = 1; alike.size() > 1 && number <= alike.size(); ++number)
            versions[alike[number - 1].second] = number;
    }
    return versions;
}

/// The first table, or if that is empty the one that was entered last.
int tableToOpen(const std::vector<ScoreTable> &tables)
{
    const auto lastEntered = [](const ScoreTable &table) {
        return table.entries.empty() ? QDateTime()
                                     : std::ranges::max(table.entries, {}, &ScoreEntry::date).date;
    };
    return tables.front().entries.empty() ? static_cast<int>(
               std::ranges::max_element(tables, {}, lastEntered) - tables.begin())
                                          : 0;
}

QString rankedFigure(const ScoreEntry &entry, const Rules &rules)
{
    if (rules.turnBased)
        return RecordsPage::tr("%Ln move(s)", nullptr, entry.moves);
    return ranksByTime(rules) ? raceTimeText(entry.time) : QLocale().toString(entry.score);
}

QString otherFigures(const ScoreEntry &entry, const Rules &rules)
{
    QStringList parts;
    if (!rules.turnBased) {
        parts << RecordsPage::tr("Length %L1").arg(entry.length)
              << (ranksByTime(rules) ? RecordsPage::tr("%Ln point(s)", nullptr, entry.score)
                                     : durationText(entry.time));
    }
    return (parts << shortDate(entry.date)).join(u" · ");
}

QString outcomeText(Outcome outcome)
{
    const std::array texts{RecordsPage::tr("Unfinished"), RecordsPage::tr("Won"), QString(),
                           RecordsPage::tr("Draw", "nobody won")};
    return texts.at(static_cast<std::size_t>(outcome));
}

/// A place on a medal, a name, the lesser figures and the one that ranks.
class EntryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, scaled(*option.widget, 24)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QWidget &list = *option.widget;
        const double unit = scaleOf(list);
        const QRectF row = option.rect;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isFocused = isChosen && list.hasFocus();
        painter->save();
        if (isChosen)
            paintSlab(*painter, row, isFocused ? colors().accent : colors().well, 8 * unit, 0);
        const QColor ink = isFocused ? colors().onAccent : colors().onCard;
        const auto draw = [&](double from, double to, Qt::Alignment side, const QFont &font,
                              const QString &text) {
            drawFitted(*painter, {row.left() + from, row.top(), to - from, row.height()}, side,
                       font, text);
        };

        const std::array medals{QColor(0xf2b01e), QColor(0xcfd6dc), QColor(0xe3a877)};
        const bool hasMedal = index.row() < std::ssize(medals);
        if (hasMedal) {
            paintSlab(*painter,
                      {row.left() + 3 * unit, row.center().y() - 10 * unit, 20 * unit, 20 * unit},
                      medals.at(index.row()), 10 * unit, 0);
        }
        painter->setPen(hasMedal ? colors().onAccent : ink);
        const QFont bold = gameFont(scaled(list, 13), true);
        draw(3 * unit, 23 * unit, Qt::AlignHCenter, bold, QLocale().toString(index.row() + 1));
        painter->setPen(ink);
        const double wide = row.width();
        draw(28 * unit, wide * 0.33, Qt::AlignLeft, bold, index.data().toString());
        draw(wide * 0.8, wide - 6 * unit, Qt::AlignRight, fontFor(list, TextStyle::Strong),
             index.data(FigureRole).toString());
        painter->setPen(isFocused ? ink : colors().quietOnCard);
        draw(wide * 0.34, wide * 0.79, Qt::AlignLeft, gameFont(scaled(list, 11)),
             index.data(CardList::LineRole).toString());
        painter->restore();
    }
};

/// What a table's card says of its rules. `summary` names them in full.
QString cardLineOf(const Rules &rules, const QString &summary)
{
    constexpr int mostColumns = 24; // a Chinese character takes two
    const auto columns = summary.size() + std::ranges::count_if(summary, [](QChar letter) {
                             return letter.script() == QChar::Script_Han;
                         });
    if (rules.turnBased)
        return rules.gravity ? summary : ruleFor(&Rules::turnBased).label();
    return columns <= mostColumns ? summary : RecordsPage::tr("Special rules");
}

} // namespace

RecordsPage::RecordsPage(Session &session, QWidget *parent)
    : Page(tr("Records"), parent)
    , m_session(session)
    , m_profile(session.profile())
    , m_name(new TextField(tr("Your name on new scores"), 150))
    , m_parts(new ChoiceRow(tr("Records")))
    , m_watch(new Button(tr("Watch"), Button::Kind::Primary))
    , m_race(new Button(tr("Race This Game")))
    , m_resume(new Button(tr("Go On Playing")))
    , m_tableCards(new CardList(tr("Levels"),
                                [this](const QModelIndex &index) -> CardList::Drawing {
                                    if (!m_tables.at(index.row()).entries.empty())
                                        return drawingOfGame(index);
                                    return [level = m_session.model().game().level()](
                                               const Theme &theme, QSize size) {
                                        return renderThumbnail(level, theme, size);
                                    };
                                }))
    , m_tableTitle(new Label({}, TextStyle::Small))
    , m_noEntries(new Label(tr("No scores yet on this level with these rules.")))
    , m_entries(new QListView)
    , m_recentCards(new CardList(tr("Recent Games"), drawingOfGame))
{
    m_name->setMaxLength(40);
    m_name->setToolTip(m_name->accessibleName());
    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { m_profile.setPlayerName(m_name->text()); });
    addToHeader(new Label(tr("Your name"), TextStyle::Small));
    addToHeader(m_name);

    m_recentCards->setModel(&m_recentRows);
    body().setSpacing(3);
    body().addWidget(makeTotals());
    body().addLayout(makeButtonRow());
    body().addWidget(m_topTens = makeTopTens(), 1);
    body().addWidget(m_recentCards, 1);
    for (const QListView *games : {m_entries, static_cast<QListView *>(m_recentCards)})
        connect(games->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &RecordsPage::showButtons);
    connect(m_recentCards, &CardList::opened, m_watch, &Button::click);

    const auto showTheme = [this] {
        for (CardList *cards : {m_tableCards, m_recentCards})
            cards->setTheme(m_profile.settings().theme);
    };
    connect(&m_profile, &Profile::settingsChanged, this, showTheme);
    showTheme();
    showPart(Part::TopTens);
}

RecordsPage::~RecordsPage()
{
    // Its children outlive its members, and a view that loses its model still sends signals.
    for (const QObject *child : findChildren<QObject *>())
        child->disconnect(this);
}

void RecordsPage::showPart(Part part)
{
    m_parts->setCurrent(static_cast<int>(part));
    m_topTens->setVisible(part == Part::TopTens);
    m_recentCards->setVisible(part == Part::RecentGames);
    setFocusProxy(part == Part::TopTens ? m_tableCards : m_recentCards);
    showButtons();
}

void RecordsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    if (event->spontaneous())
        return;
    m_name->setText(m_profile.playerName());
    GameStore &store = m_profile.games();
    m_scoresJob.watch(store.readScores(m_session.model().game().setup()),
                      std::bind_front(&RecordsPage::showTables, this));
    m_recentGamesJob.watch(store.readRecentGames(),
                           std::bind_front(&RecordsPage::showRecentGames, this));
    m_totalsJob.watch(store.readTotals(), std::bind_front(&RecordsPage::showTotals, this));
}

QWidget *RecordsPage::makeTotals()
{
    auto *card = new Card;
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(8, 2, 8, 6);
    grid->setSpacing(0);
    for (int column = 0; const QString &caption : {tr("Games"), tr("Points"), tr("Longest snake"),
                                                   tr("Time played"), tr("Levels won")}) {
        grid->addWidget(m_totals.emplace_back(new Label({}, TextStyle::Heading)), 0, column,
                        Qt::AlignHCenter);
        m_totals.back()->setAccessibleDescription(caption);
        grid->addWidget(new Label(caption, TextStyle::Small), 1, column, Qt::AlignHCenter);
        grid->setColumnStretch(column++, 1);
    }
    return card;
}

QLayout *RecordsPage::makeButtonRow()
{
    m_parts->addChoice(static_cast<int>(Part::TopTens), tr("Top Tens"));
    m_parts->addChoice(static_cast<int>(Part::RecentGames), tr("Recent Games"));
    connect(m_parts, &ChoiceRow::chosen, this, [this](int id) { showPart(static_cast<Part>(id)); });

    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_parts);
    row->addStretch();
    for (const auto &[button, signal] : {std::pair(m_race, &RecordsPage::raceRequested),
                                         {m_resume, &RecordsPage::resumeRequested},
                                         {m_watch, &RecordsPage::watchRequested}}) {
        button->setDesignHeight(36);
        connect(button, &Button::clicked, this, [this, use = signal] { useChosenGame(use); });
        row->addWidget(button);
    }
    return row;
}

QWidget *RecordsPage::makeTopTens()
{
    m_tableCards->setModel(&m_tableRows);
    connect(m_tableCards->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RecordsPage::showEntries);
    connect(m_tableCards, &CardList::opened, m_watch, &Button::click);

    m_entries->setAccessibleName(tr("Top ten"));
    m_entries->setModel(&m_entryRows);
    m_entries->setItemDelegate(new EntryDelegate(m_entries));
    m_entries->setEditTriggers(QListView::NoEditTriggers);
    m_entries->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    blendIntoPage(*m_entries);
    connect(m_entries, &QListView::activated, m_watch, &Button::click);

    m_tableTitle->setWordWrap(true);
    m_tableTitle->setIndent(4);
    m_noEntries->setWordWrap(true);
    m_noEntries->setAlignment(Qt::AlignCenter);
    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(8, 6, 8, 7);
    column->setSpacing(2);
    column->addWidget(m_tableTitle);
    column->addWidget(m_noEntries, 1);
    column->addWidget(m_entries, 1);

    auto *both = new QWidget;
    auto *row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_tableCards, 43);
    row->addWidget(card, 57);
    return both;
}

void RecordsPage::showTotals(const Totals &totals)
{
    const QLocale locale;
    const QStringList figures{locale.toString(totals.games), locale.toString(totals.points),
                              locale.toString(totals.longest), durationText(totals.time),
                              locale.toString(m_profile.progress().current().wins.size())};
    for (int index = 0; Label * label : m_totals)
        label->setText(figures.at(index++));
}

/// The table of the game in progress comes first, also if it is empty, unless no such game can
/// enter it.
void RecordsPage::showTables(GameStore::Scores scores)
{
    if (m_session.model().game().setup().isMatch() && !scores.all.empty())
        scores.current = scores.all.front();
    // After a replay the page is as it was left, unless another game or score has come since.
    const bool isSame = !m_entries->isHidden() && !m_tables.empty()
                        && m_tables.front().key == scores.current.key
                        && m_tables.front().entries.size() == scores.current.entries.size();
    const int tableBefore = m_tableCards->currentIndex().row();
    const int entryBefore = isSame ? m_entries->currentIndex().row() : 0;
    m_tableRows.clear();
    m_tables = std::move(scores.all);
    std::erase_if(m_tables,
                  [&](const ScoreTable &table) { return table.key == scores.current.key; });
    m_tables.insert(m_tables.begin(), std::move(scores.current));
    for (ScoreTable &table : m_tables)
        table.levelName = excerpt(shownName(table));
    std::stable_sort(m_tables.begin() + 1, m_tables.end(),
                     [](const ScoreTable &one, const ScoreTable &other) {
                         return one.levelName.localeAwareCompare(other.levelName) < 0;
                     });

    const std::vector<int> versions = versionsOf(m_tables);
    for (std::size_t index = 0; const ScoreTable &table : m_tables) {
        const int version = versions[index++];
        const QString rules =
            table.rules.gravity ? ruleFor(&Rules::gravity).label() : rulesSummary(table.rules);
        const QString replay = table.entries.empty() ? QString() : table.entries.front().replayPath;
        auto *row = new QStandardItem(table.levelName);
        QString label = tr("%1 — %2").arg(table.levelName, rules);
        if (version > 0) {
            row->setData(tr("Version %1").arg(version), CardList::BadgeRole);
            label = tr("%1 (version %2)").arg(label, QString::number(version));
        }
        row->setData(label, Qt::AccessibleTextRole);
        row->setData(cardLineOf(table.rules, rules), CardList::LineRole);
        row->setData(replay, ReplayPathRole);
        row->setData(table.key + replay, CardList::PictureKeyRole);
        m_tableRows.appendRow(row);
    }
    m_tableCards->setCurrentIndex(m_tableRows.index(
        std::clamp(isSame ? tableBefore : tableToOpen(m_tables), 0, m_tableRows.rowCount() - 1),
        0));
    if (const QModelIndex entry = m_entryRows.index(entryBefore, 0); entry.isValid())
        m_entries->setCurrentIndex(entry);
}

void RecordsPage::showEntries()
{
    m_entryRows.clear();
    const QModelIndex chosen = m_tableCards->currentIndex();
    if (!chosen.isValid())
        return;
    const ScoreTable &table = m_tables.at(chosen.row());
    m_tableTitle->setText(literalMessage(chosen.data(Qt::AccessibleTextRole).toString()));
    for (const ScoreEntry &entry : table.entries) {
        auto *row = new QStandardItem(excerpt(entry.name));
        const QString figure = rankedFigure(entry, table.rules);
        const QString others = otherFigures(entry, table.rules);
        row->setData(figure, FigureRole);
        row->setData(others, CardList::LineRole);
        row->setData(entry.replayPath, ReplayPathRole);
        row->setData(QStringList{row->text(), figure, others}.join(u" · "), Qt::AccessibleTextRole);
        m_entryRows.appendRow(row);
    }
    m_entries->setHidden(table.entries.empty());
    m_noEntries->setVisible(table.entries.empty());
    m_entries->setCurrentIndex(m_entryRows.index(0, 0));
    showButtons();
}

void RecordsPage::showRecentGames(const std::vector<RecentGame> &games)
{
    const bool isSame =
        !games.empty() && m_recentRows.index(0, 0).data(ReplayPathRole) == games.front().path;
    const int before = isSame ? m_recentCards->currentIndex().row() : 0;
    m_recentRows.clear();
    for (const auto &[path, date, game] : games) {
        auto *row = new QStandardItem(excerpt(shownName(game)));
        const QString line =
            tr("%Ln point(s)", nullptr, game.score) + u" · "_s + durationText(game.time);
        const QString more = tr("Length %L1").arg(game.length) + u" · "_s
                             + QLocale().toString(date.toLocalTime(), QLocale::ShortFormat);
        row->setData(line, CardList::LineRole);
        row->setData(outcomeText(game.outcome), CardList::BadgeRole);
        row->setData(QStringList{outcomeText(game.outcome), line, more}.join(u' ').trimmed(),
                     Qt::AccessibleDescriptionRole);
        row->setToolTip(more);
        row->setData(path, ReplayPathRole);
        row->setData(game.outcome == Outcome::Playing, IsUnfinishedRole);
        row->setData(path + line, CardList::PictureKeyRole);
        m_recentRows.appendRow(row);
    }
    m_recentCards->setEmptyText(tr("No games yet. Every one that you finish is recorded here."));
    m_recentCards->setCurrentIndex(
        m_recentRows.index(std::min(before, m_recentRows.rowCount() - 1), 0));
    showButtons();
}

void RecordsPage::showButtons()
{
    const QModelIndex game = chosenGame();
    const bool hasReplay = !game.data(ReplayPathRole).toString().isEmpty();
    m_watch->setEnabled(hasReplay);
    m_race->setVisible(m_recentCards->isHidden());
    m_race->setEnabled(hasReplay);
    m_resume->setHidden(m_recentCards->isHidden());
    m_resume->setEnabled(game.data(IsUnfinishedRole).toBool());
}

QModelIndex RecordsPage::chosenGame() const
{
    return (m_recentCards->isHidden() ? m_entries : m_recentCards)->currentIndex();
}

void RecordsPage::useChosenGame(void (RecordsPage::*signal)(const QString &))
{
    emit(this->*signal)(chosenGame().data(ReplayPathRole).toString());
}

} // namespace qsnake
