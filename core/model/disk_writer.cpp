#include "core/model/disk_writer.h"

namespace qsnake {

void DiskWriter::post(std::function<void(Notices &)> job)
{
    m_worker.post([this, job = std::move(job)] {
        Notices notices;
        job(notices);
        announce(notices);
    });
}

void DiskWriter::writeOrKeep(Write write, const QString &file)
{
    post([this, write = std::move(write), file](Notices &notices) {
        constexpr std::size_t mostKept = 100; // each may hold a whole game
        if (!file.isEmpty())
            std::erase_if(m_failed, [&](const FailedWrite &failed) { return failed.file == file; });
        if (!write(notices) && (m_failed.size() < mostKept || !file.isEmpty()))
            m_failed.push_back({write, file});
    });
}

void DiskWriter::retry()
{
    post([this](Notices &notices) {
        std::erase_if(m_failed, [&](const FailedWrite &failed) { return failed.write(notices); });
    });
}

void DiskWriter::finish()
{
    wait();
    if (!m_failed.empty()) {
        retry();
        wait();
    }
}

void DiskWriter::announce(const Notices &notices)
{
    for (const QString &notice : notices) {
        QMetaObject::invokeMethod(
            this, [this, notice] { emit noticed(notice); }, Qt::QueuedConnection);
    }
}

} // namespace qsnake
