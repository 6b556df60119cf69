#pragma once

#include <QIcon>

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
    Start,
    Food,
    Portal,
    Piece,
    Ground,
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
};

/// A line drawing in the palette's text colour, sharp at any size.
QIcon editorIcon(Glyph glyph);

} // namespace qsnake
