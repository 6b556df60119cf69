#include "app/game_report.h"

#include "core/formats/report_json.h"
#include "core/game/ranking.h"
#include "core/text.h"

#include <QJsonDocument>

#include <cmath>
#include <numeric>

namespace qsnake {
namespace {

QString outcomeWord(Outcome outcome)
{
    const std::array words{Text::tr("playing"), Text::tr("won"), Text::tr("lost"),
                           Text::tr("draw")};
    return words.at(static_cast<std::size_t>(outcome));
}

QString crashWord(CrashCause cause)
{
    const std::array words{
        Text::tr("edge", "what a snake hit"),    Text::tr("wall", "what a snake hit"),
        Text::tr("self", "what a snake hit"),    Text::tr("snake", "what a snake hit"),
        Text::tr("head-on", "what a snake hit"), Text::tr("arrow", "what a snake hit"),
        Text::tr("hole", "what a snake hit"),    Text::tr("door", "what a snake hit"),
        Text::tr("crate", "what a snake hit"),   Text::tr("spike", "what a snake hit"),
        Text::tr("fall", "what a snake hit"),    Text::tr("endless fall", "what a snake hit")};
    static_assert(std::tuple_size_v<decltype(words)> == Keywords<CrashCause>::words.size());
    return words.at(static_cast<std::size_t>(cause));
}

} // namespace

QString gameReport(const Game &game, bool asJson)
{
    if (asJson)
        return QString::fromUtf8(QJsonDocument(gameStateJson(game)).toJson(QJsonDocument::Compact));

    const GameResult result = GameResult::of(game);
    QString outcome = outcomeWord(game.outcome());
    if (const std::optional<Crash> crash = playersCrash(game))
        outcome = Text::tr("%1 (%2)").arg(outcome, crashWord(crash->cause));
    return Text::tr("seed %1: %2, score %3, length %4, moves %5, time %6 ms")
        .arg(game.setup().seed)
        .arg(outcome)
        .arg(result.score)
        .arg(result.length)
        .arg(result.moves)
        .arg(game.lastMoveTime().count());
}

void SeriesSummary::add(const Game &game)
{
    ++m_outcomes.at(static_cast<std::size_t>(game.outcome()));
    if (game.outcome() != Outcome::Won)
        return;
    const int moves = GameResult::of(game).moves;
    const double deviation = moves - m_mean;
    m_mean += deviation / static_cast<double>(countOf(Outcome::Won));
    m_squaredDeviations += deviation * (moves - m_mean);
    m_least = std::min(m_least, moves);
    m_most = std::max(m_most, moves);
}

QString SeriesSummary::text() const
{
    const std::uint64_t wins = countOf(Outcome::Won);
    QString text = Text::tr("won %1 of %2, lost %3, drawn %4, unfinished %5")
                       .arg(wins)
                       .arg(std::reduce(m_outcomes.begin(), m_outcomes.end()))
                       .arg(countOf(Outcome::Lost))
                       .arg(countOf(Outcome::Draw))
                       .arg(countOf(Outcome::Playing));
    if (wins == 0)
        return text;
    const double variance = wins > 1 ? m_squaredDeviations / static_cast<double>(wins - 1) : 0;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator); // as in the other figures
    return text + u'\n'
           + Text::tr("moves to win: mean %1, standard deviation %2, least %3, most %4")
                 .arg(locale.toString(m_mean, 'f', 1), locale.toString(std::sqrt(variance), 'f', 1))
                 .arg(m_least)
                 .arg(m_most);
}

std::uint64_t SeriesSummary::countOf(Outcome outcome) const
{
    return m_outcomes.at(static_cast<std::size_t>(outcome));
}

} // namespace qsnake
