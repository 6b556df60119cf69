#include "ui/editor/panels/scenery_box.h"

#include "core/board/level.h"
#include "core/editing/drawing_text.h"
#include "core/rules/presets.h"
#include "core/text.h"
#include "ui/board/board_painter.h"

#include <QEvent>

namespace qsnake {

SceneryBox::SceneryBox(QWidget *parent)
    : QComboBox(parent)
{
    setIconSize({48, 24});
    listSceneries();
}

void SceneryBox::showLevel(const Level &level)
{
    if (std::exchange(m_hasGravity, hasGravity(level)) != hasGravity(level))
        listSceneries();
    const QString id = sceneryOf(level);
    setCurrentIndex(id.isEmpty() ? 0 : findData(id));
}

void SceneryBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        drawPictures();
    QComboBox::changeEvent(event);
}

void SceneryBox::listSceneries()
{
    clear();
    if (!m_hasGravity)
        addItem(tr("Plain", "no scenery"));
    for (const QString &id : sceneryIds())
        addItem(sceneryName(id), id);
    setMaxVisibleItems(count());
    drawPictures();
}

void SceneryBox::drawPictures()
{
    const Theme theme = loadTheme(presetTheme(Preset::Standard), palette());
    Level sample = *readDrawing(m_hasGravity ? u"...f\n##.."_s : u"##.f\n#..."_s, 1);
    if (m_hasGravity)
        sample.rules.set(ruleFor(&Rules::gravity), 1);
    for (int index = 0; index < count(); ++index) {
        sample.scenery = itemData(index).toString();
        setItemIcon(index, QPixmap::fromImage(renderLevel(sample, theme, 24)));
    }
}

} // namespace qsnake
