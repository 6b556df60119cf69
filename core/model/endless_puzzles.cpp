#include "core/model/endless_puzzles.h"

#include "core/text.h"

#include <QRandomGenerator>

namespace qsnake {

constexpr auto endlessGradeKey = "endless/grade"_L1;
constexpr auto endlessGravityKey = "endless/gravity"_L1;

EndlessPuzzles::EndlessPuzzles(Profile &profile, PuzzleStock &stock)
    : m_profile(profile)
    , m_stock(stock)
    , m_order{.grade = fromKeyword<PuzzleGrade>(profile.recallText(endlessGradeKey))
                           .value_or(PuzzleGrade::Easy),
              .gravity = profile.recall(endlessGravityKey).toBool()}
{
    recallPlace();
}

void EndlessPuzzles::refresh()
{
    while (m_stock.recordOf(PuzzleStock::Item::ofOrder(m_order))) {
        ++m_solved;
        moveOn();
    }
    PuzzleOrder next = m_order;
    ++next.seed;
    m_stock.prepare({PuzzleStock::Item::ofOrder(m_order), PuzzleStock::Item::ofOrder(next)});
}

void EndlessPuzzles::choose(PuzzleGrade grade, bool gravity)
{
    m_order.grade = grade;
    m_order.gravity = gravity;
    m_profile.remember({{endlessGradeKey, keyword(grade)}, {endlessGravityKey, gravity}});
    recallPlace();
    refresh();
}

void EndlessPuzzles::skip()
{
    moveOn();
    refresh();
}

QString EndlessPuzzles::keyOf(QLatin1StringView what) const
{
    return u"endless/%1-%2-%3"_s.arg(m_order.gravity ? "gravity"_L1 : "flat"_L1,
                                     keyword(m_order.grade), what);
}

void EndlessPuzzles::recallPlace()
{
    constexpr int mostSolved = 1'000'000'000;
    m_solved = std::clamp(m_profile.recallText(keyOf("solved"_L1)).toInt(), 0, mostSolved);
    bool isKnown = false;
    m_order.seed = m_profile.recallText(keyOf("seed"_L1)).toULongLong(&isKnown);
    if (!isKnown) {
        m_order.seed = QRandomGenerator::global()->generate();
        rememberPlace();
    }
}

void EndlessPuzzles::moveOn()
{
    m_stock.discard(PuzzleStock::Item::ofOrder(m_order));
    ++m_order.seed;
    rememberPlace();
}

void EndlessPuzzles::rememberPlace()
{
    m_profile.remember(
        {{keyOf("seed"_L1), QString::number(m_order.seed)}, {keyOf("solved"_L1), m_solved}});
}

} // namespace qsnake
