#pragma once

#include "ui/editor/level_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace qsnake {

/// Edits a level's name, author, comment, wrap, goal, seed and par. Typing in one field is one undo
/// step.
class PropertiesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PropertiesPanel(LevelDocument &document, QWidget *parent = nullptr);

signals:
    /// The designer has finished typing a name there.
    void authorTyped(const QString &author);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addTextField(const QString &label, const QString &stepName, QString Level::*text);
    void addCommentField();
    void addSceneryField();
    void addGoalFields();
    void addPuzzleField();
    void addSeedField();
    template <typename Value>
    void change(const QString &stepName, Value Level::*member, const Value &value);
    void showLevel();

    LevelDocument &m_document;
    QFormLayout *m_form;
    std::vector<std::pair<QLineEdit *, QString Level::*>> m_textFields;
    QPlainTextEdit *m_comment;
    QString m_shownComment; ///< Reading a long one back at each stroke would be slow.
    QComboBox *m_scenery;
    QComboBox *m_wrap;
    QSpinBox *m_goal;
    QComboBox *m_objective;
    QCheckBox *m_puzzle;
    QLineEdit *m_seed;
    QSpinBox *m_par;
};

} // namespace qsnake
