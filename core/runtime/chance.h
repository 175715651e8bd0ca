#pragma once

#include <cstdint>

/// Randomness is a hash of what a thing is, never a running generator, so that any way of cutting
/// time gives the same result. These numbers decide how saved effects look, so they never change.
namespace ks::runtime {

using Seed = std::uint32_t;

/// The seed of something that is told from its fellows by `number`.
constexpr Seed seedOf(Seed whole, std::uint32_t number) {
    std::uint32_t bits = whole + (number + 1) * 0x9E3779B9U;
    bits = (bits ^ bits >> 16U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13U) * 0xC2B2AE35U;
    return bits ^ bits >> 16U;
}

/// Two numbers that lie evenly between 0 and 1.
struct Chances {
    constexpr explicit Chances(Seed seed)
        : first(shareOf(seed & 0xFFFFU)), second(shareOf(seed >> 16U)) {}

    float first;
    float second;

private:
    static constexpr float shareOf(std::uint32_t half) {
        return (static_cast<float>(static_cast<std::int32_t>(half)) + 0.5F) / 65536;
    }
};

} // namespace ks::runtime
