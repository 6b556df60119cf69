#include "ui/pages/daily_page.h"

#include "ui/common/game_words.h"
#include "ui/pages/calendar.h"
#include "ui/pages/page_art.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace qsnake {

DailyPage::DailyPage(Session &session, std::function<QDate()> today, QWidget *parent)
    : Page(tr("Daily"), parent)
    , m_session(session)
    , m_today(std::move(today))
    , m_streak(new Label({}, TextStyle::Strong))
    , m_date(new Label({}, TextStyle::Heading))
    , m_modes(new Label({}, TextStyle::Small))
    , m_picture(new PictureBox({260, 170}))
    , m_result(new Label)
    , m_play(new Button(tr("Play"), Button::Kind::Primary))
    , m_copy(new Button(tr("Copy Result")))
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
    setFocusProxy(m_play);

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
    const bool isBackFromDay =
        m_day.isValid() && m_session.plan().day == m_day && std::exchange(m_isPlaying, false);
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
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(4);
    for (Label *label : {m_date, m_modes, m_result}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    layout->addWidget(m_date);
    layout->addWidget(m_modes);
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_result);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_play, 1);
    buttons->addWidget(m_copy);
    m_copy->setDesignHeight(40);
    layout->addLayout(buttons);
    return card;
}

QWidget *DailyPage::makeCalendarCard()
{
    m_month->setAlignment(Qt::AlignCenter);
    auto *months = new QHBoxLayout;
    months->addWidget(m_earlier);
    months->addWidget(m_month, 1);
    months->addWidget(m_later);
    auto *rule = new Label(tr("One meal on the day keeps your streak."), TextStyle::Small);
    rule->setAlignment(Qt::AlignCenter);
    rule->setWordWrap(true);

    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 8, 8, 14);
    layout->setSpacing(4);
    layout->addLayout(months);
    layout->addWidget(m_calendar, 1);
    layout->addWidget(rule);
    return card;
}

void DailyPage::showDay(QDate day)
{
    const QDate today = m_today();
    const QDate first = std::min(QDate(2026, 1, 1), today);
    m_day = std::clamp(day, first, today);
    const Progress &progress = m_session.profile().progress().current();
    const int streak = progress.streak(today);
    m_streak->setText(streak > 0 ? tr("%n day(s) in a row", nullptr, streak)
                                 : tr("Play today to start a streak"));

    m_calendar->showDay(m_day, today, progress);
    //: A month above its calendar. MMMM is its name, and yyyy the year.
    m_month->setText(locale().toString(m_day, tr("MMMM yyyy")));
    for (const auto &[button, leadsOn] :
         {std::pair(m_earlier, m_day.addDays(-m_day.day()) >= first),
          {m_later, m_day.addDays(m_day.daysInMonth() - m_day.day()) < today}}) {
        if (button->hasFocus() && !leadsOn)
            m_calendar->setFocus();
        button->setEnabled(leadsOn);
    }

    //: A day. dddd is the weekday, d the day of the month, and MMMM the month.
    m_date->setText(m_day == today ? tr("Today’s challenge")
                                   : locale().toString(m_day, tr("dddd d MMMM")));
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
    m_isPlaying = true;
    if (isDayUnderWay())
        emit continueRequested();
    else
        m_session.playAlone(GamePlan::ofDay(m_day));
}

void DailyPage::copyResult()
{
    const Progress &progress = m_session.profile().progress().current();
    QGuiApplication::clipboard()->setText(
        dailyShareText(m_day, progress.days.value(m_day), progress.streak(m_today())));
    m_result->setText(tr("Copied. Paste it anywhere."));
}

} // namespace qsnake
