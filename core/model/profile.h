#pragma once

#include "core/model/catalogue.h"
#include "core/storage/settings.h"
#include "core/storage/user_folders.h"

#include <QObject>

namespace qsnake {

/// One user's settings and the places of their files, shared by all windows.
class Profile : public QObject
{
    Q_OBJECT

public:
    explicit Profile(UserFolders folders, QObject *parent = nullptr);

    const UserFolders &folders() const { return m_folders; }
    Catalogue &catalogue() { return m_catalogue; }
    const Settings &settings() const { return m_settings; }
    /// Why the stored settings could not be read.
    const std::optional<Error> &readError() const { return m_file.readError(); }

    /// Changes the settings for this run only.
    void setSettings(const Settings &settings);
    /// Changes them, and stores what that changed.
    [[nodiscard]] std::optional<Error> saveSettings(const Settings &settings);

    /// The name on new scores. At first it is the user's name on the system.
    QString playerName() const;
    void setPlayerName(const QString &name);

    /// Conveniences such as a window's size, whose loss is not worth a message.
    QVariant recall(const QString &key) const { return m_file.value(key); }
    QString recallText(const QString &key) const { return m_file.text(key); }
    void remember(const QVariantMap &values);

signals:
    void settingsChanged();

private:
    UserFolders m_folders;
    SettingsFile m_file;
    Settings m_settings;
    Catalogue m_catalogue{m_folders};
};

} // namespace qsnake
