#pragma once

#include "core/model/profile.h"
#include "core/puzzles/puzzle_generator.h"

namespace qsnake {

/// Generated puzzles. Each is made in the background when it is first wanted, and then kept as a
/// level file. A file that is lost or damaged is made again, and comes out the same.
class PuzzleStock : public QObject
{
    Q_OBJECT

public:
    struct Item
    {
        QString name; ///< Of its file, without the suffix.
        std::function<std::optional<Level>(const KeepGenerating &)> make;

        static Item ofDay(QDate day);
        static Item ofOrder(const PuzzleOrder &order);
    };

    /// The profile has to outlive it.
    explicit PuzzleStock(Profile &profile, QObject *parent = nullptr);

    /// Nothing until it has been made.
    std::optional<Level> find(const Item &item);
    std::optional<LevelRecord> recordOf(const Item &item);
    /// How far the making of a missing one has come.
    int percentOf(const Item &item) const;

    /// Makes those that are missing, in this order, and gives up any other.
    void prepare(const std::vector<Item> &items);
    void stop() { prepare({}); }
    bool isBusy() const { return m_job.isRunning(); }

    void discard(const Item &item);

signals:
    /// A percentage has risen, or a puzzle is made.
    void changed();

private:
    struct Step
    {
        int percent = 0;
        std::optional<Level> level;
    };

    QString pathOf(const Item &item) const;
    void takeStep(const Step &step);

    Profile &m_profile;
    QHash<QString, Level> m_levels; ///< By name. They stay even if their files cannot be written.
    std::vector<Item> m_missing;    ///< The first is being made.
    int m_percent = 0;
    Worker m_worker{1, Worker::Priority::Low};
    JobWatcher<Step> m_job;
};

} // namespace qsnake
