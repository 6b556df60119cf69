#pragma once

#include <QCoreApplication>

#include <memory>

namespace qsnake {

/// Owns Qt's application object. It begins as a QCoreApplication, so that arguments and files can
/// be judged without a display, and is replaced only by the commands that need more.
class Program
{
public:
    Program(int &argc, char **argv);

    /// Gives access to fonts and images, still without a display.
    void enableDrawing();

    /// Without a display it prints a message and ends the process, where Qt would abort.
    void enableWindows();

private:
    template <typename Application>
    void become();

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace qsnake
