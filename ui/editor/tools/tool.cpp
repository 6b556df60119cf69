#include "ui/editor/tools/tool.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/piece_art.h"

#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace qsnake {
namespace {

constexpr int paletteIconSize = 20;

const Theme &paletteTheme()
{
    static const Theme theme = loadTheme(u"light"_s, {});
    return theme;
}

void addPicturedItem(QComboBox &box, const QPixmap &picture, const QString &name,
                     const QString &help)
{
    box.setIconSize({paletteIconSize, paletteIconSize});
    box.addItem(picture, name);
    box.setItemData(box.count() - 1, help, Qt::ToolTipRole);
}

} // namespace

void addPaletteItem(QComboBox &box, const Decor &decor, const QString &name, const QString &help)
{
    addPicturedItem(box,
                    decorPixmap(paletteTheme(), decor, paletteIconSize, qApp->devicePixelRatio()),
                    name, help);
}

QComboBox *headingBox()
{
    auto *box = new QComboBox;
    box->addItems({Text::tr("Up"), Text::tr("Right"), Text::tr("Down"), Text::tr("Left")});
    return box;
}

QComboBox *foodKindBox()
{
    auto *box = new QComboBox;
    for (const FoodKind kind : mealKinds()) {
        addPicturedItem(*box,
                        foodPixmap(paletteTheme(), kind, paletteIconSize, qApp->devicePixelRatio()),
                        infoOf(kind).name(), infoOf(kind).help());
    }
    return box;
}

QComboBox *pieceKindBox()
{
    auto *box = new QComboBox;
    for (const PieceInfo &piece : allPieces())
        addPaletteItem(*box, Decor::of(piece.kind), piece.name(), piece.help());
    return box;
}

QComboBox *colourBox()
{
    auto *box = new QComboBox;
    for (const Colour colour : allColours)
        addPaletteItem(*box, Decor::of(PieceKind::Door, colour), colourName(colour), {});
    return box;
}

QWidget *labelledRow(std::initializer_list<std::pair<QString, QWidget *>> fields)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const auto &[text, field] : fields) {
        auto *label = new QLabel(text);
        label->setBuddy(field);
        layout->addWidget(label);
        layout->addWidget(field);
    }
    return row;
}

} // namespace qsnake
