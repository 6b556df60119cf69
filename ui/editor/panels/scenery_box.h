#pragma once

#include <QComboBox>

namespace qsnake {

struct Level;

/// Lists the sceneries, each with a small picture and with its id as data.
class SceneryBox : public QComboBox
{
    Q_OBJECT

public:
    explicit SceneryBox(QWidget *parent = nullptr);

    /// Chooses the scenery in which the level is drawn. Under gravity the pictures are side views,
    /// and there is no plain one.
    void showLevel(const Level &level);

protected:
    void changeEvent(QEvent *event) override;

private:
    void listSceneries();
    void drawPictures();

    bool m_hasGravity = false;
};

} // namespace qsnake
