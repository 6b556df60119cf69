#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace qsnake {

// Finds the texts of the game Snakefall in whatever was pasted or saved: links, mails and chats.

/// A level's text and its replay's. Each begins after its magic word, and has no blanks.
struct SnakefallLink
{
    enum class Damage : std::uint8_t { None, CutShort, LetterCase };

    QString level;
    std::optional<QString> replay; ///< Empty if it breaks off within its magic word.
    int line = 1;
    Damage damage = Damage::None;
};

/// In order, and each level once. A text past the limit for a level's file has none.
std::vector<SnakefallLink> findSnakefallLinks(QStringView text);

bool hasSnakefallReplay(QStringView text);

/// The text with each run written out. Nothing if a run is incomplete. It stops soon after `most`
/// characters.
std::optional<QString> withRunsExpanded(QStringView text, qsizetype most);

} // namespace qsnake
