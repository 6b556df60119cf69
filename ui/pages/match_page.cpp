#include "ui/pages/match_page.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/board/snake_portrait.h"
#include "ui/board/thumbnail.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"
#include "ui/style/fields.h"
#include "ui/style/scale.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QJsonDocument>
#include <QMenu>
#include <QPainter>

namespace qsnake {
namespace {

constexpr auto lastMatchKey = "window/match"_L1;

QBoxLayout *captioned(const QString &caption, QWidget *control)
{
    auto *label = new Label(caption, TextStyle::Small);
    label->setIndent(6);
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(label);
    column->addWidget(control);
    return column;
}

/// One level fills the picture, and four share it.
void paintArenas(QPainter &painter, QSize size, const std::vector<Level> &levels,
                 const Theme &theme)
{
    const int across = levels.size() > 1 ? 2 : 1;
    const QSize room = size / across;
    for (int index = 0; const Level &level : levels) {
        const int side = std::max(room.width(), room.height());
        const QImage picture = renderThumbnail(level, theme, {side, side});
        const QSize part = room.scaled(picture.size(), Qt::KeepAspectRatio);
        painter.drawImage(
            QRect({index % across * room.width(), index / across * room.height()}, room), picture,
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, part, picture.rect()));
        ++index;
    }
}

} // namespace

/// A snake to press, for the next colour.
class PortraitButton : public Button
{
public:
    PortraitButton() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding); }

    void setLook(const SnakeLook &look)
    {
        m_look = look;
        update();
    }

    QSize minimumSizeHint() const override { return {scaled(*this, 60), scaled(*this, 52)}; }

protected:
    double cornerRadius() const override { return scaled(*this, 10); }
    void paintFace(QPainter &painter, const QRectF &face) override
    {
        paintSnake(painter, face.marginsRemoved(QMarginsF() + face.height() / 10),
                   {{3, 0}, {2, 0}, {1, 0}, {1, 1}, {0, 1}}, m_look,
                   isDown() ? Mood::Cheering : Mood::Calm);
    }

private:
    SnakeLook m_look;
};

/// One snake of the match: its look, its name, and what steers it.
class SeatCard : public Card
{
public:
    explicit SeatCard(int number)
        : portrait(new PortraitButton)
        , name(new TextField(MatchPage::tr("Name of snake %1").arg(number), 80))
        , keys(new Label({}, TextStyle::Small))
    {
        portrait->setText(MatchPage::tr("Colour of snake %1").arg(number));
        portrait->setToolTip(MatchPage::tr("Next colour"));
        name->setMaxLength(Match::longestName);
        name->setAlignment(Qt::AlignCenter);
        keys->setAlignment(Qt::AlignCenter);
        keys->setElided(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(4, 3, 4, 6);
        column->setSpacing(1);
        column->addWidget(portrait, 1);
        column->addWidget(name);
        column->addWidget(keys);
    }

    PortraitButton *const portrait;
    TextField *const name;
    Label *const keys;
};

MatchPage::MatchPage(Session &session, QWidget *parent)
    : Page(tr("Match"), parent)
    , m_session(session)
    , m_profile(session.profile())
    , m_players(new ChoiceRow(tr("People")))
    , m_rivals(new ChoiceRow(tr("Rivals")))
    , m_strength(new ChoiceRow(tr("The rivals are")))
    , m_lives(new ChoiceRow(tr("Lives")))
    , m_rounds(new ChoiceRow(tr("Rounds to win")))
    , m_modeButton(new Button)
    , m_modes(addMenuTo(*m_modeButton))
    , m_arenas(new QButtonGroup(this))
    , m_hint(new Label({}, TextStyle::Small))
{
    auto *startButton = new Button(tr("Start the Match"), Button::Kind::Primary);
    connect(startButton, &Button::clicked, this, &MatchPage::start);
    addToHeader(startButton);
    setFocusProxy(startButton);

    body().addLayout(makeSeats(), 1);
    addTerms();
    body().addLayout(m_arenaRow = makeArenas(), 1);
    connect(m_arenas, &QButtonGroup::idClicked, this, &MatchPage::takeTerms);
    connect(&m_profile, &Profile::settingsChanged, this, &MatchPage::showChoice);
}

void MatchPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    if (!event->spontaneous())
        takeLastChoice();
}

QBoxLayout *MatchPage::makeSeats()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        auto *seat = m_seats.emplace_back(new SeatCard(snake + 1));
        row->addWidget(seat, 1);
        connect(seat->name, &QLineEdit::textEdited, this, [this, snake](const QString &name) {
            m_match.names.at(snake) = name.simplified();
        });
        connect(seat->name, &QLineEdit::returnPressed, this, [this] { setFocus(); });
        connect(seat->portrait, &Button::clicked, this, [this, snake] {
            // The snake that had the colour gets this one's.
            int &color = m_match.colors.at(snake);
            std::swap(color, *std::ranges::find(m_match.colors, (color + 1) % limits::maxStarts));
            showChoice();
        });
    }
    return row;
}

void MatchPage::addTerms()
{
    const QLocale locale;
    for (int players = 1; players <= KeyBindings::turnPairs; ++players)
        m_players->addChoice(players, locale.toString(players));
    for (int rivals = 0; rivals < limits::maxStarts; ++rivals)
        m_rivalCounts.push_back(&m_rivals->addChoice(rivals, locale.toString(rivals)));
    for (int id = 0; const QString &name : {tr("Easy"), tr("Normal"), tr("Hard")})
        m_strength->addChoice(id++, name);
    for (const int lives : Match::livesOffered)
        m_lives->addChoice(lives, locale.toString(lives));
    for (const int rounds : Match::lengths)
        m_rounds->addChoice(rounds, locale.toString(rounds));
    for (const Mode &mode : allModes()) {
        m_modes
            .addAction(mode.name(), this,
                       [this, mode] {
                           m_mode = mode;
                           showChoice();
                       })
            ->setCheckable(true);
    }
    m_modeButton->setDesignHeight(36);
    m_hint->setWordWrap(true);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *who = new QHBoxLayout;
    auto *how = new QHBoxLayout;
    for (const auto &[row, choice] : {std::pair(who, m_players),
                                      {who, m_rivals},
                                      {who, m_strength},
                                      {how, m_lives},
                                      {how, m_rounds}}) {
        row->addLayout(captioned(choice->accessibleName(), choice));
        connect(choice, &ChoiceRow::chosen, this, &MatchPage::takeTerms);
    }
    who->addStretch();
    how->addLayout(captioned(tr("Mode"), m_modeButton));
    how->addWidget(m_hint, 1);
    for (QHBoxLayout *row : {who, how}) {
        row->setSpacing(10);
        body().addLayout(row);
    }
}

QBoxLayout *MatchPage::makeArenas()
{
    std::vector<Level> levels;
    for (const QString &path : arenaPaths())
        levels.push_back(m_plans.emplace_back(*GamePlan::ofFile(path)).level);
    m_plans.insert(m_plans.begin(), GamePlan(m_plans.front()));

    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    addArenaCard(*row, tr("Each in Turn"), levels)->setChecked(true);
    for (const Level &level : levels)
        addArenaCard(*row, shownName(level), {level});
    return row;
}

CardButton *MatchPage::addArenaCard(QBoxLayout &row, const QString &name, std::vector<Level> levels)
{
    auto *card = new CardButton(name, Qt::Vertical);
    card->setLineRows(0);
    card->setCheckable(true);
    card->setPicture([this, levels = std::move(levels)](QPainter &painter, QSize size) {
        paintArenas(painter, size, levels,
                    loadTheme(m_profile.settings().theme, QApplication::palette()));
    });
    m_arenas->addButton(card, row.count());
    row.addWidget(card, 1);
    return card;
}

/// The match that is under way, or else the last one that was set up.
void MatchPage::takeLastChoice()
{
    GamePlan open = m_session.plan();
    const Match remembered = Match::fromJson(
        QJsonDocument::fromJson(m_profile.recallText(lastMatchKey).toUtf8()).object());
    m_match = open.isMatch()            ? open.match
              : remembered.snakes() > 1 ? remembered
                                        : Match::suggested();
    m_mode = open.isMatch() ? open.mode : classicMode();
    const auto nearest = [](const auto &offered, std::optional<int> value, int usual) {
        return std::ranges::count(offered, value) > 0 ? *value : usual;
    };
    m_players->setCurrent(m_match.players);
    m_rivals->setCurrent(m_match.rivals);
    m_strength->setCurrent(static_cast<int>(m_match.strength));
    m_lives->setCurrent(nearest(Match::livesOffered, m_match.lives, *Match::suggested().lives));
    m_rounds->setCurrent(
        nearest(Match::lengths, m_match.roundsToWin, Match::suggested().roundsToWin));
    for (int snake = 0; snake < limits::maxStarts; ++snake)
        m_seats[snake]->name->setText(m_match.names.at(snake));

    if (m_openLevel) {
        delete std::exchange(m_openLevel, nullptr);
        m_plans.pop_back();
    }
    int card = static_cast<int>(arenaPaths().indexOf(open.path)) + 1;
    if (card > 0 && open.isMatch() && open.match.rotatesArenas) {
        card = 0;
    } else if (card == 0 && !open.isPuzzle()) {
        open.challenge.reset();
        open.day = {};
        m_openLevel = addArenaCard(*m_arenaRow, excerpt(shownName(open.level)), {open.level});
        const bool isMadeForIt =
            open.isMatch() || open.level.rivals || open.level.starts.size() > 1;
        card = isMadeForIt ? m_arenas->id(m_openLevel) : 0;
        m_plans.push_back(std::move(open));
    }
    m_arenas->button(card)->setChecked(true);
    takeTerms();
}

void MatchPage::takeTerms()
{
    m_match.players = m_players->current();
    const int fewest = m_match.players == 1 ? 1 : 0;
    const int most = limits::maxStarts - m_match.players;
    m_match.rivals = std::clamp(m_rivals->current(), fewest, most);
    m_rivals->setCurrent(m_match.rivals);
    for (int rivals = 0; Button * count : m_rivalCounts) {
        count->setEnabled(rivals >= fewest && rivals <= most);
        ++rivals;
    }
    m_match.strength = allStrengths.at(m_strength->current());
    m_match.lives = m_lives->current();
    m_match.roundsToWin = m_rounds->current();
    m_match.rotatesArenas = m_arenas->checkedId() == 0;
    showChoice();
}

void MatchPage::showChoice()
{
    const Settings &settings = m_profile.settings();
    const Theme theme = withSnakes(loadTheme(settings.theme, QApplication::palette()),
                                   m_match.colors, settings.skin);
    const Match nameless{m_match.players, m_match.rivals};
    const KeyMap keys(settings.keys, m_match.players, false);
    for (int snake = 0; SeatCard * seat : m_seats) {
        seat->setVisible(snake < m_match.snakes());
        if (snake < m_match.snakes()) {
            seat->portrait->setLook(theme.snakeLook(snake));
            seat->name->setPlaceholderText(snakeName(nameless, snake));
            seat->keys->setText(snake < m_match.players ? keys.steeringName(snake)
                                                        : tr("Computer"));
        }
        ++snake;
    }
    m_strength->setEnabled(m_match.rivals > 0);
    showModes();

    const std::optional<int> fixedLives = chosenPlan().level.rules.valueOf(ruleFor(&Rules::lives));
    m_lives->setEnabled(!fixedLives);
    if (fixedLives)
        m_hint->setText(tr("This level sets: %1").arg(ruleFor(&Rules::lives).phrase(*fixedLives)));
    else if (m_match.players > 1 && m_mode.isClassic())
        m_hint->setText(tr("The first gamepad steers the last player, and so on."));
    else
        m_hint->setText(m_mode.line());
}

void MatchPage::showModes()
{
    const GamePlan plan = chosenPlan();
    const Rules &rules = m_profile.settings().rules;
    if (plan.reasonAgainst(m_mode, rules))
        m_mode = classicMode();
    for (int index = 0; const Mode &mode : allModes()) {
        const std::optional<QString> reason = plan.reasonAgainst(mode, rules);
        QAction *action = m_modes.actions().at(index++);
        action->setEnabled(!reason);
        action->setChecked(mode == m_mode);
        action->setToolTip(reason.value_or(mode.line()));
    }
    m_modeButton->setText(m_mode.name() + u" ▾"_s);
    m_modeButton->setAccessibleName(tr("%1: %2").arg(tr("Mode"), m_mode.name()));
}

GamePlan MatchPage::chosenPlan() const
{
    GamePlan plan = m_plans.at(m_arenas->checkedId());
    plan.mode = m_mode;
    return plan;
}

void MatchPage::start()
{
    m_profile.remember(
        {{lastMatchKey,
          QString::fromUtf8(QJsonDocument(m_match.toJson()).toJson(QJsonDocument::Compact))}});
    if (const std::optional<Error> error = m_session.startMatch(m_match, chosenPlan()))
        showError(this, tr("Cannot Start the Match"), error->message);
}

} // namespace qsnake
