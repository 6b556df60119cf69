#pragma once

#include <cstddef>

namespace qsnake {

/// For a static_assert on a table that an enum indexes: whether each row stands at its own value.
template <typename Table, typename Row, typename Enum>
constexpr bool isInOrderOf(const Table &table, Enum Row::*id)
{
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (static_cast<std::size_t>(table[index].*id) != index)
            return false;
    }
    return true;
}

} // namespace qsnake
