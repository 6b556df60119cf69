#include "core/formats/json_text.h"

namespace qsnake {
namespace {

constexpr int mostJsonValues = 1'000'000;

/// The offset at which the count of values passes the limit, if it does.
std::optional<qsizetype> offsetOfExcess(const QByteArray &bytes)
{
    int values = 0;
    bool isInString = false;
    for (qsizetype offset = 0; offset < bytes.size(); ++offset) {
        const char byte = bytes[offset];
        if (byte == '"')
            isInString = !isInString;
        else if (isInString)
            offset += byte == '\\' ? 1 : 0;
        else if ((byte == '[' || byte == ',' || byte == ':') && ++values > mostJsonValues)
            return offset;
    }
    return std::nullopt;
}

} // namespace

QJsonObject parseJsonObject(const QByteArray &bytes, QJsonParseError *error)
{
    const std::optional<qsizetype> excess = offsetOfExcess(bytes);
    if (!excess)
        return QJsonDocument::fromJson(bytes, error).object();
    if (error)
        *error = {static_cast<int>(*excess), QJsonParseError::DocumentTooLarge};
    return {};
}

} // namespace qsnake
