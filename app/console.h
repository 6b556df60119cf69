#pragma once

#include <QJsonObject>

namespace qsnake {

enum class ExitStatus : std::uint8_t { Fine = 0, BadFile = 1, WrongCall = 2 };

// Results go to standard output, and messages to standard error. Control characters in lines of
// text are replaced, so that a level's text cannot steer the terminal.

/// Lets a Windows console show UTF-8.
void prepareConsole();

void printBytes(const QByteArray &bytes);
void printLine(const QString &text);
void printJsonLine(const QJsonObject &json);
void printMessage(const QString &text);

/// Prints the message and gives the status for it.
ExitStatus badFile(const QString &message);

/// Writes out the results so far. Once that fails, there is no use in making more.
bool flushOutput();

/// Turns `status` into a failure if the results could not be written.
ExitStatus finishOutput(ExitStatus status);

} // namespace qsnake
