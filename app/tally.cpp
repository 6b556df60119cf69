#include "app/tally.h"

#include "core/text.h"

#include <cmath>
#include <numeric>

namespace qsnake {

void SeriesTally::add(const Game &game)
{
    ++m_outcomes.at(static_cast<std::size_t>(game.outcome()));
    if (game.outcome() != Outcome::Won)
        return;
    const int moves = game.snakes().front().moves;
    const double deviation = moves - m_mean;
    m_mean += deviation / static_cast<double>(countOf(Outcome::Won));
    m_squaredDeviations += deviation * (moves - m_mean);
    m_least = std::min(m_least, moves);
    m_most = std::max(m_most, moves);
}

QString SeriesTally::summary() const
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

std::uint64_t SeriesTally::countOf(Outcome outcome) const
{
    return m_outcomes.at(static_cast<std::size_t>(outcome));
}

} // namespace qsnake
