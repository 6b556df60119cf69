#include "app/game_series.h"

#include "app/progress_line.h"
#include "core/text.h"
#include "core/worker.h"

#include <cstdio>
#include <future>
#include <queue>
#include <utility>

namespace qsnake {
namespace {

constexpr Millis progressInterval = 200ms;
/// Enough that one long game seldom leaves the other cores idle.
constexpr int gamesAheadPerCore = 8;

} // namespace

void playSeries(std::uint64_t count, const std::function<Game(std::uint64_t, SeriesState &)> &play,
                const std::function<bool(const Game &)> &report)
{
    using Clock = std::chrono::steady_clock;

    SeriesState state;
    const int cores = QThread::idealThreadCount();
    Worker worker(cores);
    std::queue<std::future<Game>> results; // QFuture cannot wait with a timeout
    ProgressLine progress;
    Clock::time_point progressDue = Clock::now() + progressInterval;

    for (std::uint64_t done = 0; done < count && !state.isCalledOff; ++done) {
        while (std::ssize(results) < gamesAheadPerCore * cores && done + results.size() < count) {
            const auto task = std::make_shared<std::packaged_task<Game()>>(
                [&play, &state, index = done + results.size()] { return play(index, state); });
            results.push(task->get_future());
            worker.post([task] { (*task)(); });
        }
        while (Clock::now() >= progressDue
               || results.front().wait_until(progressDue) == std::future_status::timeout) {
            progress.show(Text::tr("Games played: %1 of %2. Moves so far: %3")
                              .arg(done)
                              .arg(count)
                              .arg(state.moves.load()));
            progressDue = Clock::now() + progressInterval;
        }
        progress.clear();
        state.isCalledOff = !report(results.front().get());
        results.pop();
    }
}

} // namespace qsnake
