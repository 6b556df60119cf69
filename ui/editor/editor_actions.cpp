#include "ui/editor/editor_actions.h"

#include "core/text.h"
#include "ui/common/plain_text.h"

namespace qsnake {

QAction *addCommand(QMenu &menu, const ActionLook &look)
{
    QAction *action = menu.addAction(look.text);
    action->setShortcut(look.key);
    if (look.glyph)
        action->setIcon(editorIcon(*look.glyph));
    renameCommand(*action, look.text);
    return action;
}

void renameCommand(QAction &action, const QString &text)
{
    action.setText(text);
    action.setIconText(withoutMnemonic(text));
    if (!action.shortcut().isEmpty()) {
        action.setToolTip(Text::tr("%1 (%2)").arg(
            action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
    }
}

} // namespace qsnake
