#pragma once

class QWidget;

namespace qsnake {

/// There is one history, the level's, so the fields that `panel` has now must not keep the keys of
/// Undo and Redo for their own text.
void leaveUndoToTheLevel(QWidget &panel);

} // namespace qsnake
