#include "ui/editor/tools/tool.h"

#include "core/text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace qsnake {

QComboBox *headingBox()
{
    auto *box = new QComboBox;
    box->addItems({Text::tr("Up"), Text::tr("Right"), Text::tr("Down"), Text::tr("Left")});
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
