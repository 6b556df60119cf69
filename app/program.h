#pragma once

#include <QCoreApplication>

#include <future>
#include <memory>

namespace qsnake {

/// Owns Qt's application object. It begins as a QCoreApplication, because a QApplication aborts
/// without a display, where --help has to work and a bad file has to give its own exit status.
class Program
{
public:
    Program(int &argc, char **argv);

    /// Replaces the application object by a QApplication, which takes its own options out of the
    /// arguments. Without a display it prints `failure`, or else a message about the display, and
    /// ends the process.
    void enableWindows(const QString &failure = {});

private:
    template <typename Application>
    void become();

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
    std::future<void> m_fonts; ///< Ends before the application does.
};

} // namespace qsnake
