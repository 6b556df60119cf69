#pragma once

#include "core/board/level.h"
#include "core/editing/cell_transform.h"
#include "core/result.h"

#include <memory>

namespace qsnake {

/// A level and the part of it that is selected.
///
/// A selection that was pasted or moved floats: when it moves on, what it covered comes back, and
/// so does whatever hung over the board's edge. The level always shows it put down.
class Canvas
{
public:
    Canvas() = default;
    explicit Canvas(Level level, const QRect &selection = {});

    /// The drawing floats over the level, with its top left on `corner`. A level with one start
    /// keeps one: starts in the drawing take its place.
    static Result<Canvas> pasted(const Level &level, const Level &drawing, Cell corner);

    const Level &level() const { return m_level; }
    /// Empty if nothing is selected. It may reach past the board.
    QRect selection() const { return m_selection; }

    /// The canvas after the selection is moved, flipped or turned. There has to be a selection.
    Result<Canvas> transformed(const CellTransform &transform) const;

private:
    struct Floating
    {
        Level ground;                 ///< As it was before anything floated.
        std::optional<Level> drawing; ///< If pasted. Otherwise `source` is lifted from the ground.
        QRect source;
    };

    static Result<Canvas> putDown(std::shared_ptr<const Floating> floating,
                                  const CellTransform &placement);

    Level m_level;
    QRect m_selection;
    std::shared_ptr<const Floating> m_floating;
    CellTransform m_placement;
};

} // namespace qsnake
