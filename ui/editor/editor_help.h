#pragma once

#include <QDialog>

class QMenuBar;

namespace qsnake {

class ToolController;
struct Level;

/// Lists the tools and every key that the level can use. It reads both from the editor, so it is
/// always up to date.
class EditorHelpDialog : public QDialog
{
    Q_OBJECT

public:
    EditorHelpDialog(const ToolController &tools, const Level &level, const QMenuBar &menus,
                     QWidget *parent);

private:
    static QWidget *toolsPage(const ToolController &tools, const Level &level);
    static QWidget *keysPage(const QMenuBar &menus);
};

} // namespace qsnake
