#pragma once

#include <QProcess>

namespace qsnake {

/// A session bus of the test's own, which the program then takes for the desktop's.
class PrivateBus
{
public:
    PrivateBus()
    {
        m_daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (m_daemon.waitForReadyRead())
            m_address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.isEmpty() ? "disabled:" : m_address);
    }

    ~PrivateBus()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(PrivateBus)

    /// Empty if it did not start.
    QString address() const { return m_address; }

private:
    QProcess m_daemon;
    QByteArray m_address;
};

} // namespace qsnake
