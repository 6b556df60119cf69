#include "ui/editor/panels/tool_bars.h"

#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"

#include <QActionGroup>
#include <QLabel>
#include <QLayout>
#include <QToolBar>

namespace qsnake {

void addToolActions(ToolController &tools, QMenu &menu, QToolBar &bar)
{
    auto *group = new QActionGroup(&menu);
    for (Tool *tool : tools.tools()) {
        const Tool::Traits &traits = tool->traits();
        QAction *action =
            addCommand(menu, {traits.name, traits.key, traits.glyph}, &tools, [&tools, tool] {
                if (&tools.tool() == tool)
                    tool->nextVariant();
                tools.setTool(*tool);
            });
        action->setToolTip(action->toolTip() + u'\n' + traits.hint);
        action->setAutoRepeat(false);
        action->setCheckable(true);
        action->setChecked(&tools.tool() == tool);
        bar.addAction(group->addAction(action));
        QObject::connect(&tools, &ToolController::toolChanged, action,
                         [&tools, tool, action] { action->setChecked(&tools.tool() == tool); });
    }
}

void addSymmetryActions(ToolController &tools, QMenu &menu, QToolBar &bar)
{
    // In the order of the enum.
    const std::array<ActionLook, 5> looks{{
        {Text::tr("&No Symmetry"), {}, Glyph::NoSymmetry},
        {Text::tr("Mirror Left and Ri&ght"), {}, Glyph::MirrorLeftRight},
        {Text::tr("&Mirror Top and Bottom"), {}, Glyph::MirrorTopBottom},
        {Text::tr("Mirror Both &Ways"), {}, Glyph::MirrorBoth},
        {Text::tr("&Half-Turn Symmetry"), {}, Glyph::HalfTurn},
    }};

    QLabel *label = plainLabel(Text::tr("Symmetry:"));
    label->setMargin(4);
    bar.addWidget(label);

    auto *group = new QActionGroup(&menu);
    for (std::size_t index = 0; index < looks.size(); ++index) {
        const auto symmetry = static_cast<Symmetry>(index);
        QAction *action = addCommand(menu, looks.at(index), &tools,
                                     [&tools, symmetry] { tools.setSymmetry(symmetry); });
        action->setToolTip(Text::tr("%1 (M for the next)").arg(action->iconText()));
        action->setCheckable(true);
        action->setChecked(tools.symmetry() == symmetry);
        bar.addAction(group->addAction(action));
    }
    addCommand(menu, {Text::tr("Ne&xt Symmetry"), Qt::Key_M}, group, [group] {
        const QList<QAction *> actions = group->actions();
        actions[(actions.indexOf(group->checkedAction()) + 1) % actions.size()]->trigger();
    });
}

void addToolOptions(ToolController &tools, const QList<QAction *> &selectionActions, QToolBar &bar)
{
    auto *selectionBar = new QToolBar;
    selectionBar->setIconSize(bar.iconSize());
    selectionBar->layout()->setContentsMargins({});
    selectionBar->addActions(selectionActions);

    for (Tool *tool : tools.tools()) {
        QWidget *options = tool == &tools.selectTool() ? selectionBar : tool->createOptions();
        if (!options)
            continue;
        options->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QAction *slot = bar.addWidget(options);
        slot->setVisible(&tools.tool() == tool);
        QObject::connect(&tools, &ToolController::toolChanged, slot,
                         [&tools, tool, slot] { slot->setVisible(&tools.tool() == tool); });
    }
}

} // namespace qsnake
