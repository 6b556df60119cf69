#pragma once

#include "core/game/game.h"
#include "core/storage/json_file.h"
#include "core/storage/user_folders.h"

namespace qsnake {

/// What the first snake has done in all the games that were played to their end.
struct Totals
{
    qint64 games = 0;
    qint64 points = 0;
    qint64 longest = 0;
    Millis time{0};

    void add(int score, int length, Millis duration);

    friend bool operator==(const Totals &, const Totals &) = default;
};

/// `totals.json`, which running copies share. Until there is one, the recent games stand in for it,
/// so that someone who comes from an earlier release does not begin at nothing.
class TotalsFile
{
public:
    explicit TotalsFile(const UserFolders &folders);

    Totals read(Notices &notices) const;
    /// Call it before the game joins the recent games. Returns whether it was saved.
    bool add(const Game &game, Notices &notices) const;

private:
    Totals parse(const QJsonObject &content) const;

    UserFolders m_folders;
    JsonFile m_file;
};

} // namespace qsnake
