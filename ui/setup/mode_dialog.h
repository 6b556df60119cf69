#pragma once

#include "core/model/game_plan.h"
#include "core/storage/settings.h"

#include <QDialog>

class QButtonGroup;
class QGridLayout;

namespace qsnake {

class PictureCard;

/// Asks for a mode, a board and a speed. Choosing a mode's card accepts it.
class ModeDialog : public QDialog
{
    Q_OBJECT

public:
    ModeDialog(GamePlan current, const Settings &settings, QWidget *parent = nullptr);

    GamePlan plan() const;
    int interval() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeCards(const Settings &settings);
    void addBoardRows(QGridLayout &grid);
    void addSpeedRow(QGridLayout &grid);
    void choose(int card);
    void showWhatFits();

    GamePlan m_current;
    Rules m_rules;
    int m_chosen = 0; ///< Among allModes().
    std::vector<PictureCard *> m_cards;
    QButtonGroup *m_boards; ///< By index among openBoards(), for walled edges.
    QButtonGroup *m_edges;  ///< 1 for those that wrap.
    QButtonGroup *m_speeds; ///< By interval.
};

} // namespace qsnake
