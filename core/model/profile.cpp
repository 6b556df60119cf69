#include "core/model/profile.h"

#include <tuple>

namespace qsnake {

Profile::Profile(Places places, QObject *parent)
    : QObject(parent)
    , m_places(std::move(places))
    , m_file(m_places.settingsFile())
    , m_settings(loadSettings(m_file))
{
}

void Profile::setSettings(const Settings &settings)
{
    if (std::exchange(m_settings, settings) != settings)
        emit settingsChanged();
}

std::optional<Error> Profile::saveSettings()
{
    return storeSettings(m_file, m_settings);
}

void Profile::remember(const QVariantMap &values)
{
    std::ignore = m_file.store(values);
}

} // namespace qsnake
