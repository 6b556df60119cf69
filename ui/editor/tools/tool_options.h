#pragma once

#include <QWidget>

namespace qsnake {

/// Fields side by side, each after its label.
QWidget *labelledRow(std::initializer_list<std::pair<QString, QWidget *>> fields);

} // namespace qsnake
