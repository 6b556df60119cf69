#pragma once

#include "core/puzzles/harder_changes.h"
#include "ui/editor/level_document.h"
#include "ui/editor/tools/tool.h"

#include <map>

namespace qsnake {

/// Owns the tools and what is chosen in the palette, and turns presses and moves on cells into
/// strokes of the current one. Mouse and keyboard share one cursor.
class ToolController : public QObject
{
    Q_OBJECT

public:
    enum class Button : std::uint8_t { Draw, Erase };

    explicit ToolController(LevelDocument &document, QObject *parent = nullptr);

    /// Those that have a button.
    const std::vector<Tool *> &tools() const { return m_tools; }
    /// Those that stand in for the brush: for a start, and for a portal.
    std::array<Tool *, 2> markerTools() const { return {m_startTool, m_portalTool}; }
    Tool &tool() const { return *m_tool; }
    /// The one of tools() whose button is down.
    Tool &shownTool() const;
    Tool &selectTool() const { return *m_selectTool; }
    void setTool(Tool &tool);
    /// For a tool's key or button. The current one takes its next option, and the brush the wall.
    void stepTo(Tool &tool);

    /// Whether the level can use any of this family.
    bool offers(Family family) const;
    const Material &material() const { return m_material; }
    /// Changes to the brush unless the current tool is a good one for it. One that does not suit
    /// the level gives way to the next of its family.
    void choose(const Material &material);
    /// For a family's key: its last chosen material, or the next one if that is in use.
    void stepTo(Family family);
    /// Chooses what lies under the cursor.
    void pick();
    /// Of the pieces that have one.
    Colour colour() const { return m_colour; }
    void setColour(Colour colour);

    Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry);

    /// A press on one of their cells takes it, whatever the tool.
    void setSuggestions(const std::vector<HarderChange> &changes);

    /// It may be off the board.
    Cell cursor() const { return m_cursor; }
    bool showsCursor() const { return m_cursorShown; }
    void moveCursor(Cell cell);
    void hideCursor();
    void setShifted(bool shifted);

    void press(Button button);
    void release();
    /// A click from the keyboard. A tool that spans two cells takes two of them.
    void tap(Button button);
    /// Begins a drag with Shift and the arrows. Shift then has none of its other meanings.
    void beginKeyDrag();
    /// Drops the stroke, or else the selection.
    void cancel();

    /// What the stroke in progress does, or else what a press would.
    const Tool &toolAtCursor() const { return toolFor(m_stroke.value_or(newStroke(Button::Draw))); }
    /// How to use the tool, here and now.
    QString hint() const;
    bool isOverThing() const { return &toolAtCursor() == m_grabTool; }
    /// The stroke in progress, if there is one.
    const std::optional<Stroke> &stroke() const { return m_stroke; }
    /// The level as a click would leave it, if that would change it.
    const std::optional<Level> &preview() const { return m_preview; }

signals:
    void toolChanged();
    /// The material or the colour.
    void materialChanged();
    void symmetryChanged();
    void suggestionTaken();
    /// By cancel(), with no stroke to drop.
    void dismissed();
    /// The cursor, the stroke or the preview.
    void pointerChanged();
    /// An empty `reason` means that the stroke works again.
    void refused(const QString &reason);

private:
    void setMaterial(const Material &material);
    Material nextInFamily(const Material &material) const;
    Tool &toolToLay(const Material &material) const;
    Tool &toolFor(const Stroke &stroke) const;
    Stroke newStroke(Button button) const;
    void hold(const Stroke &stroke);
    void awaitOtherEnd();
    bool lacksOtherEnd() const;
    void showOutcome(const Stroke &stroke);
    void refresh();
    void onStrokeEnded();

    LevelDocument &m_document;
    Tool *m_brush;
    Tool *m_eraser;
    Tool *m_selectTool;
    Tool *m_grabTool;
    Tool *m_suggestionTool;
    Tool *m_startTool;
    Tool *m_portalTool;
    std::vector<Tool *> m_tools;
    Tool *m_tool;
    Material m_material = Tile::Wall;
    std::map<Family, Material> m_lastChosen{{Family::Ground, Tile::Bare}};
    Colour m_colour = Colour::Red;
    Symmetry m_symmetry = Symmetry::None;
    std::vector<HarderChange> m_suggestions;

    Cell m_cursor;
    bool m_cursorShown = false;
    bool m_shifted = false;
    bool m_wasRefused = false;
    std::optional<Cell> m_lastEnd;
    std::optional<Stroke> m_stroke;
    bool m_held = false; ///< Otherwise the stroke waits for its other end, and is only previewed.
    std::optional<Level> m_preview;
    /// The cursor is still on the head of a snake that was just drawn, which a preview would hide.
    bool m_restsOnDrawnSnake = false;
};

} // namespace qsnake
