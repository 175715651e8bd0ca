#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace ks::runtime {

/// The learnt chance that a decision is "yes". It moves quickly at first, then settles.
struct Odds {
    static constexpr std::uint16_t kSettled = 60;
    static constexpr auto kRates = [] {
        std::array<std::int32_t, kSettled + 1> rates{};
        for (std::int32_t seen = 0; seen <= kSettled; ++seen) {
            rates[seen] = 65536 / (2 * seen + 3);
        }
        return rates;
    }();

    /// In 65536ths.
    std::uint16_t chance = 32768;
    std::uint16_t seen = 0;

    void learn(bool yes) {
        const std::int32_t target = yes ? 65500 : 36;
        chance = std::uint16_t(chance + (((target - chance) * kRates[seen]) >> 15));
        seen += seen < kSettled ? 1 : 0;
    }
};

/// The range of a binary arithmetic coder, which encoder and decoder narrow alike.
struct CodeRange {
    std::uint32_t low = 0;
    std::uint32_t high = 0xffffffff;

    /// "Yes" takes the range up to here, inclusive.
    std::uint32_t split(std::uint32_t chance) const {
        return low + std::uint32_t((std::uint64_t{high - low} * chance) >> 16);
    }
    void narrow(std::uint32_t middle, bool yes) {
        low = yes ? low : middle + 1;
        high = yes ? middle : high;
    }
    bool hasSettledByte() const { return ((low ^ high) >> 24) == 0; }
    void shift() {
        low <<= 8;
        high = high << 8 | 0xff;
    }
};

/// Reads decisions. Past the end of its bytes it reads zeros.
class BitDecoder {
public:
    static constexpr bool kEncodes = false;

    explicit BitDecoder(std::span<const std::uint8_t> bytes)
        : m_next(bytes.data()), m_end(bytes.data() + bytes.size()) {
        for (int count = 0; count < 4; ++count) {
            takeByte();
        }
    }

    bool code(std::uint32_t chance, bool /*known only to the encoder*/) {
        const std::uint32_t middle = m_range.split(chance);
        const bool yes = m_value <= middle;
        m_range.narrow(middle, yes);
        while (m_range.hasSettledByte()) {
            m_range.shift();
            takeByte();
        }
        return yes;
    }

private:
    void takeByte() { m_value = m_value << 8 | (m_next < m_end ? *m_next++ : 0); }

    const std::uint8_t* m_next;
    const std::uint8_t* m_end;
    CodeRange m_range;
    std::uint32_t m_value = 0;
};

} // namespace ks::runtime
