#pragma once

#include "ui/editor/level_document.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace qsnake {

/// Edits all of a level but its board: its kind, its goal, its texts and its rules. It shows only
/// what the kind can use. Typing in one field is one undo step.
class LevelPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LevelPanel(LevelDocument &document, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    void focusRules();

signals:
    /// The designer has finished typing a name there.
    void authorTyped(const QString &author);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addKindButtons();
    void addRivalFields();
    void addParField();
    void addSeedField();
    void addTextFields();
    void addCommentField();
    void addSceneryField();
    void addWrapField();
    void addNotesField();
    void addHeading(const QString &text, QWidget *buddy = nullptr);
    QLineEdit *addTextField(const QString &label, const QString &stepName, QString Level::*text);

    /// Calls `show` now and after each change.
    void follow(const std::function<void(const Level &)> &show);
    void showRow(QWidget *field, bool isShown);
    template <typename Value>
    void change(const QString &stepName, Value Level::*member, const Value &value);

    LevelDocument &m_document;
    QFormLayout *m_form;
    QSpinBox *m_par = nullptr;
    QPlainTextEdit *m_comment = nullptr;
    QWidget *m_rules;
};

} // namespace qsnake
