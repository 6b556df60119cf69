#pragma once

#include "core/board/level.h"
#include "core/editing/selection.h"
#include "core/editing/shapes.h"
#include "core/editing/things.h"
#include "ui/editor/editor_actions.h"

#include <QWidget>

class QComboBox;

namespace qsnake {

/// What the user did from pressing a button until now.
struct Stroke
{
    Cells points; ///< The pointer's path. Never empty; may skip cells or leave the board.
    bool erases = false;
    bool shifted = false;
    Symmetry symmetry = Symmetry::None;
    Material material = Tile::Wall;
    bool grabs = false;        ///< It began on a thing, which it moves whatever the tool.
    std::optional<Cell> joins; ///< A cell of the crate that it adds to, if not its first.
    /// It began on a cell that has this on offer, and only takes it.
    std::optional<Tile> suggested;

    Cell first() const { return points.front(); }
    Cell last() const { return points.back(); }
};

/// An edit's result as a tool gives it, with nothing selected.
inline Result<Canvas> onCanvas(Result<Level> level)
{
    if (!level)
        return level.error();
    return Canvas(std::move(*level));
}

/// Computes the canvas that a stroke would give, and changes nothing itself. The preview, the
/// stroke in progress and the undo step all come from apply().
class Tool : public QObject
{
    Q_OBJECT

public:
    struct Traits
    {
        QString name;
        Qt::Key key = Qt::Key_unknown;
        Glyph glyph = Glyph::Brush;
        QString hint;
        bool spans = false;         ///< It works between two cells, so a key press only begins it.
        bool needsBothEnds = false; ///< Even a click only begins it, and a second one ends it.
        bool joinsClicks = false;   ///< With Shift, a stroke begins where the last one ended.
        bool canErase = false;      ///< Otherwise the right button is the eraser's.
    };

    Tool(Traits traits, QObject *parent)
        : QObject(parent)
        , m_traits(std::move(traits))
    {
    }

    const Traits &traits() const { return m_traits; }

    virtual Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const = 0;
    virtual QString stepName(const Stroke &stroke) const = 0;

    /// Whether a press on this thing picks it up, rather than use the tool.
    virtual bool grabs(const Thing & /*thing*/, const Material & /*chosen*/,
                       const Level & /*level*/) const
    {
        return false;
    }
    /// A new widget for the tool's options, if it has any.
    virtual QWidget *createOptions() { return nullptr; }
    /// Called when it becomes the current tool.
    virtual void activate(const Level & /*level*/) {}
    /// Called when the current tool is chosen again, to step through its main option.
    virtual void nextVariant() {}

signals:
    void optionsChanged();
    /// Why an option cannot be used. An empty `reason` means that it can again.
    void refused(const QString &reason);

private:
    Traits m_traits;
};

/// Lists the directions in order.
QComboBox *headingBox();

/// Fields side by side, each after its label.
QWidget *labelledRow(std::initializer_list<std::pair<QString, QWidget *>> fields);

} // namespace qsnake
