#include "ui/editor/panels/tool_bars.h"

#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/panels/thing_bar.h"
#include "ui/editor/tools/palette_bar.h"
#include "ui/editor/tools/thing_tools.h"

#include <QActionGroup>
#include <QLabel>
#include <QLayout>
#include <QStackedWidget>
#include <QToolBar>

namespace qsnake {
namespace {

/// Shows under gravity alone, where one player may have several snakes.
QLabel *moreSnakesTip(const LevelDocument &document)
{
    QLabel *tip = plainLabel();
    tip->setIndent(8);
    tip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto follow = [&document, tip] {
        tip->setText(hasGravity(document.level()) ? Text::tr("Shift+drag adds another snake.")
                                                  : QString());
    };
    QObject::connect(&document, &LevelDocument::changed, tip, follow);
    follow();
    return tip;
}

} // namespace

void addToolActions(ToolController &tools, QMenu &menu, QToolBar &bar)
{
    auto *group = new QActionGroup(&menu);
    for (Tool *tool : tools.tools()) {
        const Tool::Traits &traits = tool->traits();
        QAction *action = addCommand(menu, {traits.name, traits.key, traits.glyph}, &tools,
                                     [&tools, tool] { tools.stepTo(*tool); });
        action->setToolTip(action->toolTip() + u'\n' + traits.hint);
        action->setAutoRepeat(false);
        action->setCheckable(true);
        action->setChecked(&tools.shownTool() == tool);
        bar.addAction(group->addAction(action));
        QObject::connect(&tools, &ToolController::toolChanged, action, [&tools, tool, action] {
            action->setChecked(&tools.shownTool() == tool);
        });
    }
}

void addPaletteActions(ToolController &tools, const LevelDocument &document, QMenu &menu)
{
    const auto add = [&](Family family, const QString &name) {
        QAction *action = addCommand(menu, {name, keyOf(family)}, &tools,
                                     [&tools, family] { tools.stepTo(family); });
        action->setAutoRepeat(false);
        QObject::connect(&document, &LevelDocument::changed, action,
                         [&tools, family, action] { action->setVisible(tools.offers(family)); });
    };
    add(Family::Wall, Text::tr("W&all"));
    add(Family::Ground, Text::tr("Gro&und"));
    add(Family::Food, Text::tr("F&ood"));
    add(Family::Piece, Text::tr("Pie&ces"));
    add(Family::Start, Text::tr("S&tart", "the place where a snake begins"));
    add(Family::Portal, Text::tr("&Portal Pair"));
    QMenu &colours = *menu.addMenu(Text::tr("Colour"));
    for (const Colour colour : allColours) {
        addCommand(colours, {colourName(colour), keyOf(colour)}, &tools,
                   [&tools, colour] { tools.setColour(colour); });
    }
    addCommand(menu, {Text::tr("Pic&k from the Board"), Qt::Key_I}, &tools, &ToolController::pick);
}

void addSymmetryActions(ToolController &tools, QMenu &menu, QToolBar &bar)
{
    // In the order of the enum.
    const std::array<ActionLook, 6> looks{{
        {Text::tr("&No Symmetry"), {}, Glyph::NoSymmetry},
        {Text::tr("Mirror Left and Ri&ght"), {}, Glyph::MirrorLeftRight},
        {Text::tr("&Mirror Top and Bottom"), {}, Glyph::MirrorTopBottom},
        {Text::tr("Mirror Both &Ways"), {}, Glyph::MirrorBoth},
        {Text::tr("&Half-Turn Symmetry"), {}, Glyph::HalfTurn},
        {Text::tr("&Quarter-Turn Symmetry"), {}, Glyph::QuarterTurn},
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
    addCommand(menu, {Text::tr("Next S&ymmetry"), Qt::Key_M}, group, [group] {
        const QList<QAction *> actions = group->actions();
        actions[(actions.indexOf(group->checkedAction()) + 1) % actions.size()]->trigger();
    });
}

void addToolOptions(ToolController &tools, LevelDocument &document,
                    const QList<QAction *> &selectionActions, QToolBar &bar)
{
    auto *selectionBar = new QToolBar;
    selectionBar->setIconSize({20, 20});
    selectionBar->layout()->setContentsMargins({});
    selectionBar->addActions(selectionActions);

    // A stack is as high as its highest page, so the board stays put whichever is shown.
    auto *pages = new QStackedWidget;
    std::vector<Tool *> all = tools.tools();
    std::ranges::copy(tools.markerTools(), std::back_inserter(all));
    for (Tool *tool : all) {
        auto *page = new QWidget;
        auto *row = new QHBoxLayout(page);
        row->setContentsMargins({});
        QLabel *name = boldLabel(withoutMnemonic(tool->traits().name));
        name->setMargin(4);
        row->addWidget(name);
        if (QWidget *options = tool == &tools.selectTool() ? selectionBar : tool->createOptions())
            row->addWidget(options);
        if (qobject_cast<StartTool *>(tool))
            row->addWidget(moreSnakesTip(document), 1);
        row->addStretch();
        pages->addWidget(page);
    }
    auto *thingBar = new ThingBar(document);
    pages->addWidget(thingBar);
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pages->setFixedHeight(pages->sizeHint().height());
    forwardUndoKeys(*pages);
    bar.addWidget(pages);

    const auto showPage = [&tools, &document, pages, all] {
        const auto tool = std::ranges::find(all, &tools.tool());
        pages->setCurrentIndex(ThingBar::selectedThing(document.canvas())
                                   ? pages->count() - 1
                                   : static_cast<int>(tool - all.begin()));
    };
    QObject::connect(&tools, &ToolController::toolChanged, pages, showPage);
    QObject::connect(&document, &LevelDocument::changed, pages, showPage);
    QObject::connect(thingBar, &ThingBar::refused, &tools, &ToolController::refused);
}

} // namespace qsnake
