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

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QSize sizeFor(int columns, int rows) const;

    QString m_emptyText;
};

} // namespace qsnake
