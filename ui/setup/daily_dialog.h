#pragma once

#include "core/storage/progress.h"

#include <QDialog>

class QCalendarWidget;
class QLabel;
class QTableView;

namespace qsnake {

/// A calendar of the daily challenges up to today, with the player's streak and results.
class DailyDialog : public QDialog
{
    Q_OBJECT

public:
    DailyDialog(Progress progress, QDate today, QString themeId, QWidget *parent = nullptr);

    QDate day() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void selectDayIn(int year, int month);
    void markDays();
    void showDay();

    Progress m_progress;
    QString m_themeId;
    QCalendarWidget *m_calendar;
    QTableView *m_days; ///< The grid inside the calendar.
    QLabel *m_picture;
    QLabel *m_modes;
    QLabel *m_result;
    QPushButton *m_copy = nullptr;
};

} // namespace qsnake
