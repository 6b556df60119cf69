#include "ui/editor/pack/pack_dialog.h"

#include "ui/common/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace qsnake {

PackDialog::PackDialog(EditedPack current, QWidget *parent)
    : QDialog(parent)
    , m_current(std::move(current))
    , m_name(new QLineEdit(m_current.name))
    , m_author(new QLineEdit(m_current.author))
    , m_comment(new QLineEdit(m_current.comment))
{
    setWindowTitle(tr("About the Pack"));
    m_name->setMinimumWidth(40 * fontMetrics().averageCharWidth());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Author:"), m_author);
    form->addRow(tr("&Comment:"), m_comment);
    QLabel *hint = hintLabel(
        tr("Keep the name and the author, and a new version replaces your friends’ old one."));
    hint->setWordWrap(true);
    form->addRow(hint);
    form->addRow(buttons);

    const auto needName = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_name->text().trimmed().isEmpty());
    };
    needName();
    connect(m_name, &QLineEdit::textChanged, this, needName);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

EditedPack PackDialog::pack() const
{
    EditedPack described = m_current;
    described.name = m_name->text().trimmed();
    described.author = m_author->text().trimmed();
    described.comment = m_comment->text().trimmed();
    return described;
}

} // namespace qsnake
