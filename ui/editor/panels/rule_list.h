#pragma once

#include "ui/editor/level_document.h"

#include <QWidget>

class QMenu;

namespace qsnake {

/// The rules that the level fixes, a row each, and a button that offers the others that its kind
/// can use.
class RuleList : public QWidget
{
    Q_OBJECT

public:
    explicit RuleList(LevelDocument &document, QWidget *parent = nullptr);

private:
    struct Row
    {
        const RuleInfo *rule;
        QWidget *widget;
        QWidget *field; ///< A spin box, or for a switch a check box.
    };

    Row createRow(const RuleInfo &rule);
    void offerRules(QMenu &menu);
    void fix(const RuleInfo &rule, std::optional<int> value);
    void showLevel();

    LevelDocument &m_document;
    std::vector<Row> m_rows;
};

} // namespace qsnake
