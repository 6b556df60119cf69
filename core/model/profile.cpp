#include "core/model/profile.h"

#include "core/text.h"

#include <tuple>

namespace qsnake {

constexpr auto playerNameKey = "player-name"_L1;

Profile::Profile(UserFolders folders, QObject *parent)
    : QObject(parent)
    , m_folders(std::move(folders))
    , m_file(m_folders.settingsFile())
    , m_settings(loadSettings(m_file))
{
}

Profile::~Profile()
{
    m_disk.finish();
}

void Profile::setSettings(const Settings &settings)
{
    if (std::exchange(m_settings, settings) != settings)
        emit settingsChanged();
}

std::optional<Error> Profile::saveSettings(const Settings &settings)
{
    std::optional<Error> error = storeChanges(m_file, m_settings, settings);
    setSettings(settings);
    return error;
}

QString Profile::playerName() const
{
    const QString login = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
    const QString stored = recallText(playerNameKey);
    return !stored.isEmpty() ? stored : !login.isEmpty() ? login : tr("Player");
}

void Profile::setPlayerName(const QString &name)
{
    if (name.simplified() != playerName())
        remember({{playerNameKey, name.simplified()}});
}

void Profile::remember(const QVariantMap &values)
{
    std::ignore = m_file.store(values);
}

} // namespace qsnake
