#pragma once

#include <QJsonObject>
#include <QJsonParseError>

namespace qsnake {

/// The object that a file holds, or else an empty one. A text with over a million values is
/// refused unparsed: Qt takes 1.3 GiB for 16 MiB of nested arrays, a size that a replay may have.
QJsonObject parseJsonObject(const QByteArray &bytes, QJsonParseError *error = nullptr);

} // namespace qsnake
