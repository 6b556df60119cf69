#pragma once

#include <QTabWidget>

namespace qsnake {

/// Pages on a card, under tabs that look like the game's buttons.
class CardTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit CardTabs(QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace qsnake
