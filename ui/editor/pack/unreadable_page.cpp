#include "ui/editor/pack/unreadable_page.h"

#include "ui/common/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace qsnake {
namespace {

QString whyUnreadable(const Problems &problems)
{
    const Problem error = errorsAmong(problems).front();
    return literalMessage(
        error.line ? UnreadablePage::tr("Line %1: %2").arg(*error.line).arg(error.message)
                   : error.message);
}

} // namespace

UnreadablePage::UnreadablePage(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_reason(plainLabel())
{
    auto *column = new QVBoxLayout(this);
    column->addStretch();
    for (QLabel *label : {boldLabel(tr("This level cannot be read")), m_reason,
                          hintLabel(tr("It is saved as it is until you mend or remove it."))}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    auto *button = new QPushButton(tr("Mend Its Text…"));
    column->addWidget(button, 0, Qt::AlignCenter);
    column->addStretch();
    setFocusProxy(button);

    connect(button, &QPushButton::clicked, this, &UnreadablePage::mend);
    connect(&document, &LevelDocument::levelSwitched, this, [this, button] {
        m_reason->setText(m_document.isReadable() ? QString()
                                                  : whyUnreadable(m_document.report().problems));
        button->setAccessibleDescription(m_reason->text());
    });
}

void UnreadablePage::mend()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Mend the Level"));
    auto *text = new QPlainTextEdit;
    text->setAccessibleName(tr("The level’s text"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    QLabel *verdict = plainLabel();
    verdict->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(text);
    column->addWidget(verdict);
    column->addWidget(buttons);
    dialog.resize(520, 460);

    LevelReading reading;
    connect(text, &QPlainTextEdit::textChanged, &dialog, [&] {
        reading = readLevel(text->toPlainText().toUtf8(), {});
        verdict->setText(reading.level ? tr("It can be read now.")
                                       : whyUnreadable(reading.problems));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(reading.level.has_value());
    });
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    text->setPlainText(QString::fromUtf8(m_document.pack().levels[m_document.index()].text));
    const int line = errorsAmong(m_document.report().problems).front().line.value_or(1);
    for (int above = 1; above < line; ++above)
        text->moveCursor(QTextCursor::NextBlock);

    if (dialog.exec() != QDialog::Accepted || !reading.level)
        return;
    EditedPack pack = m_document.pack();
    pack.levels[m_document.index()] = EditedLevel::of(*reading.level);
    m_document.editPack(tr("Mend Level"), std::move(pack), m_document.index());
}

} // namespace qsnake
