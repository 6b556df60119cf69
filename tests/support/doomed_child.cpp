#include "tests/support/doomed_child.h"

#include "tests/support/scratch.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace qsnake {

#ifdef Q_OS_UNIX

namespace {

constexpr int failureStatus = 42; // a sanitizer exits with 1

void killThisProcess(int /*signal*/)
{
    kill(getpid(), SIGKILL);
}

[[noreturn]] void meetDoom(const Doom &doom, const std::function<bool()> &work)
{
    std::optional<FullDisk> fullDisk;
    if (doom.room)
        fullDisk.emplace(*doom.room);
    if (doom.killWhenFull)
        std::signal(SIGXFSZ, killThisProcess);
    if (doom.killAfter) {
        const std::chrono::microseconds second = std::chrono::seconds(1);
        itimerval timer{};
        timer.it_value.tv_sec = *doom.killAfter / second;
        timer.it_value.tv_usec = static_cast<suseconds_t>((*doom.killAfter % second).count());
        std::signal(SIGALRM, killThisProcess);
        setitimer(ITIMER_REAL, &timer, nullptr);
    }
    // Without destructors, which would remove the parent's temporary folders.
    _exit(work() ? 0 : failureStatus);
}

} // namespace

ChildEnd runDoomed(const Doom &doom, const std::function<bool()> &work)
{
    const pid_t child = fork();
    if (child == 0)
        meetDoom(doom, work);

    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        qFatal("Cannot run a child process");
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == SIGKILL ? ChildEnd::Killed : ChildEnd::Crashed;
    if (WEXITSTATUS(status) == 0)
        return ChildEnd::Succeeded;
    return WEXITSTATUS(status) == failureStatus ? ChildEnd::Failed : ChildEnd::Crashed;
}

#else

ChildEnd runDoomed(const Doom & /*doom*/, const std::function<bool()> & /*work*/)
{
    qFatal("This needs POSIX");
}

#endif

} // namespace qsnake
