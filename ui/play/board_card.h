#pragma once

#include "ui/style/card.h"

#include <span>

namespace qsnake {

/// A card that lies over the board, where it hides the least.
class BoardCard : public Card
{
    Q_OBJECT

public:
    /// Something that should stay in sight.
    struct Sight
    {
        QRect place;
        int weight = 1; ///< Hiding it is as bad as hiding so many others.
    };

    using Card::Card;

    /// Puts the card where it hides the least of `area`, and of such places in the nearest to
    /// `wish`. It would rather move up or down than sideways.
    void placeIn(const QRect &area, std::span<const Sight> sights, QPoint wish);

    /// The size that it takes in an area so wide.
    QSize sizeWithin(int width);

protected:
    void paintEvent(QPaintEvent *event) override;

    virtual int wantedWidth() const = 0;
};

} // namespace qsnake
