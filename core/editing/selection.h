#pragma once

#include "core/editing/cell_transform.h"
#include "core/editing/resize.h"
#include "core/editing/shapes.h"
#include "core/result.h"

#include <memory>

namespace qsnake {

/// A copied part of a level, with what the letters on the clipboard cannot tell.
struct Clipping
{
    /// A portal's end that was cut without its partner. It stays in the level until it is pasted.
    struct LooseEnd
    {
        Cell inLevel;
        Cell inDrawing;
    };

    Level drawing;
    std::vector<LooseEnd> looseEnds;
    /// Whether its starts take the place of a level's only one. Those that were cut come back.
    bool replacesOnlyStart = true;
};

/// A level and the part of it that is selected.
///
/// A selection that was pasted or moved floats: when it moves on, what it covered comes back, and
/// so does whatever hung over the board's edge. Across an edge that wraps, it comes round. The
/// level always shows it put down, and its crates are always tidy: see tidyCrates().
class Canvas
{
public:
    Canvas() = default;
    explicit Canvas(Level level, const QRect &selection = {});

    /// The drawing floats over the level, with its top left on `corner`.
    static Result<Canvas> pasted(const Level &level, const Clipping &clipping, Cell corner);

    const Level &level() const { return m_level; }

    /// A selection that floats goes on floating.
    void setPar(std::optional<int> par);

    /// Empty if nothing is selected. It may reach past the board.
    QRect selection() const { return m_selection; }

    /// Where the selection lies on the board: in several parts, if it crosses an edge that wraps.
    std::vector<QRect> selectedParts() const;
    Cells selectedCells() const;
    bool selects(Cell cell) const;

    Clipping copied() const;
    /// The level without the selection, and the clipping that brings all of it back.
    std::pair<Level, Clipping> cut() const;

    /// What a floating selection covers, or has left outside the board.
    const std::optional<CutOff> &lost() const { return m_lost; }

    /// The canvas after the selection is moved, flipped or turned. There has to be a selection.
    /// A whole board that is turned changes its shape and its wrap.
    Result<Canvas> transformed(const CellTransform &transform) const;

private:
    struct Floating
    {
        Level ground;                     ///< As it was before anything floated.
        std::optional<Clipping> clipping; ///< If pasted. Otherwise `source` is lifted.
        QRect source;
    };

    static Result<Canvas> putDown(std::shared_ptr<const Floating> floating,
                                  const CellTransform &placement);

    Level m_level;
    QRect m_selection;
    std::shared_ptr<const Floating> m_floating;
    CellTransform m_placement;
    std::optional<CutOff> m_lost;
};

} // namespace qsnake
