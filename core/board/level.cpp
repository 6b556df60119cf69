#include "core/board/level.h"

#include "core/text.h"

#include <QDir>
#include <QHash>

namespace qsnake {

std::optional<Start> Start::bent(std::span<const Cell> cells)
{
    Start start{.head = cells.front(), .length = static_cast<int>(cells.size())};
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const auto step = std::ranges::find(allDirections, cells[index],
                                            std::bind_front(adjacent, cells[index - 1]));
        if (step == allDirections.end())
            return std::nullopt;
        start.path.push_back(*step);
    }
    if (!start.path.empty())
        start.heading = opposite(start.path.front());
    return start;
}

std::vector<Cell> cellsOf(const Start &start)
{
    std::vector<Cell> cells{start.head};
    for (const Direction step : start.path)
        cells.push_back(adjacent(cells.back(), step));
    return cells;
}

bool hasGravity(const Level &level)
{
    return !level.rules.isEmpty() && level.rules.valueOf(ruleFor(&Rules::gravity)) == 1;
}

std::vector<std::vector<Piece>> wholePiecesOf(const Level &level)
{
    std::vector<std::vector<Piece>> wholes;
    QHash<int, std::size_t> indexOfGroup;
    for (const Piece &piece : level.pieces) {
        const std::size_t index = indexOfGroup.value(piece.group, wholes.size());
        if (index == wholes.size())
            wholes.emplace_back();
        if (piece.group != 0)
            indexOfGroup.insert(piece.group, index);
        wholes[index].push_back(piece);
    }
    return wholes;
}

std::vector<std::vector<Cell>> cratesOf(const Level &level)
{
    std::vector<std::vector<Cell>> crates;
    for (const std::vector<Piece> &whole : wholePiecesOf(level)) {
        if (whole.front().kind == PieceKind::Crate)
            std::ranges::transform(whole, std::back_inserter(crates.emplace_back()), &Piece::cell);
    }
    return crates;
}

void tidyCrates(Level &level)
{
    const std::vector<std::vector<Piece>> wholes = wholePiecesOf(level);
    level.pieces.clear();
    int groups = 0;
    for (const std::vector<Piece> &whole : wholes) {
        const int group = whole.size() > 1 ? ++groups : 0;
        for (const Piece &piece : whole)
            level.pieces.push_back({piece.cell, piece.kind, piece.colour, group});
    }
}

bool hasPiecesOrNewGround(const Level &level)
{
    for (const Cell cell : level.map.cells()) {
        if (level.map[cell] != Tile::Floor && level.map[cell] != Tile::Wall)
            return true;
    }
    return !level.pieces.empty();
}

int boardVersion(const Level &level)
{
    int version = level.objective == Objective::Meals ? 1 : 2;
    for (const Cell cell : level.map.cells())
        version = std::max(version, infoOf(level.map[cell]).since);
    for (const Start &start : level.starts)
        version = std::max(version, start.path.empty() ? 1 : *versionOfKey(u"snake"_s));
    for (const Piece &piece : level.pieces)
        version = std::max(version, piece.group != 0 ? wideCratesSince : infoOf(piece.kind).since);
    for (const Food &food : level.foods)
        version = std::max(version, infoOf(food.kind).since);
    return version;
}

int formatVersion(const Level &level)
{
    int version = boardVersion(level);
    for (const auto &[key, isUsed] : {std::pair(u"rule"_s, !level.rules.isEmpty()),
                                      {u"seed"_s, level.seed.has_value()},
                                      {u"par"_s, level.par.has_value()},
                                      {u"scenery"_s, !level.scenery.isEmpty()},
                                      {u"hint"_s, !level.hint.trimmed().isEmpty()},
                                      {u"rivals"_s, level.rivals.has_value()}})
        version = std::max(version, isUsed ? *versionOfKey(key) : 1);
    for (const auto &[rule, value] : level.rules)
        version = std::max(version, rule->since);
    return version;
}

std::optional<int> versionOfKey(const QString &key)
{
    static const QHash<QString, int> versions{
        {u"name"_s, 1},    {u"author"_s, 1}, {u"comment"_s, 1}, {u"wrap"_s, 1},
        {u"goal"_s, 1},    {u"start"_s, 1},  {u"food"_s, 1},    {u"portal"_s, 1},
        {u"map"_s, 1},     {u"rule"_s, 2},   {u"seed"_s, 2},    {u"par"_s, 2},
        {u"scenery"_s, 2}, {u"snake"_s, 3},  {u"rivals"_s, 3},  {u"hint"_s, 3}};
    if (const std::optional<PieceKind> kind = fromKeyword<PieceKind>(key))
        return infoOf(*kind).since;
    const auto found = versions.find(key.toLower());
    return found == versions.end() ? std::nullopt : std::optional(*found);
}

bool isKeyIn(int version, const UnknownKey &unknown)
{
    return versionOfKey(unknown.key).value_or(version + 1) <= version;
}

const QStringList &sceneryIds()
{
    static const QStringList ids =
        QDir(QStringLiteral(":/sceneries")).entryList().replaceInStrings(u".json", u"");
    return ids;
}

QString sceneryIdOf(QStringView name)
{
    return name.toString().simplified().toLower();
}

} // namespace qsnake
