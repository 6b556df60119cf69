#pragma once

#include <QListView>

namespace qsnake {

/// Shows the rows of a LevelListModel as a grid of cards, each with a thumbnail and a name.
class LevelCards : public QListView
{
    Q_OBJECT

public:
    explicit LevelCards(QWidget *parent = nullptr);

    /// What it says while it has no card to show.
    void setEmptyText(const QString &text);

    /// Whether a card can be dragged to another place.
    void setReorderable(bool reorderable) { m_isReorderable = reorderable; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Both are rows.
    void dragged(int from, int to);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QSize sizeFor(int columns, int rows) const;

    QString m_emptyText;
    bool m_isReorderable = false;
    QPersistentModelIndex m_held;
    QPersistentModelIndex m_target; ///< The card whose place the held one would take.
};

} // namespace qsnake
