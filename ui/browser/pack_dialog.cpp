#include "ui/browser/pack_dialog.h"

#include "ui/common/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace qsnake {

PackDialog::PackDialog(const LevelPack &current, QWidget *parent)
    : QDialog(parent)
    , m_current(current)
    , m_name(new QLineEdit(m_current.name))
    , m_author(new QLineEdit(m_current.author))
    , m_comment(new QLineEdit(m_current.comment))
{
    const bool isNew = m_current.name.isEmpty();
    setWindowTitle(isNew ? tr("New Pack") : tr("About the Pack"));
    m_name->setMinimumWidth(40 * fontMetrics().averageCharWidth());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Author:"), m_author);
    form->addRow(tr("&Comment:"), m_comment);
    if (!isNew)
        form->addRow(hintLabel(tr("Stars go by the name, so a new name starts afresh.")));
    form->addRow(buttons);

    const auto needName = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_name->text().trimmed().isEmpty());
    };
    needName();
    connect(m_name, &QLineEdit::textChanged, this, needName);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

LevelPack PackDialog::pack() const
{
    LevelPack described = m_current;
    described.name = m_name->text().trimmed();
    described.author = m_author->text();
    described.comment = m_comment->text();
    return described;
}

} // namespace qsnake
