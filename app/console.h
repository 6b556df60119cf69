#pragma once

#include <QJsonObject>

namespace qsnake {

enum class ExitStatus : std::uint8_t { Fine = 0, BadFile = 1, WrongCall = 2 };

// Results go to standard output, and messages to standard error. Control characters are replaced,
// or in JSON escaped, so that a file's text cannot steer the terminal.

/// Makes the output the same bytes on every system, and Qt's own warnings as harmless as ours.
void prepareConsole();

void printText(const QString &text);
void printLine(const QString &text);
void printJsonLine(const QJsonObject &json);
void printMessage(const QString &text);

/// Writes to standard error only if that is a terminal, where the next text then overwrites it.
void printPassingLine(const QString &text);

/// From now on messages are also kept, to be shown in a window. That is so from the start for a
/// program without standard error, such as one that Windows has started for a dropped file.
void keepMessages();
QStringList takeKeptMessages();

/// Prints the message and gives the status for it.
ExitStatus badFile(const QString &message);

/// Returns false if the results so far could not be written, so that a long job can stop.
bool flushOutput();

/// Turns `status` into a failure if the results could not be written.
ExitStatus finishOutput(ExitStatus status);

} // namespace qsnake
