#include "ui/play/result_text.h"

#include "core/game/ranking.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/common/game_words.h"

#include <QLocale>

#include <numeric>

namespace qsnake {

namespace {

void addScoreboard(ResultText &text, const Game &game, const GameStatus &status)
{
    const Match &match = status.plan.match;
    text.heading = {{}, Text::tr("Rounds"), Text::tr("Score")};
    std::vector<int> order(game.snakes().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&status](int snake) { return status.rounds.at(snake); });
    for (const int snake : order) {
        const int won = status.rounds.at(snake);
        text.rows.push_back(
            {snakeName(match, snake),
             match.roundsToWin > 0
                 ? QString(won, u'★') + QString(std::max(match.roundsToWin - won, 0), u'☆')
                 : QLocale().toString(won),
             QLocale().toString(game.snakes()[snake].score), roundWinner(game) == snake, snake});
    }
}

/// A win is compared with the level's best win, and any other game with its score table.
void addFigures(ResultText &text, const Game &game, const GameStatus &status)
{
    const bool won = game.outcome() == Outcome::Won;
    const GameResult own = GameResult::of(game);
    std::optional<GameResult> best = status.best;
    if (status.countsForStars && status.record && status.record->moves > 0)
        best = {.score = status.record->score,
                .time = status.record->time,
                .moves = status.record->moves};
    if (best)
        text.heading = {{}, Text::tr("This game"), Text::tr("Your best")};

    const bool counts = best && !status.practice;
    const bool wasRaced = counts && won && game.ending() != Ending::Time;
    const auto number = [](int value) { return QLocale().toString(value); };
    const GameResult other = best.value_or(GameResult());
    text.rows = {
        {Text::tr("Score"), number(own.score), best ? number(other.score) : QString(),
         counts && own.score > other.score},
        {Text::tr("Moves"), number(own.moves), other.moves > 0 ? number(other.moves) : QString(),
         wasRaced && own.moves < other.moves},
        {Text::tr("Time"), raceTimeText(own.time), best ? raceTimeText(other.time) : QString(),
         wasRaced && own.time < other.time},
    };
    if (game.rules().turnBased)
        text.rows = {ResultText::Row(text.rows.at(1))};
}

QString packEndingText(const GameStatus &status)
{
    const Tally tally = status.inPack.value_or(Tally());
    const QString name = excerpt(shownName(*status.plan.pack));
    if (hasErrors(status.plan.pack->problems))
        return Text::tr("The rest of this pack did not arrive. Ask for it again.");
    if (!status.inPack)
        return {};
    if (tally.won < tally.levels)
        return Text::tr("That was the last level of “%1”, with %Ln still to win.", nullptr,
                        tally.levels - tally.won)
            .arg(name);
    if (tally.stars == tally.starsToBeHad && tally.stars > 0)
        return Text::tr("Every star in “%1” is yours!").arg(name);
    return Text::tr("You have won all of “%1”!").arg(name)
           + (tally.starsToBeHad > 0 ? u'\n' + tallyText(tally) : QString());
}

QString remarkOn(const Game &game, const GameStatus &status, std::optional<int> stars)
{
    if (status.endsPack)
        return packEndingText(status);
    if (status.practice)
        return Text::tr("Just practice: nothing is earned.");
    if (stars && status.history.isHinted())
        return Text::tr("Solve it without a hint for more stars.");
    if (status.streak > 1)
        return Text::tr("%n day(s) in a row", nullptr, status.streak);
    if (stars && *stars < mostStars) {
        const int par = *status.plan.level.par;
        return Text::tr("Win in %Ln move(s) for the next star.", nullptr,
                        *stars == 1 ? movesForTwoStars(par) : par);
    }
    if (status.missesOutOnStars() && game.outcome() == Outcome::Won)
        return Text::tr("Stars need the standard rules.");
    return status.place == 0 ? Text::tr("Your best yet!") : QString();
}

} // namespace

ResultText resultTextFor(const Game &game, const GameStatus &status)
{
    const bool won = game.outcome() == Outcome::Won;
    ResultText text{.title = resultText(game, status),
                    .tone = won                               ? Caption::Tone::Good
                            : game.outcome() == Outcome::Lost ? Caption::Tone::Bad
                                                              : Caption::Tone::Neutral,
                    .nextStep = nextStepText(status.next, game.outcome()),
                    .offersRetry = status.next == GameStatus::Next::Level
                                   || status.next == GameStatus::Next::World};
    if (game.snakes().size() > 1) {
        addScoreboard(text, game, status);
        return text;
    }
    if (won && status.countsForStars)
        text.stars = status.history.isHinted()
                         ? 1
                         : starsFor(game.snakes().front().moves, *status.plan.level.par);
    if (status.inPack && status.inPack->won == status.inPack->levels) {
        text.title = !isBuiltIn(status.plan.path)             ? Text::tr("Pack complete!")
                     : status.next == GameStatus::Next::World ? Text::tr("World complete!")
                                                              : Text::tr("The end. Well played!");
    }
    if (status.plan.day.isValid() && !status.practice)
        text.shareText = dailyShareText(
            status.plan.day, {.won = won, .result = GameResult::of(game)}, status.streak);
    text.line = remarkOn(game, status, text.stars);
    addFigures(text, game, status);
    return text;
}

QString nextStepText(GameStatus::Next next, Outcome outcome)
{
    switch (next) {
    case GameStatus::Next::Level:
        return Text::tr("Next Level");
    case GameStatus::Next::World:
        return Text::tr("Next World");
    case GameStatus::Next::Round:
        return Text::tr("Next Round");
    case GameStatus::Next::Rematch:
        return Text::tr("Rematch");
    case GameStatus::Next::Again:
        break;
    }
    return outcome == Outcome::Won ? Text::tr("Play Again") : Text::tr("Try Again");
}

} // namespace qsnake
