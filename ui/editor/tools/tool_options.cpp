#include "ui/editor/tools/tool_options.h"

#include <QHBoxLayout>
#include <QLabel>

namespace qsnake {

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
