#pragma once

#include "core/model/game_plan.h"
#include "core/storage/settings.h"
#include "ui/board/theme.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace qsnake {

/// Asks who is to play a match, where, and for how long.
class MatchDialog : public QDialog
{
    Q_OBJECT

public:
    /// `current` is offered beside the arenas.
    MatchDialog(const Match &last, const GamePlan &current, const Settings &settings,
                QWidget *parent = nullptr);

    Match match() const;
    GamePlan plan() const;

private:
    struct SnakeRow
    {
        QLineEdit *name;
        QComboBox *color;
        QLabel *keys;
    };

    QLayout *makeOptions(const Match &last, const Mode &mode);
    QLayout *makeSnakeRows(const Match &last, const Theme &theme);
    QLayout *makeArenas(const GamePlan &current, bool prefersCurrent, const Theme &theme);
    void keepColorsApart(int changed);
    void showChoice();

    Settings m_settings;
    std::vector<GamePlan> m_plans;
    std::vector<SnakeRow> m_snakeRows;
    std::array<int, limits::maxStarts> m_colors;
    QSpinBox *m_players;
    QSpinBox *m_rivals;
    QComboBox *m_strength;
    QComboBox *m_length;
    QComboBox *m_mode;
    QButtonGroup *m_arenas;
    QLabel *m_hint;
};

} // namespace qsnake
