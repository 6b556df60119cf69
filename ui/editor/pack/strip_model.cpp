#include "ui/editor/pack/strip_model.h"

#include "core/ai/solver.h"
#include "core/model/intended_solution.h"
#include "core/model/play_check.h"
#include "core/text.h"
#include "ui/board/thumbnail.h"
#include "ui/common/plain_text.h"

namespace qsnake {

StripModel::StripModel(const LevelDocument &document, QObject *parent)
    : QAbstractListModel(parent)
    , m_document(document)
    , m_rows(document.pack().size())
{
    m_nextJob.setSingleShot(true);
    m_nextJob.callOnTimeout(this, &StripModel::startNextJob);
    connect(&document, &LevelDocument::packChanged, this, &StripModel::restart);
    connect(&document, &LevelDocument::levelSwitched, this, [this] { m_cardInView = {}; });
    connect(&document, &LevelDocument::changed, this, &StripModel::followEdit);
}

void StripModel::setLook(const Theme &theme, qreal pixelRatio)
{
    if (theme.id == m_theme.id && pixelRatio == m_pixelRatio)
        return;
    m_theme = theme;
    m_pixelRatio = pixelRatio;
    m_cards.clear();
    restart();
}

int StripModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant StripModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= m_document.pack().size())
        return {};
    const auto summary = [this, &index] {
        const Card card = cardAt(index.row());
        QStringList parts{tr("Level %L1").arg(index.row() + 1), card.name, card.finding};
        parts.removeAll(QString());
        return parts.join(u", "_s);
    };
    switch (role) {
    case Qt::DisplayRole:
        return cardAt(index.row()).name;
    case Qt::DecorationRole:
        return cardAt(index.row()).picture;
    case markRole:
        return QVariant::fromValue(cardAt(index.row()).mark);
    case Qt::AccessibleTextRole:
        return summary();
    case Qt::ToolTipRole:
        return literalToolTip(summary());
    default:
        return {};
    }
}

StripModel::Card StripModel::drawn(const EditedLevel &level, const Theme &theme, qreal pixelRatio)
{
    const LevelReading reading = level.read();
    Card card;
    if (reading.level) {
        card.name = excerpt(reading.level->name);
        card.picture = renderThumbnail(*reading.level, theme, pictureSize * pixelRatio);
        card.picture.setDevicePixelRatio(pixelRatio);
    }
    if (!reading.isPlayable())
        card.judge(Mark::Error, tr("has errors"));
    else if (!reading.problems.empty())
        card.judge(Mark::Warning, tr("has warnings"));
    else
        card.judge(Mark::Good, tr("no problems found"));
    card.awaitsSolver = reading.isPlayable() && isForSolver(*reading.level);
    return card;
}

StripModel::Card StripModel::solved(Card card, const EditedLevel &level, const QString &ownMoves,
                                    const QPromise<Card> &promise)
{
    static constexpr qint64 mostStates = 20'000; // other pictures wait meanwhile
    const SolverLimits budget{.bytes = 64U << 20U, .keepGoing = [&promise](qint64 states) {
                                  return states < mostStates && !promise.isCanceled();
                              }};
    const Result<GameSetup> setup = makeSetup({.level = *level.read().level});
    const Solution found =
        setup ? solve(Game(*setup), budget) : Solution{Solution::Result::Unsolvable};
    std::optional<IntendedSolution> own;
    if (setup && !ownMoves.isEmpty())
        own = IntendedSolution::triedOn(*setup, ownMoves);

    if (found.result == Solution::Result::Unsolvable)
        card.judge(Mark::Error, tr("has no solution"));
    else if (own && !own->wins())
        card.judge(Mark::Warning, tr("your solution no longer works"));
    else if (own && found.result == Solution::Result::Solved
             && std::ssize(found.moves) < own->length)
        card.judge(Mark::Warning, tr("has a shorter solution than yours"));
    else if (!own && found.result == Solution::Result::Unknown)
        card.judge(Mark::Unknown, tr("no quick solution found"));
    card.awaitsSolver = false;
    return card;
}

StripModel::Key StripModel::keyAt(int row) const
{
    return {m_document.pack().levels[row].text, m_document.solutionAt(row)};
}

StripModel::Card StripModel::cardAt(int row) const
{
    constexpr int mostWanted = 40; // rows that were asked for earlier have scrolled out of sight

    const Card *known = m_cards.object(keyAt(row));
    if (!known || known->awaitsSolver) {
        m_wantedRows.removeOne(row);
        m_wantedRows.append(row);
        if (m_wantedRows.size() > mostWanted)
            m_wantedRows.removeFirst();
        m_nextJob.start(0);
    }
    Card card = known ? *known : Card();
    if (card.awaitsSolver)
        card.judge(Mark::None, {});
    if (row != m_document.index())
        return card;
    if (known)
        m_cardInView = card;
    return m_cardInView;
}

/// All pictures come before any search for a solution.
void StripModel::startNextJob()
{

    while (!m_job.isRunning() && !m_wantedRows.isEmpty()) {
        const auto undrawn = std::ranges::find_if(
            m_wantedRows, [this](int row) { return !m_cards.contains(keyAt(row)); });
        const int row = undrawn == m_wantedRows.end() ? m_wantedRows.front() : *undrawn;
        m_wantedRows.removeOne(row);

        const EditedLevel &level = m_document.pack().levels[row];
        if (const Card *card = m_cards.object(keyAt(row)); !card) {
            startJob(row, [level, theme = m_theme, ratio = m_pixelRatio](QPromise<Card> &promise) {
                promise.addResult(drawn(level, theme, ratio));
            });
        } else if (card->awaitsSolver) {
            startJob(row, [level, before = *card,
                           own = m_document.solutionAt(row)](QPromise<Card> &promise) {
                promise.addResult(solved(before, level, own, promise));
            });
        } else { // another row has the same text
            emit dataChanged(index(row), index(row));
        }
    }
}

void StripModel::startJob(int row, std::function<void(QPromise<Card> &)> job)
{
    const auto keep = [this, row, key = keyAt(row)](const Card &card) {
        m_cards.insert(key, new Card(card));
        emit dataChanged(index(row), index(row));
    };
    m_job.watch(m_worker.run<Card>(std::move(job)), keep, [this] { startNextJob(); });
}

void StripModel::restart()
{
    beginResetModel();
    m_rows = m_document.pack().size();
    m_job.cancel();
    m_wantedRows.clear();
    endResetModel();
}

void StripModel::followEdit()
{
    const int row = m_document.index();
    if (const Key key = keyAt(row); std::exchange(m_keyInView, key) != key)
        emit dataChanged(index(row), index(row));
}

} // namespace qsnake
