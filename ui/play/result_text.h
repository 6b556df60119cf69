#pragma once

#include "ui/play/captions.h"

namespace qsnake {

/// What the card over the board says once a game is over.
struct ResultText
{
    struct Row
    {
        QString label;
        QString value;
        QString other;
        bool standsOut = false;   ///< It is a new best, or a winner's.
        std::optional<int> snake; ///< Whose colour it has.
    };

    QString title;
    Caption::Tone tone = Caption::Tone::Neutral;
    std::optional<int> stars;
    QString line;
    Row heading;
    std::vector<Row> rows;
    QString nextStep;
    bool offersRetry = false; ///< The next step is another level.
    QString shareText;        ///< To copy, after a daily challenge.
};

ResultText resultTextFor(const Game &game, const GameStatus &status);

/// For the button that plays on.
QString nextStepText(GameStatus::Next next, Outcome outcome);

} // namespace qsnake
