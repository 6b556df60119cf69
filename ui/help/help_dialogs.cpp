#include "ui/help/help_dialogs.h"

#include "core/text.h"
#include "ui/board/food_art.h"
#include "ui/board/theme.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace qsnake {
namespace {

QLabel *boldLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

void addSection(QVBoxLayout &layout, const QString &heading, const QString &text)
{
    QLabel *paragraph = plainLabel(text);
    paragraph->setWordWrap(true);
    layout.addWidget(boldLabel(heading));
    layout.addWidget(paragraph);
    layout.addSpacing(8);
}

/// Those that can turn up in this game.
QLayout *foodTable(const GameSetup &game, const Theme &theme, qreal pixelRatio)
{
    auto *table = new QGridLayout;
    for (const FoodInfo &food : allFoods()) {
        const FoodKind kind = food.kind;
        if (!game.serves(kind))
            continue;
        const int row = static_cast<int>(kind);
        auto *picture = new QLabel;
        picture->setPixmap(foodPixmap(theme, kind, 32, pixelRatio));
        table->addWidget(picture, row, 0);
        table->addWidget(boldLabel(food.name()), row, 1);
        table->addWidget(plainLabel(food.help()), row, 2);
    }
    table->setColumnStretch(2, 1);
    return table;
}

} // namespace

HowToPlayDialog::HowToPlayDialog(const Settings &settings, const GameSetup &game, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));
    const auto pauseKey = [&settings](int index) {
        return keyName(settings.keys.keys.at(KeyBindings::firstPauseSlot + index));
    };

    auto *layout = new QVBoxLayout(this);
    addSection(*layout, tr("The aim"),
               tr("Eat and grow without hitting a wall or a snake. You win by reaching the level's "
                  "goal or, where it has none, by filling the board."));
    addSection(*layout, tr("The keys"),
               tr("Steer: %1. Two quick presses make a U-turn.\nStart and pause: %2, %3 or %4.")
                   .arg(soloSteeringNames(settings.keys), pauseKey(0), pauseKey(1), pauseKey(2)));
    addSection(*layout, tr("The board"),
               tr("A solid edge is deadly, and a dotted one leads to the far side. A portal leads "
                  "out of the other one with its letter, in the same direction."));
    QStringList rules;
    for (const RuleInfo &rule : allRules()) {
        if (const int value = rule.valueIn(game.rules); rule.since > 1 && value != rule.valueIn({}))
            rules.append(tr("%1: %2").arg(rule.label(), rule.help()));
    }
    if (!rules.isEmpty())
        addSection(*layout, tr("In this game"), rules.join(u'\n'));
    layout->addLayout(
        foodTable(game, loadTheme(settings.theme, QApplication::palette()), devicePixelRatioF()));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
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
