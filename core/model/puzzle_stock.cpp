#include "core/model/puzzle_stock.h"

#include "core/formats/fingerprint.h"
#include "core/formats/level_writer.h"
#include "core/puzzles/daily_puzzle.h"
#include "core/storage/files.h"
#include "core/storage/level_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {

PuzzleStock::Item PuzzleStock::Item::ofDay(QDate day)
{
    return {day.toString(Qt::ISODate), std::bind_front(dailyPuzzle, day)};
}

PuzzleStock::Item PuzzleStock::Item::ofOrder(const PuzzleOrder &order)
{
    return {u"%1-%2-%3"_s.arg(order.gravity ? u"gravity"_s : u"flat"_s, keyword(order.grade),
                              QString::number(order.seed)),
            std::bind_front(generatePuzzle, order)};
}

PuzzleStock::PuzzleStock(Profile &profile, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
{
}

std::optional<Level> PuzzleStock::find(const Item &item)
{
    if (const QString path = pathOf(item);
        !m_levels.contains(item.name) && QFileInfo(path).isFile()) {
        if (const Result<Level> stored = loadPlayableLevel(path); stored && stored->par)
            m_levels.insert(item.name, *stored);
    }
    return m_levels.contains(item.name) ? std::optional(m_levels[item.name]) : std::nullopt;
}

std::optional<LevelRecord> PuzzleStock::recordOf(const Item &item)
{
    const std::optional<Level> level = find(item);
    return level ? m_profile.progress().current().recordOf(levelKey(*level)) : std::nullopt;
}

int PuzzleStock::percentOf(const Item &item) const
{
    return isBusy() && m_missing.front().name == item.name ? m_percent : 0;
}

void PuzzleStock::prepare(const std::vector<Item> &items)
{
    std::vector<Item> missing = items;
    std::erase_if(missing, [this](const Item &item) { return find(item).has_value(); });
    const bool goesOn =
        isBusy() && !missing.empty() && missing.front().name == m_missing.front().name;
    m_missing = std::move(missing);
    if (goesOn)
        return;
    m_job.cancel();
    m_percent = 0;
    if (m_missing.empty())
        return;

    const auto make = [item = m_missing.front()](QPromise<Step> &promise) {
        int told = 0;
        std::optional<Level> level = item.make([&](int percent) {
            if (std::exchange(told, percent) != percent)
                promise.addResult(Step{percent});
            return !promise.isCanceled();
        });
        promise.addResult(Step{told, std::move(level)});
    };
    m_job.watch(m_worker.run<Step>(make), std::bind_front(&PuzzleStock::takeStep, this));
}

void PuzzleStock::discard(const Item &item)
{
    m_levels.remove(item.name);
    m_profile.disk().post([path = pathOf(item)](Notices & /*notices*/) { removeFile(path); });
}

QString PuzzleStock::pathOf(const Item &item) const
{
    return m_profile.folders().dataFolder + "/generated/"_L1 + item.name + ".snake"_L1;
}

void PuzzleStock::takeStep(const Step &step)
{
    m_percent = step.percent;
    if (step.level) {
        m_levels.insert(m_missing.front().name, *step.level);
        // If this fails, all that is lost is the time to make it again.
        m_profile.disk().post([path = pathOf(m_missing.front()),
                               bytes = writeLevel(*step.level)](Notices & /*notices*/) {
            std::ignore = saveFileWithFolder(path, bytes);
        });
        prepare(m_missing);
    }
    emit changed();
}

} // namespace qsnake
