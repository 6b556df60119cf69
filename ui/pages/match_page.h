#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

class QBoxLayout;
class QButtonGroup;
class QMenu;

namespace qsnake {

class Button;
class CardButton;
class ChoiceRow;
class SeatCard;

/// Asks who is to play a match, where, and for how long, and starts it.
class MatchPage : public Page
{
    Q_OBJECT

public:
    explicit MatchPage(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QBoxLayout *makeSeats();
    QBoxLayout *makeArenas();
    void addTerms();
    CardButton *addArenaCard(QBoxLayout &row, const QString &name, std::vector<Level> levels);

    void takeLastChoice();
    void takeTerms();
    void showChoice();
    void showModes();
    GamePlan chosenPlan() const;
    void start();

    Session &m_session;
    Profile &m_profile;
    Match m_match;
    Mode m_mode = classicMode();
    /// One for each card: the arenas in turn, each arena, and perhaps the level that is open.
    std::vector<GamePlan> m_plans;

    std::vector<SeatCard *> m_seats;
    ChoiceRow *m_players;
    ChoiceRow *m_rivals;
    ChoiceRow *m_strength;
    ChoiceRow *m_lives;
    ChoiceRow *m_rounds;
    std::vector<Button *> m_rivalCounts;
    Button *m_modeButton;
    QMenu &m_modes;
    QButtonGroup *m_arenas;
    QBoxLayout *m_arenaRow = nullptr;
    CardButton *m_openLevel = nullptr;
    Label *m_hint;
};

} // namespace qsnake
