#pragma once

#include <QtGlobal>

#include <chrono>
#include <functional>
#include <optional>

namespace qsnake {

/// What will befall a child process. Each kill is a SIGKILL.
struct Doom
{
    std::optional<qint64> room; ///< No file can grow past so many bytes.
    bool killWhenFull = false;  ///< The write that would go further is its last act.
    std::optional<std::chrono::microseconds> killAfter;
};

enum class ChildEnd : std::uint8_t { Succeeded, Failed, Killed, Crashed };

/// Runs `work` in a copy of this process, which has none of its other threads, and waits for the
/// end. `Killed` means that `work` had begun and not returned. It needs POSIX.
ChildEnd runDoomed(const Doom &doom, const std::function<bool()> &work);

} // namespace qsnake
