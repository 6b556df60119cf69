#include "core/editing/edited_pack.h"

#include "core/formats/level_writer.h"
#include "core/text.h"

namespace qsnake {
namespace {

QByteArray markedAsDamaged(QByteArray text)
{
    // Comments may stand above the header.
    qsizetype lineStart = 0;
    while (QByteArrayView(text).sliced(lineStart).trimmed().startsWith(';'))
        lineStart = text.indexOf('\n', lineStart) + 1;
    //: This stands in a level's text. It must have no colon, or it would read as a key.
    const QString mark = Text::tr("This level came damaged. Delete this line once it is mended.");
    return text.insert(text.indexOf('\n', lineStart) + 1, mark.toUtf8() + '\n');
}

} // namespace

EditedLevel EditedLevel::of(Level level, bool isEdited)
{
    QByteArray text = writeLevel(level);
    return {std::move(text), std::make_shared<const Level>(std::move(level)), isEdited};
}

LevelReading EditedLevel::read() const
{
    return level ? LevelReading{*level, checkLevel(*level).problems} : readLevel(text, {});
}

EditedPack EditedPack::of(const LevelPack &pack)
{
    EditedPack edited{pack.name, pack.author, pack.comment, pack.notes, pack.unknownKeys};
    for (const PackLevel &level : pack.levels)
        edited.levels.push_back({level.fault ? markedAsDamaged(level.text) : level.text});
    return edited;
}

LevelPack EditedPack::toPack() const
{
    LevelPack pack{name, author, comment, notes, unknownKeys};
    for (const EditedLevel &level : levels)
        pack.levels.push_back({level.text});
    return pack;
}

std::optional<int> EditedPack::indexOf(const QByteArray &text, int likely) const
{
    if (likely >= 0 && likely < size() && levels[likely].text == text)
        return likely;
    const auto found = std::ranges::find(levels, text, &EditedLevel::text);
    return found == levels.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - levels.begin()));
}

Result<EditedPack> withLevelsInserted(EditedPack pack, int index,
                                      const std::vector<EditedLevel> &levels)
{
    if (pack.size() + std::ssize(levels) > limits::maxPackLevels)
        return Error{Text::tr("A pack has at most %L1 levels.").arg(limits::maxPackLevels)};
    pack.levels.insert(pack.levels.begin() + index, levels.begin(), levels.end());
    return pack;
}

EditedPack withLevelRemoved(EditedPack pack, int index)
{
    pack.levels.erase(pack.levels.begin() + index);
    return pack;
}

EditedPack withLevelMoved(EditedPack pack, int from, int to)
{
    const EditedLevel moved = pack.levels[from];
    pack.levels.erase(pack.levels.begin() + from);
    pack.levels.insert(pack.levels.begin() + to, moved);
    return pack;
}

} // namespace qsnake
