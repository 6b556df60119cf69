#pragma once

#include "core/result.h"
#include "core/storage/kept_file.h"
#include "core/storage/user_folders.h"

#include <optional>

namespace qsnake {

/// The paths of the campaign's levels, in the order of play.
QStringList campaignLevels();

/// Nothing after the last level, or for a level that is not in the campaign.
std::optional<QString> nextCampaignLevel(const QString &path);

/// Which of the campaign's levels the user has won, as of this object's making or its last change.
class Progress
{
public:
    explicit Progress(const UserFolders &folders);

    bool isWon(const QString &path) const;
    int wonCount() const;
    /// The first level that is not won yet, or the very first once all are.
    QString firstOpenLevel() const;

    /// Also keeps what other running copies have won. It ignores a level outside the campaign.
    /// After an error the win still holds in this object.
    [[nodiscard]] std::optional<Error> markWon(const QString &path);

    /// What was wrong with the file, such as that it had to be set aside.
    const Notices &notices() const { return m_notices; }

private:
    KeptFile m_file;
    Notices m_notices;
    QStringList m_won;
};

} // namespace qsnake
