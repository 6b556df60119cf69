#pragma once

#include "core/formats/pack_text.h"

#include <QDialog>

class QLineEdit;

namespace qsnake {

/// Asks for a pack's name, author and comment.
class PackDialog : public QDialog
{
    Q_OBJECT

public:
    /// A pack without a name is a new one.
    explicit PackDialog(const LevelPack &current, QWidget *parent = nullptr);

    LevelPack pack() const;

private:
    LevelPack m_current;
    QLineEdit *m_name;
    QLineEdit *m_author;
    QLineEdit *m_comment;
};

} // namespace qsnake
