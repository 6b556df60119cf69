#pragma once

#include "core/editing/things.h"
#include "ui/editor/level_document.h"

#include <QWidget>

class QComboBox;
class QLabel;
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
    void applyFields();

    LevelDocument &m_document;
    QLabel *m_name;
    QComboBox *m_heading;
    QSpinBox *m_length;
    QComboBox *m_foodKind;
    QComboBox *m_pieceKind;
    QComboBox *m_colour;
    std::array<QWidget *, std::variant_size_v<Thing>> m_rows; ///< One for each sort of thing.
};

} // namespace qsnake
