#pragma once

#include "core/editing/edited_pack.h"

#include <QDialog>

class QLineEdit;

namespace qsnake {

/// Asks for a pack's name, author and comment.
class PackDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PackDialog(EditedPack current, QWidget *parent = nullptr);

    EditedPack pack() const;

private:
    EditedPack m_current;
    QLineEdit *m_name;
    QLineEdit *m_author;
    QLineEdit *m_comment;
};

} // namespace qsnake
