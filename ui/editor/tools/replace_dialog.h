#pragma once

#include "core/editing/materials.h"
#include "core/editing/selection.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace qsnake {

/// Lists materials with their pictures.
void fillMaterialBox(QComboBox &box, const std::vector<Material> &materials, bool gravity);

/// Asks which material is to become which, in the selection or else in the whole level.
class ReplaceDialog : public QDialog
{
    Q_OBJECT

public:
    /// A single selected cell counts as no selection, and names what is to be replaced.
    ReplaceDialog(const Canvas &canvas, const Material &chosen, QWidget *parent);

    Result<Level> level() const;

private:
    void showOutcome();

    Level m_level;
    Cells m_area;
    std::vector<Material> m_present;
    std::vector<Material> m_offered;
    QComboBox *m_from;
    QComboBox *m_to;
    QLabel *m_outcome;
    QPushButton *m_replace;
};

} // namespace qsnake
