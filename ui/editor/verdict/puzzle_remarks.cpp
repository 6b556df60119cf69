#include "ui/editor/verdict/puzzle_remarks.h"

#include "core/editing/materials.h"
#include "core/text.h"

namespace qsnake {
namespace {

bool hasShortcut(const PuzzleFacts &facts)
{
    return facts.intended && facts.shortest && facts.shortest < facts.intended->length;
}

std::vector<IdlePiece> idleIn(const PuzzleFacts &facts)
{
    return facts.explanation.value_or(Explanation()).idle.value_or(std::vector<IdlePiece>());
}

QString breakText(const IntendedSolution &intended)
{
    const auto made = static_cast<int>(intended.moves.size());
    if (intended.fate == IntendedSolution::Fate::FallsShort)
        return Text::tr("Your solution no longer reaches the goal.");
    return intended.fate == IntendedSolution::Fate::Loses
               ? Text::tr("Your solution now loses at move %1 of %2.")
                     .arg(made)
                     .arg(intended.length)
               : Text::tr("Your solution is now blocked at move %1 of %2.")
                     .arg(made + 1)
                     .arg(intended.length);
}

std::optional<Remark> remarkOnIntended(const PuzzleFacts &facts)
{
    if (facts.newWin) {
        return Remark{Text::tr("You won in %n move(s). Keep that as your solution, to be told when "
                               "a change breaks it.",
                               nullptr, *facts.newWin)};
    }
    if (!facts.intended)
        return std::nullopt;
    if (!facts.intended->wins())
        return Remark{breakText(*facts.intended), Mark::Breaks, facts.intended->cell};
    if (hasShortcut(facts)) {
        return Remark{Text::tr("Your solution takes %n move(s). Step through the shorter one to "
                               "see what it skips.",
                               nullptr, facts.intended->length),
                      Mark::Warning};
    }
    return Remark{facts.shortest ? Text::tr("Your solution works, and none is shorter.")
                                 : Text::tr("Your solution works."),
                  Mark::Good};
}

QString countAndGradeText(const Explanation &explanation)
{
    QStringList sentences;
    if (explanation.grade) {
        //: %1 is a word such as "Easy".
        sentences << Text::tr("Grade: %1.").arg(gradeName(*explanation.grade));
    }
    if (explanation.solutions >= Explanation::mostSolutions)
        sentences << Text::tr("It has a million shortest solutions or more.");
    else if (explanation.solutions)
        sentences << Text::tr("It has %Ln shortest solution(s).", nullptr, *explanation.solutions);
    if (!explanation.grade)
        sentences << Text::tr("It has too many positions to be graded.");
    return sentences.join(u' ');
}

} // namespace

Remark solvedHeadline(const PuzzleFacts &facts)
{
    const int moves = *facts.shortest;
    if (!facts.suggestions().empty())
        return {Text::tr("It takes %n move(s). Click a frame to add more.", nullptr, moves),
                Mark::Good};
    if (facts.intended && !facts.intended->wins())
        return {Text::tr("It can be solved in %n move(s), but not your way.", nullptr, moves),
                Mark::Warning};
    if (hasShortcut(facts))
        return {Text::tr("It can be solved in %n move(s), which beats your way.", nullptr, moves),
                Mark::Warning};
    return {Text::tr("It can be solved in %n move(s).", nullptr, moves), Mark::Good};
}

std::vector<Remark> remarksOnSuggestions(const PuzzleFacts &facts, bool gravity)
{
    if (facts.isSearching)
        return {{Text::tr("Trying every change of one cell…"), Mark::Harder}};
    if (!facts.harder)
        return {};
    if (!facts.shortest)
        return {{Text::tr("Only a puzzle that has been solved can be made harder."), Mark::Harder}};

    std::vector<Remark> remarks;
    for (const auto &[cell, tile, moves] : facts.suggestions()) {
        //: %1 is a kind of ground, such as "Wall", and %2 a cell, such as "3,4".
        QString text = Text::tr("%1 at %2 makes it %n move(s).", nullptr, moves)
                           .arg(gravity && tile == Tile::Floor ? Text::tr("Air") : nameOf(tile),
                                cellText(cell));
        if (std::ranges::count(facts.sparingIntended, cell) > 0)
            text += u' ' + Text::tr("Your solution still works.");
        remarks.push_back({text, Mark::Harder, cell});
    }
    if (remarks.empty())
        remarks.push_back(
            {Text::tr("No change of one cell was found that makes it longer."), Mark::Harder});
    if (facts.harder->undecided > 0)
        remarks.push_back({Text::tr("%Ln change(s) could not be tried to the end.", nullptr,
                                    facts.harder->undecided)});
    return remarks;
}

std::vector<Remark> remarksOnSolutions(const PuzzleFacts &facts)
{
    std::vector<Remark> remarks;
    if (std::optional<Remark> intended = remarkOnIntended(facts))
        remarks.push_back(*std::move(intended));
    if (facts.explanation)
        remarks.push_back({countAndGradeText(*facts.explanation)});
    if (const std::vector<IdlePiece> idle = idleIn(facts); !idle.empty()) {
        remarks.push_back(
            {Text::tr("%n thing(s) play(s) no part: the solution is as long without one.", nullptr,
                      static_cast<int>(idle.size())),
             Mark::Idle, idle.front().cells.front()});
    }
    return remarks;
}

std::vector<CellBadge> puzzleBadges(const PuzzleFacts &facts)
{
    std::vector<CellBadge> badges;
    for (const IdlePiece &piece : idleIn(facts)) {
        badges.push_back({piece.cells.front(), CellBadge::Kind::Idle});
        if (piece.kind == IdlePiece::Kind::Portal)
            badges.push_back({piece.cells.back(), CellBadge::Kind::Idle});
    }
    if (facts.intended && facts.intended->cell)
        badges.push_back({*facts.intended->cell, CellBadge::Kind::Breaks});
    for (const auto &[cell, tile, moves] : facts.suggestions())
        badges.push_back({cell, CellBadge::Kind::Harder, tile, moves - *facts.shortest});
    return badges;
}

} // namespace qsnake
