#pragma once

#include "ui/editor/level_document.h"

#include <QWidget>

namespace qsnake {

/// A row for each rule, which is the player's choice until it is ticked and so fixed by the level.
class RulesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPanel(LevelDocument &document, QWidget *parent = nullptr);

    /// No taller than the panels beside it, since it scrolls.
    QSize sizeHint() const override;

private:
    QWidget *makeNumberField(const RuleInfo &rule);
    QWidget *makeSwitchField(const RuleInfo &rule);
    void fix(const RuleInfo &rule, std::optional<int> value);
    /// Calls `show` with the level's value for the rule, now and after each change.
    void follow(const RuleInfo &rule, QWidget *field,
                const std::function<void(std::optional<int>)> &show);

    LevelDocument &m_document;
};

} // namespace qsnake
