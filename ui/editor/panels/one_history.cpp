#include "ui/editor/panels/one_history.h"

#include <QKeyEvent>
#include <QWidget>

namespace qsnake {
namespace {

class UndoKeyFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

void leaveUndoToTheLevel(QWidget &panel)
{
    auto *filter = new UndoKeyFilter(&panel);
    for (QWidget *field : panel.findChildren<QWidget *>())
        field->installEventFilter(filter);
}

} // namespace qsnake
