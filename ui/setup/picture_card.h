#pragma once

#include <QAbstractButton>
#include <QImage>

namespace qsnake {

/// A button with a picture, a name, and a line or two below. Its text is the name, and its
/// accessible description the line.
class PictureCard : public QAbstractButton
{
    Q_OBJECT

public:
    /// `lines` is the room for words below the name.
    PictureCard(const QString &name, QImage picture, int lines, QWidget *parent = nullptr);

    void setLine(const QString &line);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
    int m_lines;
};

} // namespace qsnake
