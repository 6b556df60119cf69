#include "ui/settings/look_page.h"

#include "core/model/match.h"
#include "core/text.h"
#include "ui/board/board_view.h"
#include "ui/common/plain_text.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>

namespace qsnake {
namespace {

/// A little of everything that a theme draws.
Level previewLevel()
{
    Level level{
        .wrap = Wrap::Horizontal,
        .scenery = QStringLiteral("meadow"),
        .starts = {{{5, 3}, Direction::Right, 5}},
        .foods = {{{8, 3}, FoodKind::Plain},
                  {{3, 5}, FoodKind::Speed},
                  {{6, 1}, FoodKind::Reverse}},
        .portals = {{{0, 6}, {9, 0}}},
        .map = Grid<Tile>({10, 7}),
    };
    for (const Cell cell : {Cell{1, 1}, {2, 1}, {3, 1}, {6, 5}, {7, 5}, {8, 5}, {8, 6}})
        level.map[cell] = Tile::Wall;
    return level;
}

QString themeName(const QString &id)
{
    if (id == presetTheme(Preset::Standard))
        return LookPage::tr("As the desktop");
    return loadTheme(id, {}).name;
}

void paintTick(QPixmap &swatch, const QColor &color)
{
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(swatch.width(), swatch.height());
    painter.setPen(QPen(color, 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0.25, 0.52}, {0.43, 0.7}, {0.75, 0.3}}));
}

} // namespace

LookPage::LookPage(SettingsDraft &draft)
{
    const QStringList ids = themeIds();
    auto *themes = new QListWidget;
    themes->setAccessibleName(tr("Theme"));
    for (const QString &id : ids)
        themes->addItem(themeName(id));
    themes->setSpacing(2);
    themes->setFixedWidth(themes->sizeHintForColumn(0) + 40);

    auto *preview = new BoardView;
    preview->setAccessibleName(tr("Preview of the theme"));
    preview->setFocusPolicy(Qt::NoFocus);
    preview->setMinimumSize(300, 210);
    preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    draft.follow(themes, [=](const Settings &settings) {
        themes->setCurrentRow(static_cast<int>(ids.indexOf(settings.theme)));
        preview->setTheme(settings.theme);
        preview->setSnakeColors(Match::colorsBeginningWith(settings.snakeColor));
        preview->setPicture(pictureOf(previewLevel(), preview->theme().snakeShape));
    });
    connect(themes, &QListWidget::currentRowChanged, &draft, [&draft, ids](int row) {
        draft.edit([&](Settings &settings) { settings.theme = ids.value(row, settings.theme); });
    });

    auto *layout = new QGridLayout(this);
    layout->addLayout(makeColorRow(draft), 1, 0, 1, 2);
    layout->addWidget(themes, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->addWidget(
        draft.checkBox(tr("Reduced &motion: no gliding and no animations"),
                       [](Settings &settings) -> bool & { return settings.reducedMotion; }),
        2, 0, 1, 2);
}

QLayout *LookPage::makeColorRow(SettingsDraft &draft)
{
    auto *row = new QHBoxLayout;
    auto *group = new QButtonGroup(this);
    row->addWidget(plainLabel(tr("Your snake:")));
    for (int color = 0; color < limits::maxStarts; ++color) {
        auto *button = new QToolButton;
        button->setCheckable(true);
        button->setIconSize({22, 22});
        button->setAccessibleName(tr("Colour %1").arg(color + 1));
        group->addButton(button, color);
        row->addWidget(button);
    }
    row->addStretch();
    draft.follow(group, [group](const Settings &settings) {
        const Theme theme = loadTheme(settings.theme, QApplication::palette());
        for (QAbstractButton *button : group->buttons()) {
            QPixmap swatch(button->iconSize());
            swatch.fill(theme.snakes.at(group->id(button)));
            if (group->id(button) == settings.snakeColor)
                paintTick(swatch, contrastingColor(theme.snakes.at(settings.snakeColor)));
            button->setIcon(swatch);
        }
        group->button(settings.snakeColor)->setChecked(true);
    });
    connect(group, &QButtonGroup::idToggled, &draft, [&draft, group] {
        draft.edit(
            [group](Settings &settings) { settings.snakeColor = std::max(group->checkedId(), 0); });
    });
    return row;
}

} // namespace qsnake
