#pragma once

#include <QWidget>

class QLabel;

namespace qsnake {

/// Tells of trouble without taking the keys or stopping the game. It says each thing once.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent = nullptr);

    void tell(const QString &notice);

private:
    QLabel *m_text;
    QStringList m_told;
};

} // namespace qsnake
