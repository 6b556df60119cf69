#pragma once

#include "core/editing/things.h"
#include "ui/editor/level_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace qsnake {

/// The properties of the start, food, portal or piece that is selected on its own.
class ThingBar : public QWidget
{
    Q_OBJECT

public:
    explicit ThingBar(LevelDocument &document, QWidget *parent = nullptr);

    static std::optional<Thing> selectedThing(const Canvas &canvas);

signals:
    void refused(const QString &reason);

private:
    void showThing();
    void offer(const std::vector<Material> &kinds);
    void applyFields();

    LevelDocument &m_document;
    QLabel *m_name;
    QComboBox *m_heading;
    QSpinBox *m_length;
    QPushButton *m_straighten;
    QComboBox *m_kind;
    QWidget *m_startFields;
    QWidget *m_kindField;
    std::vector<Material> m_kinds; ///< The rows of `m_kind`.
    bool m_showsGravity = false;
};

} // namespace qsnake
