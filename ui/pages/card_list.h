#pragma once

#include "core/worker.h"
#include "ui/board/theme.h"

#include <QCache>
#include <QListView>

#include <unordered_map>

namespace qsnake {

/// A model's rows as a scrolling grid of cards, each with a picture, a name and a line. A picture
/// is drawn on another thread when its card first comes into sight, so the rows may be thousands.
class CardList : public QListView
{
    Q_OBJECT

public:
    /// Beside Qt::DisplayRole, which is the name.
    enum Role {
        LineRole = Qt::UserRole,
        StarsRole,      ///< How many are earned, if any.
        BadgeRole,      ///< A word in the picture's corner.
        IsBadRole,      ///< That word is bad news.
        IsPackRole,     ///< The picture lies on a pile.
        PictureKeyRole, ///< A string that changes whenever the picture would.
    };

    /// Runs on another thread, and fills a size in device pixels in one direction.
    using Drawing = std::function<QImage(const Theme &, QSize)>;

    /// `name` is for screen readers.
    CardList(const QString &name, std::function<Drawing(const QModelIndex &)> drawingOf,
             QWidget *parent = nullptr);

    void setTheme(const QString &id);
    /// What it says while it has no card.
    void setEmptyText(const QString &text);

    /// Null until it has been drawn, which this sets going.
    QImage pictureOf(const QModelIndex &index);

    QSize minimumSizeHint() const override;

signals:
    /// Enter or a double click, on the current card.
    void opened();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void loadLook();

    std::function<Drawing(const QModelIndex &)> m_drawingOf;
    QString m_emptyText;
    QString m_themeId;
    Theme m_theme;
    QSize m_pictureSize;
    QCache<QString, QImage> m_pictures;
    int m_lastRequest = 0;
    Worker m_painters;
    std::unordered_map<QString, JobWatcher<QImage>> m_jobs;
};

/// Lets the page or card behind it show through, and a finger scroll it.
void blendIntoPage(QAbstractScrollArea &area);

} // namespace qsnake
