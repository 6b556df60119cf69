#pragma once

#include "core/worker.h"
#include "ui/board/theme.h"
#include "ui/editor/level_document.h"
#include "ui/editor/verdict/marks.h"

#include <QAbstractListModel>
#include <QCache>
#include <QImage>
#include <QTimer>

namespace qsnake {

/// The document's levels, one a row. A level is read and drawn on another thread, and only once a
/// view has asked for it, so the size of the pack does not matter.
class StripModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int markRole = Qt::UserRole;
    static constexpr QSize pictureSize{104, 68};

    explicit StripModel(const LevelDocument &document, QObject *parent = nullptr);

    /// Each level is drawn in its own scenery, whichever the theme has.
    void setLook(const Theme &theme, qreal pixelRatio);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Card
    {
        QString name;
        QImage picture;
        Mark mark = Mark::None;
        QString finding; ///< What the mark means.
        bool awaitsSolver = false;

        void judge(Mark newMark, const QString &meaning)
        {
            mark = newMark;
            finding = meaning;
        }
    };

    /// All that a card depends on: its level's text, and the designer's own solution.
    using Key = std::pair<QByteArray, QString>;

    static Card drawn(const EditedLevel &level, const Theme &theme, qreal pixelRatio);
    static Card solved(Card card, const EditedLevel &level, const QString &ownMoves,
                       const QPromise<Card> &promise);

    Key keyAt(int row) const;
    /// Asks for what the card still lacks.
    Card cardAt(int row) const;
    void startNextJob();
    void startJob(int row, std::function<void(QPromise<Card> &)> job);
    void restart();
    void followEdit();

    const LevelDocument &m_document;
    int m_rows = 0;
    Theme m_theme;
    qreal m_pixelRatio = 1;
    QCache<Key, Card> m_cards{400};
    Key m_keyInView;

    // Asking for data changes these.
    mutable Card m_cardInView; ///< Stands in while an edit is being drawn.
    mutable QList<int> m_wantedRows;
    mutable QTimer m_nextJob;
    Worker m_worker;
    JobWatcher<Card> m_job;
};

} // namespace qsnake
