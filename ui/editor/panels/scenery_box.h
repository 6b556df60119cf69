#pragma once

#include <QComboBox>

namespace qsnake {

/// Lists the sceneries, each with a small picture and with its id as data. The first is none.
class SceneryBox : public QComboBox
{
    Q_OBJECT

public:
    explicit SceneryBox(QWidget *parent = nullptr);

    /// Under gravity the pictures are side views.
    void setGravity(bool gravity);

protected:
    void changeEvent(QEvent *event) override;

private:
    void drawPictures();

    bool m_hasGravity = false;
};

} // namespace qsnake
