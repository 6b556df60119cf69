#pragma once

#include "core/model/session.h"
#include "ui/pages/page.h"

#include <QPointer>

class QSlider;

namespace qsnake {

class Button;
class Finale;
class LevelTrail;
class PictureBox;
class StarCount;

/// The levels of a pack along a trail, with a card for the chosen one. It shows one stretch at a
/// time: a world of the campaign or the puzzles, or ten levels of a long pack.
class MapPage : public Page
{
    Q_OBJECT

public:
    explicit MapPage(Session &session, QWidget *parent = nullptr);

    /// Whether the game that is over has won the last level of its pack that was not won yet.
    static bool hasJustFinishedPack(Session &session);

    /// Goes to where the player left off in the campaign.
    void showCampaign();
    /// The same in one pack. A world's map leads on to the other worlds.
    void showPack(const QString &path);
    /// For the pack that is shown.
    void celebrate();

signals:
    /// The chosen level is the one whose game is paused.
    void continueRequested();

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Stretch
    {
        SharedPack pack;
        int world = 0; ///< From 1, or 0 for a pack that stands alone.
        int first = 1; ///< The number of its first level.
        int count = 0;
    };

    QWidget *makeCard();
    void colorFocusRings();
    const Stretch &stretch() const { return m_stretches.at(m_shown); }
    int chosenNumber() const;
    bool isChosenUnderWay() const;

    /// `stop` is clamped to those that it has.
    void showStretch(int index, int stop);
    void turnTo(int index);
    void showStops();
    void showChosenLevel();
    void play();

    Session &m_session;
    Profile &m_profile;
    std::vector<Stretch> m_stretches;
    int m_shown = 0;
    bool m_isPlaying = false; ///< The page was left for a level, and follows the player on return.

    LevelTrail *m_trail;
    QSlider *m_slider;
    StarCount *m_stars;
    Label *m_wins;
    Button *m_earlier;
    Button *m_later;
    PictureBox *m_picture;
    Label *m_name;
    Label *m_about;
    Label *m_figures;
    Button *m_play;
    QPointer<Finale> m_finale;
};

} // namespace qsnake
