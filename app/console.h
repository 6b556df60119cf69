#pragma once

#include <QJsonObject>

namespace qsnake {

enum class ExitStatus : std::uint8_t { Fine = 0, BadFile = 1, WrongCall = 2 };

// Results go to standard output, and messages to standard error. Control characters are replaced,
// or in JSON escaped, so that a file's text cannot steer the terminal.

/// Lets a Windows console show UTF-8, and sends Qt's own warnings through printMessage().
void prepareConsole();

void printText(const QString &text);
void printLine(const QString &text);
void printJsonLine(const QJsonObject &json);
void printMessage(const QString &text);

/// Prints the message and gives the status for it.
ExitStatus badFile(const QString &message);

/// Returns false if the results so far could not be written, so that a long job can stop.
bool flushOutput();

/// Turns `status` into a failure if the results could not be written.
ExitStatus finishOutput(ExitStatus status);

} // namespace qsnake
