#include "app/game_series.h"

#include "core/text.h"

#include <QThreadPool>

#include <cstdio>
#include <future>
#include <queue>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <QLocale>

#include <unistd.h>
#endif

namespace qsnake {
namespace {

constexpr Millis progressInterval = 200ms;
/// Enough that one long game seldom leaves the other cores idle.
constexpr int gamesAheadPerCore = 8;

/// A line on standard error that is written over, if that is a terminal.
class ProgressLine
{
public:
    void show(const QString &text)
    {
        if (!m_onTerminal)
            return;
        std::fflush(stdout);
        write(text.leftJustified(m_width));
        m_width = text.size();
    }

    void clear()
    {
        if (m_width > 0)
            write(QString(std::exchange(m_width, 0), u' '));
    }

private:
    static void write(const QString &text)
    {
        std::fputs((text + u'\r').toUtf8().constData(), stderr);
    }

    bool m_onTerminal = isatty(fileno(stderr)) != 0;
    qsizetype m_width = 0;
};

} // namespace

void playSeries(std::uint64_t count, const std::function<Game(std::uint64_t, SeriesState &)> &play,
                const std::function<bool(const Game &)> &report)
{
    using Clock = std::chrono::steady_clock;

    SeriesState state;
    QThreadPool pool;
    std::queue<std::future<Game>> results;
    ProgressLine progress;
    Clock::time_point progressDue = Clock::now() + progressInterval;

    for (std::uint64_t done = 0; done < count && !state.isCalledOff; ++done) {
        while (std::ssize(results) < gamesAheadPerCore * pool.maxThreadCount()
               && done + results.size() < count) {
            const auto task = std::make_shared<std::packaged_task<Game()>>(
                [&play, &state, index = done + results.size()] { return play(index, state); });
            results.push(task->get_future());
            pool.start([task] { (*task)(); });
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
