#pragma once

#include <QWidget>

class QLabel;

namespace qsnake {

/// Reports a problem without taking the focus or stopping the game. It shows each notice once.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent = nullptr);

    /// Returns false if it has been said before.
    bool tell(const QString &notice);

    /// While held it does not appear or grow, since that would move the board under the player.
    void setHeld(bool held);

private:
    QLabel *m_text;
    QStringList m_told;
    QStringList m_shown;
    QStringList m_waiting;
    bool m_held = false;
};

} // namespace qsnake
