#include "ui/pages/calendar.h"

#include "ui/board/theme.h"
#include "ui/style/buttons.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace qsnake {

constexpr int daysInWeek = 7;

/// A day that was played is green. Its tick, or its star if it was won, also shows when it is
/// chosen.
class DayButton : public Button
{
public:
    using Mark = Calendar::Mark;

    DayButton(int day, QWidget *parent)
        : Button(QString::number(day), Kind::Plain, parent)
    {
        setDesignHeight(36);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void setMark(Mark mark)
    {
        m_mark = mark;
        setAccessibleDescription(mark == Mark::None  ? QString()
                                 : mark == Mark::Won ? Calendar::tr("Won")
                                                     : Calendar::tr("Played"));
        update();
    }

protected:
    QColor faceColor() const override
    {
        return m_mark != Mark::None && !isChecked() ? blend(colors().card, QColor(0x3fc068), 0.5F)
                                                    : Button::faceColor();
    }

    double cornerRadius() const override { return scaled(*this, 9); }

    void paintFace(QPainter &painter, const QRectF &face) override
    {
        Button::paintFace(painter, face);
        if (m_mark == Mark::None)
            return;
        const double size = scaled(*this, 15);
        const QRectF corner(width() - size, 0, size, size);
        paintSlab(painter, corner, QColor(0x1f7a3d), size / 2, 0);
        if (m_mark == Mark::Won) {
            paintStar(painter, corner - (QMarginsF() + size / 10), true);
            return;
        }
        painter.setPen(roundPen(Qt::white, size / 8));
        const QPolygonF tick({{0.28, 0.52}, {0.44, 0.68}, {0.72, 0.36}});
        painter.drawPolyline(QTransform(size, 0, 0, size, corner.left(), 0).map(tick));
    }

private:
    Mark m_mark = Mark::None;
};

Calendar::Calendar(QWidget *parent)
    : ChoiceGroup(tr("Day"), parent)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    for (int column = 0; column < daysInWeek; ++column) {
        const int weekday = (locale().firstDayOfWeek() - 1 + column) % daysInWeek + 1;
        auto *name =
            new Label(locale().standaloneDayName(weekday, QLocale::ShortFormat), TextStyle::Small);
        name->setAlignment(Qt::AlignCenter);
        m_grid->addWidget(name, 0, column);
        m_grid->setColumnStretch(column, 1);
    }
    for (int week = 1; week <= 6; ++week)
        m_grid->setRowStretch(week, 1);
    for (int day = 1; day <= 31; ++day)
        addButton(m_days.emplace_back(new DayButton(day, this)), day);
}

void Calendar::showDay(QDate day, QDate today, const std::function<Mark(QDate)> &markOf)
{
    const QDate first = day.addDays(1 - day.day());
    const bool isOtherMonth = std::exchange(m_firstOfMonth, first) != first;
    // The chosen day comes first, so that the focus never has to leave a day that goes.
    m_days.at(day.day() - 1)->setEnabled(true);
    m_days.at(day.day() - 1)->show();
    setCurrent(day.day());
    int place = (first.dayOfWeek() - locale().firstDayOfWeek() + daysInWeek) % daysInWeek;
    for (QDate date = first; DayButton * button : m_days) {
        if (isOtherMonth) {
            m_grid->removeWidget(button);
            m_grid->addWidget(button, 1 + place / daysInWeek, place % daysInWeek);
        }
        button->setVisible(date.month() == first.month());
        button->setEnabled(date <= today);
        button->setAccessibleName(locale().toString(date));
        button->setMark(markOf(date));
        date = date.addDays(1);
        ++place;
    }
}

void Calendar::keyPressEvent(QKeyEvent *event)
{
    const int weeks = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int day = current() + weeks * daysInWeek;
    if (weeks == 0 || day < 1 || day > m_firstOfMonth.daysInMonth()
        || !m_days.at(day - 1)->isEnabled()) {
        ChoiceGroup::keyPressEvent(event);
        return;
    }
    setCurrent(day);
    emit chosen(day);
}

} // namespace qsnake
