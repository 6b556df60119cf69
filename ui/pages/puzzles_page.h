#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

namespace qsnake {

class CardButton;

/// A card for each built-in pack of puzzles, with those that have gravity in a row of their own,
/// and one for Endless.
class PuzzlesPage : public Page
{
    Q_OBJECT

public:
    explicit PuzzlesPage(Session &session, QWidget *parent = nullptr);

signals:
    void mapRequested(const QString &packPath);
    void endlessRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showPictures();
    void showStars();

    Session &m_session;
    Profile &m_profile;
    std::vector<CardButton *> m_cards; ///< In the order of puzzlePacks().
    CardButton *m_endless;
};

} // namespace qsnake
