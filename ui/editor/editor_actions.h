#pragma once

#include <QAction>
#include <QIcon>
#include <QMenu>

#include <optional>

namespace qsnake {

enum class Glyph : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Text,
    Select,
    NoSymmetry,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorBoth,
    HalfTurn,
    QuarterTurn,
    FlipLeftRight,
    FlipTopBottom,
    TurnLeft,
    TurnRight,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Generate,
    Play,
    Trial,
    Harder,
};

/// A line drawing in the palette's text colour, sharp at any size.
QIcon editorIcon(Glyph glyph);

struct ActionLook
{
    QString text;
    QKeySequence key;
    std::optional<Glyph> glyph;
};

/// An action at the end of `menu`, with a tooltip that names its key.
QAction *addCommand(QMenu &menu, const ActionLook &look);

template <typename Receiver, typename Slot>
QAction *addCommand(QMenu &menu, const ActionLook &look, Receiver *receiver, Slot slot)
{
    QAction *action = addCommand(menu, look);
    QObject::connect(action, &QAction::triggered, receiver, slot);
    return action;
}

/// Changes the text, and the tooltip with it.
void renameCommand(QAction &action, const QString &text);

/// Makes the keys for Undo and Redo work on the level while a field of `panel` has the focus, and
/// not on that field's text. Call it once the fields exist.
void forwardUndoKeys(QWidget &panel);

} // namespace qsnake
