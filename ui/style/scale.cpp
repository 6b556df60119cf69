#include "ui/style/scale.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPainter>

namespace qsnake {
namespace {

/// A layout's measures as they were designed. It is a child of that layout.
class DesignMeasures : public QObject
{
public:
    explicit DesignMeasures(QLayout &layout)
        : QObject(&layout)
        , m_layout(layout)
        , m_grid(qobject_cast<QGridLayout *>(&layout))
        , m_margins(layout.contentsMargins())
        , m_spacing(m_grid ? QSize(m_grid->horizontalSpacing(), m_grid->verticalSpacing())
                           : QSize(layout.spacing(), 0))
    {
    }

    static DesignMeasures *of(QLayout &layout)
    {
        for (QObject *child : layout.children()) {
            if (auto *known = dynamic_cast<DesignMeasures *>(child))
                return known;
        }
        return new DesignMeasures(layout);
    }

    void apply(double scale)
    {
        if (std::exchange(m_scale, scale) == scale)
            return;
        m_layout.setContentsMargins(m_margins * scale);
        const QSize spacing = m_spacing * scale;
        if (m_grid) {
            m_grid->setHorizontalSpacing(spacing.width());
            m_grid->setVerticalSpacing(spacing.height());
        } else {
            m_layout.setSpacing(spacing.width());
        }
    }

private:
    QLayout &m_layout;
    QGridLayout *m_grid;
    QMargins m_margins;
    QSize m_spacing;
    double m_scale = 1;
};

class ScaleFollower : public QObject
{
public:
    explicit ScaleFollower(QWidget &root)
        : QObject(&root)
        , m_root(root)
    {
        root.setFont(fontFor(root, TextStyle::Body));
        root.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // A layout request may be the first sign of new widgets.
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show
            || event->type() == QEvent::ParentChange || event->type() == QEvent::LayoutRequest)
            apply();
        return false;
    }

private:
    void apply()
    {
        const double scale = scaleOf(m_root);
        const bool hasChanged = std::exchange(m_scale, scale) != scale;
        // A layout without a spacing of its own takes its parent's, so all are measured first.
        QList<DesignMeasures *> layouts;
        for (QLayout *layout : m_root.findChildren<QLayout *>()) {
            if (layout->parentWidget() && layout->parentWidget()->window() == m_root.window())
                layouts.append(DesignMeasures::of(*layout));
        }
        for (DesignMeasures *measures : layouts)
            measures->apply(scale);
        if (!hasChanged)
            return;
        m_root.setFont(fontFor(m_root, TextStyle::Body));
        for (QWidget *widget : m_root.findChildren<QWidget *>()) {
            if (auto *label = qobject_cast<Label *>(widget))
                label->applyScale();
            widget->updateGeometry();
        }
    }

    QWidget &m_root;
    double m_scale = 0;
};

/// On Debian it is a package. The program for Windows has it inside.
bool findTypeface()
{
    for (const QFileInfo &file : QDir(QStringLiteral(":/fonts")).entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    return QFontDatabase::hasFamily(QStringLiteral("Quicksand"));
}

} // namespace

double scaleOf(const QWidget &widget)
{
    // In steps, and more slowly than the window, so that a large one also has more room.
    const QSize size = widget.window()->size();
    const double growth = std::min(size.width() / 640.0, size.height() / 480.0) - 1;
    return 1 + std::max(0.0, std::floor(growth * 0.75 * 16) / 16);
}

int scaled(const QWidget &widget, double designPixels)
{
    return qRound(designPixels * scaleOf(widget));
}

void followScale(QWidget &root)
{
    new ScaleFollower(root);
}

QFont gameFont(int pixelSize, bool isBold)
{
    // Naming a second family as a stand-in would make Qt sort all fonts before the first text.
    static const bool isInstalled = findTypeface();
    QFont font;
    // Its regular weight is too thin for a screen, and its medium one is a family of its own.
    font.setFamily(!isInstalled ? QApplication::font().family()
                   : isBold     ? QStringLiteral("Quicksand")
                                : QStringLiteral("Quicksand Medium"));
    font.setBold(isBold);
    font.setPixelSize(std::max(1, pixelSize));
    return font;
}

QFont fontFor(const QWidget &widget, TextStyle style)
{
    constexpr std::array sizes{12, 14, 15, 18, 22, 48, 38};
    return gameFont(scaled(widget, sizes.at(static_cast<std::size_t>(style))),
                    style >= TextStyle::Strong);
}

QFont fittedFont(QFont font, const QString &text, double width)
{
    constexpr int smallest = 9;
    while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(text) > width)
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

void drawFitted(QPainter &painter, const QRectF &room, Qt::Alignment side, const QFont &font,
                const QString &text)
{
    painter.setFont(fittedFont(font, text, room.width()));
    painter.drawText(
        room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(room.width()) + 1));
}

Label::Label(const QString &text, TextStyle style, QWidget *parent)
    : QLabel(parent)
    , m_style(style)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setForegroundRole(style == TextStyle::Small ? QPalette::PlaceholderText : QPalette::WindowText);
    applyScale();
}

void Label::setElided(bool isElided)
{
    m_isElided = isElided;
    updateGeometry();
}

void Label::applyScale()
{
    setFont(fontFor(*this, m_style));
}

QSize Label::minimumSizeHint() const
{
    return m_isElided ? QSize(0, fontMetrics().height()) : QLabel::minimumSizeHint();
}

void Label::showEvent(QShowEvent * /*event*/)
{
    applyScale();
}

void Label::paintEvent(QPaintEvent *event)
{
    if (!m_isElided || fontMetrics().horizontalAdvance(text()) <= contentsRect().width()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter(this).drawText(
        contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
        fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace qsnake
