#pragma once

#include <compare>

namespace kostka {

/// A number that names one kind of thing, and cannot be mixed up with the number of another kind.
template <class Tag>
struct Id
{
    int value = 0;

    constexpr Id() = default;
    constexpr explicit Id(int number)
        : value(number)
    {}

    constexpr auto operator<=>(const Id&) const = default;
};

} // namespace kostka
