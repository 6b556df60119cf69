#include "ui/setup/daily_dialog.h"

#include "core/storage/daily.h"
#include "ui/board/theme.h"
#include "ui/board/thumbnail.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QTextCharFormat>

namespace qsnake {

namespace {

constexpr QSize dayPictureSize{252, 180};

QLabel *headingLabel(const QString &text = {})
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(label->fontInfo().pointSizeF() * 1.3);
    label->setFont(font);
    return label;
}

} // namespace

DailyDialog::DailyDialog(Progress progress, QDate today, QString themeId, QWidget *parent)
    : QDialog(parent)
    , m_progress(std::move(progress))
    , m_themeId(std::move(themeId))
    , m_calendar(new QCalendarWidget)
    , m_days(m_calendar->findChild<QTableView *>())
    , m_picture(new QLabel)
    , m_modes(headingLabel())
    , m_result(plainLabel())
{
    setWindowTitle(tr("Daily Challenge"));
    m_calendar->setAccessibleName(tr("Day"));
    m_calendar->setDateRange(std::min(QDate(2026, 1, 1), today), today);
    m_calendar->setSelectedDate(today);
    m_calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    // Its pop-up for typed dates would open at any key, and Qt leaks it if the dialog closes first.
    m_calendar->setDateEditEnabled(false);
    markDays();
    m_picture->setFixedSize(dayPictureSize);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    m_copy = buttons->addButton(tr("Copy &Result"), QDialogButtonBox::ActionRole);
    const int streak = m_progress.streak(today);
    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(fontMetrics().height());
    grid->addWidget(headingLabel(streak > 0 ? tr("%n day(s) in a row", nullptr, streak)
                                            : tr("Play today to start a streak")),
                    0, 0);
    grid->addWidget(m_calendar, 1, 0);
    grid->addWidget(hintLabel(tr("Green days are won, and amber ones tried.")), 2, 0);
    grid->addWidget(m_modes, 0, 1);
    grid->addWidget(m_picture, 1, 1);
    grid->addWidget(m_result, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    play->setDefault(true);
    m_calendar->setFocus();
    showDay();

    connect(m_calendar, &QCalendarWidget::selectionChanged, this, &DailyDialog::showDay);
    connect(m_calendar, &QCalendarWidget::currentPageChanged, this, &DailyDialog::selectDayIn);
    m_days->installEventFilter(this);
    m_days->viewport()->installEventFilter(this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this, streak] {
        QApplication::clipboard()->setText(
            dailyShareText(day(), m_progress.days.value(day()), streak));
        m_result->setText(tr("Copied. Paste it anywhere."));
    });
}

QDate DailyDialog::day() const
{
    return m_calendar->selectedDate();
}

/// Enter and a double click play the day. QCalendarWidget::activated() would do so at a single
/// click under KDE, where a day could then not be looked at.
bool DailyDialog::eventFilter(QObject * /*watched*/, QEvent *event)
{
    bool plays = false;
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        plays = key == Qt::Key_Return || key == Qt::Key_Enter;
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        const auto *click = static_cast<QMouseEvent *>(event);
        plays = click->button() == Qt::LeftButton
                && m_days->selectionModel()->isSelected(m_days->indexAt(click->pos()));
    }
    if (plays)
        accept();
    return plays;
}

/// Turning the page moves the calendar's cursor but not its selection, which is what gets played.
void DailyDialog::selectDayIn(int year, int month)
{
    m_calendar->setSelectedDate(
        day().addMonths(12 * (year - day().year()) + month - day().month()));
}

/// Colours the days that were played. A day that was won is also bold, for those who cannot tell
/// the colours apart.
void DailyDialog::markDays()
{
    for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday})
        m_calendar->setWeekdayTextFormat(weekend, {});
    for (const auto &[date, record] : m_progress.days.asKeyValueRange()) {
        QTextCharFormat format;
        format.setBackground(record.won ? QColor(0x9f, 0xdc, 0x9a) : QColor(0xff, 0xdf, 0x8e));
        format.setForeground(Qt::black);
        format.setFontWeight(record.won ? QFont::Bold : QFont::Normal);
        m_calendar->setDateTextFormat(date, format);
    }
}

void DailyDialog::showDay()
{
    QImage picture =
        renderThumbnail(dailyLevel(day()), loadTheme(m_themeId, QApplication::palette()),
                        dayPictureSize * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(QPixmap::fromImage(picture));
    m_modes->setText(dailyModesText(day()));

    const bool isPlayed = m_progress.days.contains(day());
    const DayRecord record = m_progress.days.value(day());
    m_copy->setEnabled(isPlayed);
    m_result->setText(!isPlayed    ? tr("Not played yet")
                      : record.won ? tr("Won, with %Ln point(s)", nullptr, record.result.score)
                                   : tr("Best so far: %Ln point(s)", nullptr, record.result.score));
}

} // namespace qsnake
