#pragma once

#include <QFileSystemWatcher>

namespace qsnake {

/// Where Linux shows its input devices. Both are empty on other systems.
struct InputFolders
{
    QString nodes;
    QString descriptions;

    static InputFolders ofSystem();
};

/// Tells, without SDL and without polling, whether it is worth asking SDL for gamepads.
class PlugWatcher : public QObject
{
    Q_OBJECT

public:
    explicit PlugWatcher(InputFolders folders, QObject *parent = nullptr);

    /// False only if the system shows that there is none.
    bool mayHavePad() const;

signals:
    /// An input device of any kind came or went. Only Linux tells of that.
    void devicesChanged();

private:
    InputFolders m_folders;
    QFileSystemWatcher m_watcher;
};

} // namespace qsnake
