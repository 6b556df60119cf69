#include "ui/pages/daily_page.h"

#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/pages/calendar.h"
#include "ui/pages/generated_puzzle_view.h"
#include "ui/pages/page_art.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace qsnake {

constexpr auto dailyPuzzleKey = "window/daily-puzzle"_L1;

DailyPage::DailyPage(Session &session, PuzzleStock &stock, std::function<QDate()> today,
                     QWidget *parent)
    : Page(tr("Daily"), parent)
    , m_session(session)
    , m_stock(stock)
    , m_today(std::move(today))
    , m_streak(new Label({}, TextStyle::Strong))
    , m_parts(new ChoiceRow(tr("Daily")))
    , m_date(new Label({}, TextStyle::Heading))
    , m_modes(new Label({}, TextStyle::Small))
    , m_picture(new PictureBox({260, 120}))
    , m_result(new Label)
    , m_play(new Button(tr("Play"), Button::Kind::Primary))
    , m_copy(new Button(tr("Copy Result")))
    , m_puzzle(new GeneratedPuzzleView(session, stock, GeneratedPuzzleView::Series::Daily))
    , m_copyPuzzle(new Button(tr("Copy Result")))
    , m_rule(new Label({}, TextStyle::Small))
    , m_month(new Label({}, TextStyle::Heading))
    , m_earlier(new IconButton(ButtonIcon::Back, tr("Month before")))
    , m_later(new IconButton(ButtonIcon::Forward, tr("Month after")))
    , m_calendar(new Calendar)
{
    addToHeader(m_streak);
    auto *cards = new QHBoxLayout;
    cards->setSpacing(10);
    for (QWidget *card : {makeDayCard(), makeCalendarCard()}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // halves, for any text
        cards->addWidget(card, 1);
    }
    body().addLayout(cards);

    connect(m_parts, &ChoiceRow::chosen, this, [this] {
        m_session.profile().remember({{dailyPuzzleKey, showsPuzzles()}});
        showDay(m_day);
    });
    connect(m_copyPuzzle, &Button::clicked, this, &DailyPage::copyPuzzleResult);
    connect(m_puzzle, &GeneratedPuzzleView::levelChanged, this, [this] {
        m_copyPuzzle->setEnabled(m_stock.recordOf(PuzzleStock::Item::ofDay(m_day)).has_value());
    });
    connect(&session, &Session::gameChosen, this, [this] { m_isPlaying = true; });
    connect(m_puzzle, &GeneratedPuzzleView::continueRequested, this,
            [this] { m_isPlaying = true; });
    connect(m_play, &Button::clicked, this, &DailyPage::play);
    connect(m_copy, &Button::clicked, this, &DailyPage::copyResult);
    connect(m_earlier, &Button::clicked, this, [this] { showDay(m_day.addMonths(-1)); });
    connect(m_later, &Button::clicked, this, [this] { showDay(m_day.addMonths(1)); });
    connect(m_calendar, &Calendar::chosen, this,
            [this](int day) { showDay(m_day.addDays(day - m_day.day())); });
    connect(m_calendar, &Calendar::endPassed, this,
            [this](int step) { showDay(m_day.addDays(step)); });
    connect(m_calendar, &Calendar::confirmed, this, &DailyPage::play);
}

void DailyPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous()) // the window was only minimized
        return;
    m_session.profile().progress().reload();
    const GamePlan &played = m_session.plan();
    const bool isBackFromDay = std::exchange(m_isPlaying, false) && m_day.isValid()
                               && (played.day == m_day || played.puzzleDay() == m_day);
    showDay(isBackFromDay ? m_day : m_today());
}

void DailyPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        showDay(m_day.addMonths(event->key() == Qt::Key_PageUp ? -1 : 1));
    else
        Page::keyPressEvent(event);
}

QWidget *DailyPage::makeDayCard()
{
    m_parts->addChoice(0, tr("Challenge"));
    m_parts->addChoice(1, tr("Puzzle"));
    m_parts->setCurrent(m_session.profile().recall(dailyPuzzleKey).toBool() ? 1 : 0);
    for (Label *label : {m_date, m_modes, m_result}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    m_puzzle->addButton(m_copyPuzzle);

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(10, 6, 10, 12);
    layout->setSpacing(3);
    layout->addWidget(m_parts, 0, Qt::AlignHCenter);
    layout->addWidget(m_date);
    layout->addWidget(m_modes);
    layout->addWidget(m_challenge = makeChallengeView(), 1);
    layout->addWidget(m_puzzle, 1);
    return card;
}

QWidget *DailyPage::makeChallengeView()
{
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(m_play, 1);
    buttons->addWidget(m_copy);
    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_result);
    layout->addLayout(buttons);
    view->setFocusProxy(m_play);
    return view;
}

QWidget *DailyPage::makeCalendarCard()
{
    m_month->setAlignment(Qt::AlignCenter);
    auto *months = new QHBoxLayout;
    months->addWidget(m_earlier);
    months->addWidget(m_month, 1);
    months->addWidget(m_later);
    m_rule->setAlignment(Qt::AlignCenter);
    m_rule->setWordWrap(true);

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 8, 8, 14);
    layout->setSpacing(4);
    layout->addLayout(months);
    layout->addWidget(m_calendar, 1);
    layout->addWidget(m_rule);
    return card;
}

bool DailyPage::showsPuzzles() const
{
    return m_parts->current() == 1;
}

void DailyPage::showDay(QDate day)
{
    const QDate today = m_today();
    const QDate first = std::min(QDate(2026, 1, 1), today);
    m_day = std::clamp(day, first, today);
    const int streak = m_session.profile().progress().current().streak(today);
    m_streak->setText(streak > 0 ? tr("%n day(s) in a row", nullptr, streak)
                                 : tr("Play today to start a streak"));
    m_streak->setHidden(showsPuzzles());
    showMonth(first, today);

    //: A day. dddd is the weekday, d the day of the month, and MMMM the month.
    m_date->setText(m_day != today   ? locale().toString(m_day, tr("dddd d MMMM"))
                    : showsPuzzles() ? tr("Today’s puzzle")
                                     : tr("Today’s challenge"));
    m_challenge->setHidden(showsPuzzles());
    m_puzzle->setVisible(showsPuzzles());
    setFocusProxy(showsPuzzles() ? m_puzzle : m_challenge);
    if (showsPuzzles())
        showPuzzle();
    else
        showChallenge();
}

void DailyPage::showMonth(QDate first, QDate today)
{
    const Progress &progress = m_session.profile().progress().current();
    m_calendar->showDay(m_day, today, [&](QDate date) {
        using enum Calendar::Mark;
        if (showsPuzzles())
            return m_stock.recordOf(PuzzleStock::Item::ofDay(date)) ? Won : None;
        if (!progress.days.contains(date))
            return None;
        return progress.days[date].won ? Won : Played;
    });
    m_rule->setText(showsPuzzles() ? tr("The puzzles grow harder from Monday to Sunday.")
                                   : tr("One meal on the day keeps your streak."));
    //: A month above its calendar. MMMM is its name, and yyyy the year.
    m_month->setText(locale().toString(m_day, tr("MMMM yyyy")));
    for (const auto &[button, leadsOn] :
         {std::pair(m_earlier, m_day.addDays(-m_day.day()) >= first),
          {m_later, m_day.addDays(m_day.daysInMonth() - m_day.day()) < today}}) {
        if (button->hasFocus() && !leadsOn)
            m_calendar->setFocus();
        button->setEnabled(leadsOn);
    }
}

void DailyPage::showPuzzle()
{
    std::vector items{PuzzleStock::Item::ofDay(m_day)};
    if (m_day == m_today()) // whoever comes every day then never has to wait
        items.push_back(PuzzleStock::Item::ofDay(m_day.addDays(1)));
    m_stock.prepare(items);
    m_puzzle->showItem(items.front());
    m_modes->setText(dailyPuzzleKindText(m_day));
}

void DailyPage::showChallenge()
{
    m_stock.stop();
    const Progress &progress = m_session.profile().progress().current();
    m_modes->setText(dailyModesText(m_day));
    m_picture->setPicture(levelPicture(m_session.profile().settings(), dailyLevel(m_day)));
    const bool isPlayed = progress.days.contains(m_day);
    const DayRecord record = progress.days.value(m_day);
    m_play->setText(isDayUnderWay() ? tr("Continue") : tr("Play"));
    m_copy->setEnabled(isPlayed);
    m_result->setText(!isPlayed    ? tr("Not played yet")
                      : record.won ? tr("Won, with %Ln point(s)", nullptr, record.result.score)
                                   : tr("Best so far: %Ln point(s)", nullptr, record.result.score));
}

bool DailyPage::isDayUnderWay() const
{
    const GameStatus status = m_session.status();
    return m_session.model().isUnderWay() && status.countsForScores() && status.plan.day == m_day;
}

void DailyPage::play()
{
    if (showsPuzzles()) {
        m_puzzle->play();
    } else if (isDayUnderWay()) {
        m_isPlaying = true;
        emit continueRequested();
    } else {
        m_session.playAlone(GamePlan::ofDay(m_day));
    }
}

void DailyPage::copyResult()
{
    const Progress &progress = m_session.profile().progress().current();
    QGuiApplication::clipboard()->setText(
        dailyShareText(m_day, progress.days.value(m_day), progress.streak(m_today())));
    m_result->setText(tr("Copied. Paste it anywhere."));
}

void DailyPage::copyPuzzleResult()
{
    const LevelRecord record = *m_stock.recordOf(PuzzleStock::Item::ofDay(m_day));
    QGuiApplication::clipboard()->setText(puzzleShareText(m_day, record, m_puzzle->level()->par));
    m_puzzle->tell(tr("Copied. Paste it anywhere."));
}

} // namespace qsnake
