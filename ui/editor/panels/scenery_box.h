#pragma once

#include <QComboBox>

namespace qsnake {

/// Lists the sceneries, each with a small picture and with its id as data. The first is none.
class SceneryBox : public QComboBox
{
    Q_OBJECT

public:
    explicit SceneryBox(QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;

private:
    void drawPictures();
};

} // namespace qsnake
