#include "app/termination_watcher.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <array>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <atomic>
#include <qt_windows.h>
#endif

namespace qsnake {

#ifdef Q_OS_UNIX

namespace {

constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};

/// Few functions are safe in a signal handler, so it passes the signal to the event loop by a pipe.
std::array<int, 2> signalPipe{-1, -1};

void forwardSignal(int number)
{
    const int interrupted = errno;
    const auto byte = static_cast<char>(number);
    std::ignore = write(signalPipe[1], &byte, 1);
    errno = interrupted;
}

/// Changes only the signals whose handler is `from`, so one that nohup ignores stays ignored.
void replaceHandlers(void (*from)(int), void (*to)(int))
{
    for (const int number : endingSignals) {
        struct sigaction action = {};
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != from)
            continue;
        action.sa_handler = to;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
}

} // namespace

#elif defined(Q_OS_WIN)

namespace {

std::atomic<TerminationWatcher *> consoleWatcher;

/// Windows calls this on a thread of its own, and ends the process when it returns.
BOOL WINAPI forwardConsoleEvent(DWORD /*event*/)
{
    if (TerminationWatcher *watcher = consoleWatcher)
        QMetaObject::invokeMethod(watcher, &TerminationWatcher::aboutToTerminate,
                                  Qt::BlockingQueuedConnection);
    return FALSE;
}

} // namespace

#endif

TerminationWatcher::TerminationWatcher(QObject *parent)
    : QObject(parent)
{
#ifndef QT_NO_SESSIONMANAGER
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this,
            &TerminationWatcher::aboutToTerminate);
#endif
#ifdef Q_OS_UNIX
    if (signalPipe[0] < 0 && pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        char number = SIGTERM;
        std::ignore = read(signalPipe[0], &number, 1);
        emit aboutToTerminate();
        replaceHandlers(forwardSignal, SIG_DFL);
        std::raise(number);
    });
    replaceHandlers(SIG_DFL, forwardSignal);
#elif defined(Q_OS_WIN)
    consoleWatcher = this;
    SetConsoleCtrlHandler(forwardConsoleEvent, TRUE);
#endif
}

TerminationWatcher::~TerminationWatcher()
{
#ifdef Q_OS_UNIX
    replaceHandlers(forwardSignal, SIG_DFL);
#elif defined(Q_OS_WIN)
    SetConsoleCtrlHandler(forwardConsoleEvent, FALSE);
    consoleWatcher = nullptr;
#endif
}

} // namespace qsnake
