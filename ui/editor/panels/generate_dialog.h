#pragma once

#include "core/editing/symmetry.h"
#include "ui/editor/panels/size_dialogs.h"

class QCheckBox;
class QComboBox;

namespace qsnake {

/// Makes a board to start from, and shows it before anything is replaced.
class GenerateDialog : public SizeDialog
{
    Q_OBJECT

public:
    GenerateDialog(Level current, QString themeId, Symmetry symmetry, QWidget *parent);

    /// The generated level, with the texts of the current one.
    Level level() const;

private:
    Level generated() const;
    void showLevel();

    Level m_current;
    QString m_themeId;
    Symmetry m_symmetry;
    QComboBox *m_layout;
    QSpinBox *m_seed;
    QCheckBox *m_setsGoal;
};

} // namespace qsnake
