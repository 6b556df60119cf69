#pragma once

#include "ui/editor/tools/tool_controller.h"

class QMenu;
class QToolBar;

namespace qsnake {

/// An action for each tool. Choosing the current one steps through its variants.
void addToolActions(ToolController &tools, QMenu &menu, QToolBar &bar);

/// The keys of the palette: for each family, for each colour, and to pick from the board.
void addPaletteActions(ToolController &tools, const LevelDocument &document, QMenu &menu);

/// An action for each symmetry, and in the menu one more that steps through them.
void addSymmetryActions(ToolController &tools, QMenu &menu, QToolBar &bar);

/// The options of the current tool, or else the properties of the selected thing. The
/// select tool's options are `selectionActions`.
void addToolOptions(ToolController &tools, LevelDocument &document,
                    const QList<QAction *> &selectionActions, QToolBar &bar);

} // namespace qsnake
