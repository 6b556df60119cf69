#include "ui/devices/plug_watcher.h"

#include <QDir>

namespace qsnake {
namespace {

/// A device's modalias lists its codes in hexadecimal, as in "input:b0003…-e0,1,3,k130,131,ra0,1,".
/// Only those of keys go past FF, and 120 to 13F are the buttons of joysticks and gamepads.
bool listsPadButton(const QByteArray &modalias)
{
    const QByteArrayList codes = modalias.mid(modalias.indexOf('k') + 1).split(',');
    return std::ranges::any_of(codes, [](const QByteArray &text) {
        const int code = text.toInt(nullptr, 16);
        return code >= 0x120 && code <= 0x13f;
    });
}

} // namespace

InputFolders InputFolders::ofSystem()
{
#ifdef Q_OS_LINUX
    return {QStringLiteral("/dev/input"), QStringLiteral("/sys/class/input")};
#else
    return {};
#endif
}

PlugWatcher::PlugWatcher(InputFolders folders, QObject *parent)
    : QObject(parent)
    , m_folders(std::move(folders))
{
    if (QFileInfo::exists(m_folders.nodes))
        m_watcher.addPath(m_folders.nodes);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PlugWatcher::devicesChanged);
}

bool PlugWatcher::mayHavePad() const
{
    if (m_folders.nodes.isEmpty())
        return true;
    const QStringList nodes =
        QDir(m_folders.nodes).entryList(QDir::Files | QDir::System, QDir::Unsorted);
    return std::ranges::any_of(nodes, [this](const QString &node) {
        if (!node.startsWith(u"event"))
            return false;
        QFile modalias(QStringLiteral("%1/%2/device/modalias").arg(m_folders.descriptions, node));
        return !modalias.open(QIODevice::ReadOnly) || listsPadButton(modalias.readAll());
    });
}

} // namespace qsnake
