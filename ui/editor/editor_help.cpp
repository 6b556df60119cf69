#include "ui/editor/editor_help.h"

#include "core/text.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/editor/tools/palette_bar.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace qsnake {
namespace {

void addKeysOf(const QMenu &menu, QTreeWidgetItem &section, const QString &prefix = {})
{
    for (const QAction *action : menu.actions()) {
        const QString name = prefix + withoutMnemonic(action->text());
        if (const QMenu *inner = QMenu::menuInAction(action))
            addKeysOf(*inner, section, name + QStringLiteral(" › "));
        else if (action->isVisible() && !action->shortcut().isEmpty())
            section.addChild(
                new QTreeWidgetItem({name, action->shortcut().toString(QKeySequence::NativeText)}));
    }
}

} // namespace

EditorHelpDialog::EditorHelpDialog(const ToolController &tools, const Level &level,
                                   const QMenuBar &menus, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Tools and Keys"));
    auto *pages = new QTabWidget;
    pages->addTab(new ScrollingPage(toolsPage(tools, level)), tr("Tools"));
    pages->addTab(keysPage(menus), tr("Keys"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(760, 600);
}

QWidget *EditorHelpDialog::toolsPage(const ToolController &tools, const Level &level)
{
    auto *page = new QWidget;
    auto *table = new QGridLayout(page);
    QLabel *opening = plainLabel(tr(
        "Choose what to put down in the palette, and how with a tool. Press F5 to play. Drag a "
        "start, a food, a portal or a piece to move it, and click it to change it. A key, pressed "
        "again, takes its next option."));
    opening->setWordWrap(true);
    table->addWidget(opening, 0, 0, 1, 4);
    const auto addRow = [table](const QPixmap &picture, const QString &name, Qt::Key key,
                                const QString &help) {
        const int row = table->rowCount();
        auto *icon = new QLabel;
        icon->setPixmap(picture);
        QLabel *hint = plainLabel(help);
        hint->setWordWrap(true);
        table->addWidget(icon, row, 0);
        table->addWidget(boldLabel(withoutMnemonic(name)), row, 1);
        table->addWidget(hintLabel(QKeySequence(key).toString(QKeySequence::NativeText)), row, 2);
        table->addWidget(hint, row, 3);
    };
    constexpr int side = 24;
    for (const Tool *tool : tools.tools()) {
        const Tool::Traits &traits = tool->traits();
        addRow(editorIcon(traits.glyph).pixmap(side), traits.name, traits.key, traits.hint);
    }
    const Theme theme = loadTheme(u"light"_s, {});
    for (QString last; const Material &material : allMaterials(tools.colour())) {
        const auto *marker = std::get_if<Marker>(&material);
        const QString name = shortNameOf(material);
        if (suits(material, level)
            && std::exchange(last, name) != name) { // one arrow stands for all
            addRow(
                materialPixmap(material, theme, side, page->devicePixelRatioF(), hasGravity(level)),
                name, keyOf(familyOf(material)),
                marker ? tools.markerTools().at(static_cast<std::size_t>(*marker))->traits().hint
                       : helpOf(material, hasGravity(level)));
        }
    }
    table->setHorizontalSpacing(12);
    table->setColumnStretch(3, 1);
    return page;
}

QWidget *EditorHelpDialog::keysPage(const QMenuBar &menus)
{
    auto *tree = new QTreeWidget;
    tree->setAccessibleName(tr("Keys"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto *board = new QTreeWidgetItem(tree, {tr("On the board")});
    for (const QStringList &row :
         {QStringList{tr("Move the cursor"), tr("Arrows, Home, End, Page Up, Page Down")},
          {tr("Use the tool"), tr("Space, or Shift with an arrow to drag")},
          {tr("Erase"), tr("Delete, or the right button")},
          {tr("Pick what is under the cursor"), tr("Alt+click, or I")},
          {tr("Zoom"), tr("Ctrl with the wheel")},
          {tr("Scroll"), tr("The wheel, the middle button, or the small map")}})
        board->addChild(new QTreeWidgetItem(row));
    for (const QAction *title : menus.actions())
        addKeysOf(*QMenu::menuInAction(title),
                  *new QTreeWidgetItem(tree, {withoutMnemonic(title->text())}));
    tree->expandAll();
    return tree;
}

} // namespace qsnake
