#pragma once

#include "core/storage/settings.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"

#include <QPolygonF>

namespace qsnake {

class StopButton;
struct Theme;

/// What a map shows of one level.
struct TrailStop
{
    int number = 0;
    QString name;
    bool isBroken = false;
    bool isWon = false;
    std::optional<int> stars; ///< None where there are none to be had.
};

struct TrailLandscape
{
    QString scenery;
    int shape = 0;           ///< The same one always gives the same bends and the same land.
    bool isSideView = false; ///< The trail climbs over hills, as a snake under gravity would.

    friend bool operator==(const TrailLandscape &, const TrailLandscape &) = default;
};

/// A trail that winds from left to right through a scenery, with a button for each level. The
/// player's snake lies along it as far as the levels are won. Ids count the stops from 0.
class LevelTrail : public ChoiceGroup
{
    Q_OBJECT

public:
    static constexpr int mostStops = 12;

    explicit LevelTrail(QWidget *parent = nullptr);

    void setLandscape(const Settings &settings, const TrailLandscape &landscape);
    void setStops(const std::vector<TrailStop> &stops);
    /// How many stops are won, from the first and without a gap.
    int wonInRow() const { return m_wonInRow; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Works out the trail for the widget's size, and places the buttons along it.
    void arrange();
    int cellSize() const;
    void paintLandscape(QPainter &painter, QSize size) const;
    void paintTrail(QPainter &painter, const Theme &theme) const;
    void paintSnakeOnTrail(QPainter &painter, const Theme &theme) const;

    Settings m_settings;
    TrailLandscape m_landscape;
    int m_stopCount = 0;
    int m_wonInRow = 0;

    std::vector<StopButton *> m_buttons;
    QPolygonF m_trail;            ///< In short steps, from beyond one edge to beyond the other.
    std::vector<int> m_stopSteps; ///< Each stop's index in that.
    CachedPicture m_picture;
};

} // namespace qsnake
