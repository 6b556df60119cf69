#pragma once

#include "core/board/level.h"
#include "ui/board/board_picture.h"

#include <QWidget>

class QComboBox;

namespace qsnake {

// Lists in the order of their enum, or for food of mealKinds().
QComboBox *headingBox();
QComboBox *foodKindBox();
QComboBox *pieceKindBox();
QComboBox *colourBox();

void addPaletteItem(QComboBox &box, const Decor &decor, const QString &name, const QString &help);

/// Fields side by side, each after its label.
QWidget *labelledRow(std::initializer_list<std::pair<QString, QWidget *>> fields);

} // namespace qsnake
