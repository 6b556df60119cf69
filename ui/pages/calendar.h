#pragma once

#include "ui/style/choice_row.h"

#include <QDate>

#include <functional>

class QGridLayout;

namespace qsnake {

class DayButton;

/// One month of daily challenges or puzzles, with a mark on each day that was played. Ids are days
/// of the month. Up and Down go by weeks.
class Calendar : public ChoiceGroup
{
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Played, Won };

    explicit Calendar(QWidget *parent = nullptr);

    /// Shows the month of `day`, with that day chosen. Days after `today` cannot be chosen.
    void showDay(QDate day, QDate today, const std::function<Mark(QDate)> &markOf);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QGridLayout *m_grid;
    std::vector<DayButton *> m_days;
    QDate m_firstOfMonth;
};

} // namespace qsnake
