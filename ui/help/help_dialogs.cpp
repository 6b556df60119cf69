#include "ui/help/help_dialogs.h"

#include "core/text.h"
#include "ui/board/legend.h"
#include "ui/board/theme.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace qsnake {
namespace {

void addSection(QVBoxLayout &layout, const QString &heading, const QString &text)
{
    QLabel *paragraph = plainLabel(text);
    paragraph->setWordWrap(true);
    layout.addWidget(boldLabel(heading));
    layout.addWidget(paragraph);
    layout.addSpacing(8);
}

QLayout *legendTable(const std::vector<LegendItem> &items, const Level &level, const Theme &theme,
                     qreal pixelRatio)
{
    auto *table = new QGridLayout;
    for (const LegendItem &item : items) {
        const int row = table->rowCount();
        auto *picture = new QLabel;
        picture->setPixmap(item.picture(theme, level, 28, pixelRatio));
        table->addWidget(picture, row, 0);
        table->addWidget(boldLabel(item.name), row, 1);
        QLabel *help = plainLabel(item.help);
        help->setWordWrap(true);
        table->addWidget(help, row, 2);
    }
    table->setRowStretch(table->rowCount(), 1);
    table->setColumnStretch(2, 1);
    return table;
}

/// Returns the page's inside, which scrolls.
QWidget *addHelpPage(QTabWidget &pages, const QString &title)
{
    auto *page = new QWidget;
    pages.addTab(new ScrollingPage(page), title);
    return page;
}

} // namespace

HowToPlayDialog::HowToPlayDialog(const Settings &settings, const GameSetup &game, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));

    auto *pages = new QTabWidget;
    auto *layout = new QVBoxLayout(addHelpPage(*pages, tr("This Game")));
    addSection(
        *layout, tr("The aim"),
        game.rules.gravity
            ? tr("Eat all the food, and then get every snake to the exit.")
            : tr("Eat and grow without hitting a wall or a snake. You win by reaching the level's "
                 "goal or, where it has none, by filling the board."));
    const KeyMap keys(settings.keys, game.players, game.rules.turnBased);
    addSection(*layout, tr("The keys"),
               game.rules.turnBased
                   ? tr("Move: %1.\nZ undoes, Y redoes, and R restarts.").arg(keys.steeringNames())
                   : tr("Steer: %1. Two quick presses make a U-turn.\nStart and pause: %2.")
                         .arg(keys.steeringNames(), keys.pauseNames()));
    addSection(
        *layout, tr("Mouse, touch and gamepad"),
        game.rules.turnBased
            ? tr("Click a free cell to walk there, or swipe to step. On a gamepad, X undoes, "
                 "Y hints, A leads to the buttons and B goes back.")
            : tr("Swipe to turn, or tap on that side of the head. On a gamepad, A starts and "
                 "chooses, and B pauses and then goes back."));
    if (game.rules.gravity && game.snakeCount() > 1) {
        addSection(*layout, tr("Changing snake"),
                   tr("Press Tab, Shift+Tab, its number or a gamepad’s shoulder button, or click "
                      "it. That costs no move."));
    }
    addSection(
        *layout, tr("The board"),
        game.rules.gravity
            ? tr("Snakes and crates fall unless something holds them up: the ground, food, a key "
                 "or each other. A head pushes other snakes and crates. A portal takes a whole "
                 "body to the other one, if there is room for it there. After a fall onto spikes "
                 "or off the board, just undo.")
            : tr("A solid edge is deadly, and a dotted one leads to the far side. A portal leads "
                 "out of the other one with its colour and swirl, in the same direction."));
    QStringList rules;
    for (const RuleInfo &rule : allRules()) {
        if (const int value = rule.valueIn(game.rules);
            rule.since > 1 && value != rule.valueIn({}) && !game.rules.gravity)
            rules.append(tr("%1: %2").arg(rule.label(), rule.help()));
    }
    if (!rules.isEmpty())
        addSection(*layout, tr("In this game"), rules.join(u'\n'));
    const Theme theme = loadTheme(settings.theme, QApplication::palette());
    std::vector<LegendItem> items = allLegendItems();
    addHelpPage(*pages, tr("All Foods and Pieces"))
        ->setLayout(legendTable(items, game.level, theme, devicePixelRatioF()));
    std::erase_if(items, [&game](const LegendItem &item) { return !item.isUsedBy(game); });
    layout->insertLayout(0, legendTable(items, game.level, theme, devicePixelRatioF()));
    layout->addStretch(1);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *whole = new QVBoxLayout(this);
    whole->addWidget(pages);
    whole->addWidget(buttons);
    resize(620, std::clamp(parent->height() - 40, 420, 620));
}

void showAbout(QWidget *parent)
{
    QMessageBox *box = plainMessageBox(
        parent, QMessageBox::NoIcon, Text::tr("About qsnake"),
        Text::tr("qsnake %1\n\nSnake for the desktop, with a level editor.\nRunning on Qt %2.")
            .arg(QApplication::applicationVersion(), QLatin1StringView(qVersion())));
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->open();
}

} // namespace qsnake
