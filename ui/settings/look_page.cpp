#include "ui/settings/look_page.h"

#include "core/model/match.h"
#include "core/model/progress_tracker.h"
#include "core/text.h"
#include "ui/board/board_view.h"
#include "ui/board/snake_portrait.h"
#include "ui/common/plain_text.h"
#include "ui/style/buttons.h"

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

/// A small level for the preview, with one of everything that a theme draws.
Level previewLevel()
{
    Level level{
        .wrap = Wrap::Horizontal,
        .scenery = QStringLiteral("meadow"),
        .starts = {{{5, 2}, Direction::Right, 5}},
        .foods = {{{8, 2}, FoodKind::Plain},
                  {{3, 4}, FoodKind::Speed},
                  {{6, 0}, FoodKind::Reverse}},
        .portals = {{{0, 4}, {10, 0}}},
        .map = Grid<Tile>({11, 5}),
    };
    for (const Cell cell : {Cell{1, 0}, {2, 0}, {3, 0}, {7, 4}, {8, 4}, {9, 4}, {9, 3}})
        level.map[cell] = Tile::Wall;
    return level;
}

QString themeName(const QString &id)
{
    if (id == presetTheme(Preset::Standard))
        return LookPage::tr("As the desktop");
    return loadTheme(id, {}).name;
}

QPixmap colorSwatch(const QColor &color, bool isChosen, QSize size, qreal pixelRatio)
{
    QPixmap swatch(size * pixelRatio);
    swatch.setDevicePixelRatio(pixelRatio);
    swatch.fill(color);
    if (isChosen) {
        QPainter painter(&swatch);
        painter.setPen(contrastingColor(color));
        paintButtonIcon(painter, ButtonIcon::Tick, QRect({}, size) - (QMargins() + 2));
    }
    return swatch;
}

/// A locked skin is disabled, and its snake sleeps.
QIcon skinIcon(const SnakeLook &look, QSize size, qreal pixelRatio)
{
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
        QPixmap picture(size * pixelRatio);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(mode == QIcon::Normal ? 1 : 0.5);
        paintSnake(painter, QRect({}, size), {{3, 0}, {2, 0}, {1, 0}, {0, 0}}, look,
                   mode == QIcon::Normal ? Mood::Calm : Mood::Asleep);
        painter.end();
        icon.addPixmap(picture, mode);
    }
    return icon;
}

} // namespace

LookPage::LookPage(SettingsDraft &draft, ProgressTracker *progress)
    : m_skins(new QButtonGroup(this))
    , m_stars(hintLabel())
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
    preview->setMinimumSize(300, 130);
    preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    draft.follow(themes, [=](const Settings &settings) {
        themes->setCurrentRow(static_cast<int>(ids.indexOf(settings.theme)));
        preview->setTheme(settings.theme);
        preview->setSnakeColors(Match::colorsBeginningWith(settings.snakeColor));
        preview->setSkin(settings.skin);
        preview->setPicture(pictureOf(previewLevel(), preview->theme().snakeShape));
    });
    connect(themes, &QListWidget::currentRowChanged, &draft, [&draft, ids](int row) {
        draft.edit([&](Settings &settings) { settings.theme = ids.value(row, settings.theme); });
    });

    auto *layout = new QGridLayout(this);
    layout->addWidget(themes, 0, 0);
    layout->addWidget(preview, 0, 1);
    layout->setRowStretch(0, 1);
    layout->addLayout(makeColorRow(draft), 1, 0, 1, 2);
    layout->addLayout(makeSkinGrid(draft), 2, 0, 1, 2);
    layout->addWidget(
        draft.checkBox(tr("Reduced &motion: no gliding and no animations"),
                       [](Settings &settings) -> bool & { return settings.reducedMotion; }),
        3, 0, 1, 2);
    layout->addWidget(
        draft.checkBox(tr("Light up Undo when a pu&zzle can no longer be won"),
                       [](Settings &settings) -> bool & { return settings.showsDeadEnds; }),
        4, 0, 1, 2);

    showStars(0);
    if (progress) {
        const auto count = [this, progress] {
            if (const std::optional<int> stars = progress->starsEarned())
                showStars(*stars);
        };
        connect(progress, &ProgressTracker::changed, this, count);
        count();
    }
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
            const int color = group->id(button);
            button->setIcon(colorSwatch(theme.snakes.at(color), color == settings.snakeColor,
                                        button->iconSize(), button->devicePixelRatioF()));
        }
        group->button(settings.snakeColor)->setChecked(true);
    });
    connect(group, &QButtonGroup::idToggled, &draft, [&draft, group] {
        draft.edit(
            [group](Settings &settings) { settings.snakeColor = std::max(group->checkedId(), 0); });
    });
    return row;
}

QLayout *LookPage::makeSkinGrid(SettingsDraft &draft)
{
    constexpr int columns = 5;
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    QPalette legible; // a price has to be read, though its button is disabled
    legible.setColor(QPalette::Disabled, QPalette::ButtonText,
                     legible.color(QPalette::Active, QPalette::ButtonText));
    for (const SkinInfo &skin : allSkins()) {
        const int index = static_cast<int>(skin.skin);
        auto *button = new QToolButton;
        button->setCheckable(true);
        button->setIconSize({88, 22});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setAccessibleName(skin.name());
        button->setPalette(legible);
        m_skins->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
    }
    m_stars->setAlignment(Qt::AlignCenter);
    m_stars->setWordWrap(true);
    grid->addWidget(m_stars, skinCount / columns, skinCount % columns);

    draft.follow(m_skins, [this](const Settings &settings) {
        // The classics wear no skins, so their colours would promise too much.
        const QColor color = loadTheme(presetTheme(Preset::Standard), QApplication::palette())
                                 .snakes.at(settings.snakeColor);
        for (QAbstractButton *button : m_skins->buttons())
            button->setIcon(skinIcon({color, static_cast<Skin>(m_skins->id(button))},
                                     button->iconSize(), devicePixelRatioF()));
        m_skins->button(static_cast<int>(settings.skin))->setChecked(true);
    });
    connect(m_skins, &QButtonGroup::idToggled, &draft, [this, &draft] {
        draft.edit([this](Settings &settings) {
            settings.skin = static_cast<Skin>(std::max(m_skins->checkedId(), 0));
        });
    });
    return grid;
}

void LookPage::showStars(int stars)
{
    m_stars->setText(tr("You have %1").arg(u"★\u00a0%L1"_s.arg(stars)));
    for (const SkinInfo &skin : allSkins()) {
        QAbstractButton *button = m_skins->button(static_cast<int>(skin.skin));
        const bool isLocked = stars < skin.stars;
        //: %1 is a skin, such as "Tiger".
        const QString price = tr("%1: earn %L2 stars in the campaign and the puzzles")
                                  .arg(skin.name())
                                  .arg(skin.stars);
        button->setEnabled(!isLocked);
        button->setText(isLocked ? u"★ %L1"_s.arg(skin.stars) : skin.name());
        button->setToolTip(isLocked ? price : QString());
        button->setAccessibleDescription(button->toolTip());
    }
}

} // namespace qsnake
