#include "ui/common/questions.h"

#include "core/text.h"
#include "ui/common/plain_text.h"

#include <QFileDialog>
#include <QPushButton>

namespace qsnake {

QMessageBox::ButtonRole ask(QWidget *parent, const QString &title, const QString &text,
                            std::initializer_list<Choice> choices)
{
    QMessageBox *box = plainMessageBox(parent, QMessageBox::Question, title, text);
    for (const auto &[label, role] : choices) {
        QPushButton *button = box->addButton(label, role);
        if (!box->defaultButton())
            box->setDefaultButton(button);
    }

    QMessageBox::ButtonRole answer = QMessageBox::RejectRole;
    QObject::connect(box, &QMessageBox::buttonClicked, box,
                     [box, &answer](QAbstractButton *button) { answer = box->buttonRole(button); });
    box->exec();
    return answer;
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                       const QString &filter, const QString &suffix)
{
    QString path = QFileDialog::getSaveFileName(parent, title, suggestion, filter);
    if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive))
        return path;

    path += suffix; // the dialog has not checked whether this name exists
    const bool isFree =
        !QFileInfo::exists(path)
        || ask(parent, title,
               Text::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
               {{Text::tr("Cancel"), QMessageBox::RejectRole},
                {Text::tr("&Replace"), QMessageBox::AcceptRole}})
               == QMessageBox::AcceptRole;
    return isFree ? path : QString();
}

} // namespace qsnake
