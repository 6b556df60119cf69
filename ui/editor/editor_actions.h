#pragma once

#include "ui/editor/editor_icons.h"

#include <QAction>
#include <QMenu>

#include <optional>

namespace qsnake {

struct ActionLook
{
    QString text;
    QKeySequence key;
    std::optional<Glyph> glyph;
};

/// An action at the end of `menu`, with a tooltip that names its key.
QAction *addCommand(QMenu &menu, const ActionLook &look);

template <typename Receiver, typename Slot>
QAction *addCommand(QMenu &menu, const ActionLook &look, Receiver *receiver, Slot slot)
{
    QAction *action = addCommand(menu, look);
    QObject::connect(action, &QAction::triggered, receiver, slot);
    return action;
}

/// Changes the text, and the tooltip with it.
void renameCommand(QAction &action, const QString &text);

} // namespace qsnake
