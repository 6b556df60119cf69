#pragma once

#include "ui/play/board_card.h"

#include <QTimer>
#include <QVariantAnimation>

namespace qsnake {

class Label;
class PlayPanel;

/// Floats over its parent with news, and fades once there has been time to read it. It
/// takes neither the keys nor any room. A click puts it away.
class NoticeCard : public BoardCard
{
    Q_OBJECT

public:
    explicit NoticeCard(QWidget *parent);

    /// For trouble, which it tells of only once.
    void tell(const QString &notice);
    /// For the answer to a command, which it gives each time, in place of any earlier answer.
    void mention(const QString &notice);

    /// Puts away any answer to a command, since the player has moved on.
    void dropAnswers();

    /// While it is held, notices wait, since the card could hide what counts in play. Trouble that
    /// it has only just shown comes back afterwards, but an answer would be stale by then.
    void setHeld(bool held);
    /// The panel that fills the parent, or null for any other page. The panel finds the card a
    /// place, and there it shows one notice at a time.
    void setBoard(const PlayPanel *board);
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    int wantedWidth() const override;

private:
    void showNotices();
    void place();
    void fade();
    void putAway();

    Label *m_text;
    const PlayPanel *m_board = nullptr;
    QStringList m_told;
    QStringList m_notices; ///< Those that are shown, or that wait.
    qsizetype m_shown = 0; ///< How many of them, from the first.
    QTimer m_readingTime;
    QVariantAnimation m_fading;
    bool m_held = false;
    bool m_reducedMotion = false;
};

} // namespace qsnake
