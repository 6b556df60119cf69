#pragma once

#include <QString>

#include <variant>

namespace qsnake {

/// A failure that a user can cause. The message is translated plain text that names the cause.
struct Error
{
    QString message;
    QString cause; ///< Of a failed save: the part of the message that does not name the file.
};

/// A value, or the reason why there is none. With no value to give, use `std::optional<Error>`.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) // NOLINT(google-explicit-constructor): `return value;` is the point
        : m_content(std::move(value))
    {
    }
    Result(Error error) // NOLINT(google-explicit-constructor)
        : m_content(std::move(error))
    {
    }

    explicit operator bool() const { return std::holds_alternative<T>(m_content); }
    const T &operator*() const { return std::get<T>(m_content); }
    T &operator*() { return std::get<T>(m_content); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }
    const Error &error() const { return std::get<Error>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace qsnake
