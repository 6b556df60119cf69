#pragma once

#include "core/model/game_store.h"
#include "core/model/progress_tracker.h"
#include "core/storage/settings.h"
#include "core/storage/user_folders.h"

#include <QObject>

namespace qsnake {

/// All that is stored for one user: settings, levels, progress and games. Every window shares it.
class Profile : public QObject
{
    Q_OBJECT

public:
    explicit Profile(UserFolders folders, QObject *parent = nullptr);
    /// Waits until everything is written.
    ~Profile() override;

    const UserFolders &folders() const { return m_folders; }
    DiskWriter &disk() { return m_disk; }
    LevelIndex &levels() { return m_levels; }
    ProgressTracker &progress() { return m_progress; }
    GameStore &games() { return m_games; }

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
    DiskWriter m_disk;
    LevelIndex m_levels{m_folders};
    ProgressTracker m_progress{m_folders, m_levels, m_disk};
    GameStore m_games{m_folders, m_disk};
};

} // namespace qsnake
