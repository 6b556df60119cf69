#pragma once

#include <QScrollArea>

namespace qsnake {

/// Gives a widget all the room that it wants, but on a low screen scrolls it, so that its window
/// still fits.
class ScrollingPage : public QScrollArea
{
    Q_OBJECT

public:
    explicit ScrollingPage(QWidget *page, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace qsnake
