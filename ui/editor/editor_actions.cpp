#include "ui/editor/editor_actions.h"

#include "core/text.h"
#include "ui/common/plain_text.h"

#include <QApplication>
#include <QIconEngine>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace qsnake {
namespace {

constexpr qreal glyphSide = 24;

/// The few strokes that glyphs are made of, in a square of `glyphSide`.
class GlyphPen
{
public:
    GlyphPen(QPainter &painter, const QColor &color)
        : m_painter(painter)
        , m_pen(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
    {
    }

    void line(const QList<QPointF> &points) { use(false).drawPolyline(QPolygonF(points)); }
    void outline(const QList<QPointF> &points) { use(false).drawPolygon(QPolygonF(points)); }
    void solid(const QList<QPointF> &points) { use(true).drawPolygon(QPolygonF(points)); }
    void box(const QRectF &rect) { use(false).drawRoundedRect(rect, 1.5, 1.5); }
    void ring(QPointF centre, qreal rx, qreal ry) { use(false).drawEllipse(centre, rx, ry); }
    void dot(QPointF centre, qreal radius) { use(true).drawEllipse(centre, radius, radius); }

    /// A point, and then two control points and an end for each bend.
    void curve(const QList<QPointF> &points, bool filled = false)
    {
        QPainterPath path(points.front());
        for (qsizetype index = 1; index + 2 < points.size(); index += 3)
            path.cubicTo(points[index], points[index + 1], points[index + 2]);
        use(filled).drawPath(path);
    }

    void mirror() { m_painter.setTransform(QTransform(-1, 0, 0, 1, glyphSide, 0), true); }
    void transpose() { m_painter.setTransform(QTransform(0, 1, 1, 0, 0, 0), true); }

private:
    QPainter &use(bool filled)
    {
        m_painter.setPen(m_pen);
        m_painter.setBrush(filled ? m_pen.brush() : Qt::NoBrush);
        return m_painter;
    }

    QPainter &m_painter;
    QPen m_pen;
};

void drawSelectGlyph(GlyphPen &pen)
{
    for (int half = 0; half < 2; ++half) {
        pen.line({{4, 7}, {4, 4}, {7, 4}});
        pen.line({{4, 17}, {4, 20}, {7, 20}});
        pen.line({{4, 10.7}, {4, 13.3}});
        pen.mirror();
    }
    pen.line({{10.7, 4}, {13.3, 4}});
    pen.line({{10.7, 20}, {13.3, 20}});
}

void drawSymmetryGlyph(GlyphPen &pen, Glyph glyph)
{
    const bool both = glyph == Glyph::MirrorBoth;
    pen.box({3, 3, 18, 18});
    if (glyph == Glyph::QuarterTurn) {
        for (const QPointF dot : {QPointF(10, 7), {17, 10}, {14, 17}, {7, 14}})
            pen.dot(dot, 1.1);
        return;
    }
    pen.dot({7.5, 7.5}, 1.1);
    if (both || glyph == Glyph::MirrorLeftRight) {
        pen.line({{12, 3}, {12, 21}});
        pen.dot({16.5, 7.5}, 1.1);
    }
    if (both || glyph == Glyph::MirrorTopBottom) {
        pen.line({{3, 12}, {21, 12}});
        pen.dot({7.5, 16.5}, 1.1);
    }
    if (both || glyph == Glyph::HalfTurn)
        pen.dot({16.5, 16.5}, 1.1);
    if (glyph == Glyph::HalfTurn)
        pen.curve({{12, 3}, {19, 12}, {5, 12}, {12, 21}});
}

void drawGlyph(GlyphPen &pen, Glyph glyph)
{
    switch (glyph) {
    case Glyph::Brush:
        pen.outline({{9.5, 12}, {19, 3}, {21, 5}, {12, 14.5}});
        pen.curve({{8, 14.5}, {4, 15}, {6, 19}, {3, 20.5}, {8, 21.5}, {12, 18}, {8, 14.5}}, true);
        break;
    case Glyph::Eraser:
        pen.outline({{14, 4}, {21, 11}, {12, 20}, {7.5, 20}, {3, 15}});
        pen.solid({{14, 4}, {21, 11}, {16, 16}, {9, 9}});
        pen.line({{12, 20}, {20, 20}});
        break;
    case Glyph::Line:
        pen.line({{5, 19}, {19, 5}});
        pen.dot({5, 19}, 1.3);
        pen.dot({19, 5}, 1.3);
        break;
    case Glyph::Rectangle:
        pen.box({3, 5, 18, 14});
        break;
    case Glyph::Ellipse:
        pen.ring({12, 12}, 9.5, 7.5);
        break;
    case Glyph::Text:
        pen.line({{5, 8}, {5, 4.5}, {19, 4.5}, {19, 8}});
        pen.line({{12, 4.5}, {12, 20}});
        pen.line({{9, 20}, {15, 20}});
        break;
    case Glyph::Trial:
        pen.line({{6, 21}, {6, 3}});
        pen.outline({{6, 4}, {20, 4}, {16.5, 8.5}, {20, 13}, {6, 13}});
        break;
    case Glyph::Harder:
        pen.outline({{3, 20}, {3, 15}, {9, 15}, {9, 10}, {15, 10}, {15, 4}, {21, 4}, {21, 20}});
        break;
    case Glyph::Fill:
        pen.line({{7, 2.5}, {17, 12}, {10, 19}, {3, 12}, {10, 5.5}});
        pen.solid({{3, 12}, {17, 12}, {10, 19}});
        pen.curve({{20, 16}, {16, 22}, {24, 22}, {20, 16}}, true);
        break;
    case Glyph::Select:
        drawSelectGlyph(pen);
        break;
    case Glyph::NoSymmetry:
    case Glyph::MirrorLeftRight:
    case Glyph::MirrorTopBottom:
    case Glyph::MirrorBoth:
    case Glyph::HalfTurn:
    case Glyph::QuarterTurn:
        drawSymmetryGlyph(pen, glyph);
        break;
    case Glyph::FlipTopBottom:
        pen.transpose();
        [[fallthrough]];
    case Glyph::FlipLeftRight:
        pen.solid({{9.5, 5}, {9.5, 19}, {3, 19}});
        pen.outline({{14.5, 5}, {14.5, 19}, {21, 19}});
        break;
    case Glyph::TurnLeft:
        pen.mirror();
        [[fallthrough]];
    case Glyph::TurnRight:
        pen.curve({{19, 16}, {15, 23}, {4, 21}, {4, 12}, {4, 4}, {15, 1}, {20, 9}});
        pen.line({{20, 4}, {20, 9}, {15, 9}});
        break;
    case Glyph::New:
        pen.outline({{5, 3}, {14, 3}, {19, 8}, {19, 21}, {5, 21}});
        pen.line({{14, 3}, {14, 8}, {19, 8}});
        break;
    case Glyph::Open:
        pen.line({{3, 19}, {3, 5}, {9, 5}, {11, 7.5}, {19, 7.5}, {19, 11}});
        pen.outline({{3, 19}, {6.5, 11}, {22, 11}, {18.5, 19}});
        break;
    case Glyph::Save:
        pen.outline({{4, 4}, {17, 4}, {20, 7}, {20, 20}, {4, 20}});
        pen.line({{8, 4}, {8, 9}, {14, 9}});
        pen.line({{8, 20}, {8, 13.5}, {16, 13.5}, {16, 20}});
        break;
    case Glyph::Redo:
        pen.mirror();
        [[fallthrough]];
    case Glyph::Undo:
        pen.line({{9, 4}, {4, 9}, {9, 14}});
        pen.line({{4, 9}, {14, 9}});
        pen.curve({{14, 9}, {22, 9}, {22, 20}, {12, 20}});
        break;
    case Glyph::Generate:
        pen.line({{9, 4}, {20, 4}, {20, 20}});
        pen.line({{4, 4}, {4, 20}, {15, 20}});
        pen.line({{4, 9.3}, {14.7, 9.3}});
        pen.line({{20, 14.7}, {9.3, 14.7}});
        break;
    case Glyph::Play:
        pen.solid({{7, 5}, {19, 12}, {7, 19}});
        break;
    }
}

class GlyphEngine : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {
    }

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QColor color = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / glyphSide, rect.height() / glyphSide);
        GlyphPen pen(*painter, color);
        drawGlyph(pen, m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty()) // a button that is squeezed flat
            return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph m_glyph;
};

class UndoKeyFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

QIcon editorIcon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

QAction *addCommand(QMenu &menu, const ActionLook &look)
{
    QAction *action = menu.addAction(look.text);
    action->setShortcut(look.key);
    if (look.glyph)
        action->setIcon(editorIcon(*look.glyph));
    renameCommand(*action, look.text);
    return action;
}

void renameCommand(QAction &action, const QString &text)
{
    action.setText(text);
    action.setIconText(withoutMnemonic(text));
    if (!action.shortcut().isEmpty()) {
        action.setToolTip(Text::tr("%1 (%2)").arg(
            action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
    }
}

void forwardUndoKeys(QWidget &panel)
{
    auto *filter = new UndoKeyFilter(&panel);
    for (QWidget *field : panel.findChildren<QWidget *>())
        field->installEventFilter(filter);
}

} // namespace qsnake
