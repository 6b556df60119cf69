#pragma once

#include "core/worker.h"
#include "ui/board/theme.h"
#include "ui/editor/level_document.h"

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
    enum class State : std::uint8_t {
        Unread,
        Fine,
        HasWarnings,
        Undecided, ///< A puzzle that a short search has neither solved nor ruled out.
        Unsolvable,
        Broken,
    };

    static constexpr int stateRole = Qt::UserRole;
    static constexpr QSize pictureSize{104, 68};

    explicit StripModel(const LevelDocument &document, QObject *parent = nullptr);

    void setLook(const Theme &theme, qreal pixelRatio);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Card
    {
        QString name;
        QImage picture;
        State state = State::Unread;
        bool awaitsSolver = false;
    };

    static Card drawn(const EditedLevel &level, const Theme &theme, qreal pixelRatio);
    static Card solved(Card card, const EditedLevel &level, const QPromise<Card> &promise);
    static QString describe(State state);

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
    QCache<QByteArray, Card> m_cards{400}; ///< By the level's text.
    QByteArray m_textInView;
    // Asking for data changes these.
    mutable Card m_cardInView; ///< Stands in while an edit is being drawn.
    mutable QList<int> m_wantedRows;
    mutable QTimer m_nextJob;
    Worker m_worker;
    JobWatcher<Card> m_job;
};

} // namespace qsnake
