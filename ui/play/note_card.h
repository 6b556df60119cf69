#pragma once

#include "ui/board/legend.h"
#include "ui/play/board_card.h"
#include "ui/play/captions.h"

namespace qsnake {

class ActionButton;
class Label;

/// A low card with a few words: before a game, in a pause, and under a level.
class NoteCard : public BoardCard
{
    Q_OBJECT

public:
    static constexpr int mostLegendItems = 3;

    explicit NoteCard(QWidget *parent);

    void showCaption(const Caption &caption);
    /// Under the caption. `level` gives the pieces their colours.
    void showLegend(std::span<const LegendItem> items, const Theme &theme, const Level &level);
    /// A button beside the words, or with null none. Without one, clicks go through to the board.
    void setAction(QAction *action, bool isRecommended);
    /// Makes it as wide as it may be, whatever it says.
    void setWide(bool isWide) { m_isWide = isWide; }

protected:
    int wantedWidth() const override;

private:
    struct LegendRow
    {
        QWidget *row;
        QLabel *picture;
        Label *words;
    };

    Label *m_headline;
    Label *m_rules;
    Label *m_detail;
    std::vector<LegendRow> m_legend;
    ActionButton *m_button;
    bool m_isWide = false;
};

} // namespace qsnake
