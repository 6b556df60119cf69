#pragma once

#include <QList>
#include <QStringView>

#include <optional>

namespace qsnake {

struct FencedText
{
    QList<QStringView> lines; ///< Those outside the fences are empty, so all keep their numbers.
    int fenceLine = 0;        ///< Of the closing fence, or else the opening one. Counted from 1.
};

/// The first code block of a chat message, of which one fence may have been left behind. Gives
/// nothing without a fence, or if a map seems to go on after the block.
std::optional<FencedText> findFencedText(const QList<QStringView> &lines);

} // namespace qsnake
