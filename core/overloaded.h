#pragma once

namespace qsnake {

/// For std::visit with one lambda for each alternative, so that the compiler names a missing one.
template <typename... Lambdas>
struct Overloaded : Lambdas...
{
    using Lambdas::operator()...;
};

template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace qsnake
