#include "core/worker.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace qsnake {
namespace {

/// On Linux, Qt's LowPriority changes nothing and its IdlePriority starves on a busy machine. Each
/// thread has a nice value of its own there, so that is set instead.
void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    constexpr int nicer = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + nicer);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

Worker::Worker(int threads, Priority priority)
    : m_priority(priority)
{
    m_pool.setMaxThreadCount(threads);
    m_pool.setExpiryTimeout(-1); // a thread that expires would wake an idle program
}

void Worker::post(std::function<void()> job, int urgency)
{
    m_pool.start(
        [priority = m_priority, job = std::move(job)] {
            if (priority == Priority::Low)
                lowerThreadPriority();
            job();
        },
        urgency);
}

} // namespace qsnake
