#include "ui/editor/tools/text_tool.h"

#include "ui/editor/tools/tool_options.h"

#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>

namespace qsnake {

TextTool::TextTool(QObject *parent)
    : WallTool({.name = tr("Te&xt"),
                .key = Qt::Key_T,
                .glyph = Glyph::Text,
                .hint = tr("Type a text above, then click the board. The right button carves it "
                           "out of a wall."),
                .canErase = true},
               parent)
{
}

QWidget *TextTool::createOptions()
{
    auto *text = new QLineEdit;
    text->setMaxLength(60);

    text->setMinimumWidth(24 * text->fontMetrics().averageCharWidth());
    auto *size = new QSpinBox;
    size->setRange(7, 128);
    size->setValue(11);
    const auto take = [this, text, size] { setText(text->text(), size->value()); };
    connect(text, &QLineEdit::textChanged, this, take);
    connect(size, &QSpinBox::valueChanged, this, take);
    // After the board has taken the keyboard, as it does with any new tool.
    const auto invite = [text] {
        if (text->text().isEmpty())
            text->setText(tr("HI", "a text to begin with"));
        text->setFocus();
        text->selectAll();
    };
    connect(this, &TextTool::textWanted, text, invite, Qt::QueuedConnection);
    return labelledRow({{tr("Sa&ys:", "the text tool's text"), text}, {tr("Si&ze:"), size}});
}

void TextTool::pickUp(const Level & /*level*/)
{
    if (m_letters.empty())
        emit textWanted();
}

Cells TextTool::shape(const Level & /*level*/, const Stroke &stroke) const
{
    Cells cells = m_letters;
    for (Cell &cell : cells)
        cell = {cell.x + stroke.last().x, cell.y + stroke.last().y};
    return cells;
}

void TextTool::setText(const QString &text, int size)
{
    QFont font;
    font.setPixelSize(size);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QRect bounds = QFontMetrics(font).tightBoundingRect(text).adjusted(-2, -2, 2, 2);
    QImage image(bounds.size().boundedTo({2 * limits::maxSide, 2 * limits::maxSide}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.drawText(-bounds.topLeft(), text);
    }
    m_letters.clear();
    for (const Cell cell : CellRange(image.size())) {
        if (qGray(image.pixel(cell.x, cell.y)) < 128)
            m_letters.push_back({cell.x - image.width() / 2, cell.y - image.height() / 2});
    }
    emit optionsChanged();
}

} // namespace qsnake
