#pragma once

#include "ui/board/theme.h"
#include "ui/play/board_card.h"
#include "ui/play/result_text.h"

#include <QTimer>

class QBoxLayout;
class QLabel;

namespace qsnake {

class ActionButton;
class Label;
class Standings;
class StarRow;

/// Lies over the board once a game is over. It leaves the keys with the board, so Space plays on.
class ResultCard : public BoardCard
{
    Q_OBJECT

public:
    explicit ResultCard(QWidget *parent);

    /// `others` get small buttons, two to a row, under the one for the next step.
    void showResult(const ResultText &text, const Theme &theme, const QList<QAction *> &others);

    /// It is hidden until the caller shows it, for a match.
    Standings &standings() const { return *m_standings; }

    /// Takes the stars away, and gives them back one by one.
    void countStarsUp();

signals:
    void nextStepChosen();
    void skinChosen(qsnake::Skin skin);

protected:
    int wantedWidth() const override;

private:
    QWidget *makeSkinRow();
    void showSkin(std::optional<Skin> skin, const Theme &theme);
    void showButtons(const QList<QAction *> &actions);

    Label *m_title;
    StarRow *m_stars;
    int m_starsEarned = 0;
    QTimer m_nextStar;
    Label *m_figure;
    Label *m_details;
    Label *m_remark;
    Standings *m_standings;

    std::optional<Skin> m_skin;
    QLabel *m_skinPicture;
    Label *m_skinName;
    ActionButton *m_wear;
    QWidget *m_skinRow;

    ActionButton *m_next;
    QAction *m_copy;
    QString m_shareText;
    QBoxLayout *m_buttons;
    QBoxLayout *m_lastButtonRow = nullptr;
    std::vector<ActionButton *> m_others;
};

} // namespace qsnake
