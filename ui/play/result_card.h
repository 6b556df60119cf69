#pragma once

#include "ui/board/theme.h"
#include "ui/play/result_text.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace qsnake {

class PillButton;

/// Lies over the board once a game is over. It never takes the focus, so Space still plays on.
class ResultCard : public QWidget
{
    Q_OBJECT

public:
    explicit ResultCard(QWidget *parent);

    void showResult(const ResultText &text, const Theme &theme);
    void setOffersWatching(bool offers);

    /// In the middle of `area`, or else in the corner that is farthest from `keptInSight`.
    void placeIn(const QRect &area, std::optional<QPoint> keptInSight);

signals:
    void nextStepChosen();
    void retryChosen();
    void watchChosen();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showRows(const ResultText &text, const Theme &theme);

    QLabel *m_title;
    QLabel *m_stars;
    QLabel *m_line;
    QWidget *m_table = nullptr;
    PillButton *m_next;
    PillButton *m_retry;
    PillButton *m_watch;
    PillButton *m_copy;
    QString m_shareText;
    QColor m_band;
};

} // namespace qsnake
