#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

namespace qsnake {

class Button;
class CardButton;
class ChoiceRow;

/// A card for each mode, under the choices of board and speed. Pressing a card plays it.
///
/// The board is an open field. The level that the player came from is offered too, but is never
/// chosen for them.
class ModesPage : public Page
{
    Q_OBJECT

public:
    explicit ModesPage(Session &session, QWidget *parent = nullptr);

signals:
    /// To be stored before the game is made.
    void settingsChosen(const qsnake::Settings &settings);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeChoices();
    QLayout *makeCards();
    void showPictures();
    void showBoards();
    void showSpeeds();
    void showWhatFits();
    GamePlan chosenBoard() const;
    void play(const Mode &mode);

    Session &m_session;
    ChoiceRow *m_boards; ///< By index among openBoards(), of the one with walled edges.
    ChoiceRow *m_edges;  ///< 1 for those that wrap.
    ChoiceRow *m_speeds; ///< By interval.
    Button *m_ownLevel = nullptr;
    Button *m_ownSpeed = nullptr;
    std::vector<CardButton *> m_cards; ///< As in allModes().
};

} // namespace qsnake
