#pragma once

#include <QJsonObject>
#include <QJsonParseError>

namespace qsnake {

/// The object that a file holds, or else an empty one. A text with over a million values is not
/// even parsed, since that can take a hundred times its size in memory.
QJsonObject parseJsonObject(const QByteArray &bytes, QJsonParseError *error = nullptr);

} // namespace qsnake
