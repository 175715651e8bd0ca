#pragma once

#include "runtime/geometry.h"
#include "runtime/pack/container.h"
#include "runtime/ticks.h"

#include <concepts>
#include <limits>
#include <string>

/// The numbers and texts of a saved world as bytes. Whole numbers are varints, and the others keep
/// their exact bits.
namespace ks::runtime {

template <class Number>
using BitsOf = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;

class FieldWriter {
public:
    explicit FieldWriter(std::vector<std::uint8_t>& bytes) : m_bytes(bytes) {}

    template <class... Fields>
    void fields(const Fields&... values) {
        (write(values), ...);
    }
    void timeOrNever(Ticks time) {
        write(time != kEndless);
        if (time != kEndless) {
            write(time);
        }
    }
    template <class Item, class Visit>
    void list(std::vector<Item>& items, std::size_t /*most*/, Visit visit) {
        write(items.size());
        for (Item& item : items) {
            visit(item);
        }
    }

private:
    void write(std::unsigned_integral auto number) {
        std::uint64_t rest = number;
        for (; rest >= 128; rest >>= 7U) {
            m_bytes.push_back(static_cast<std::uint8_t>(rest | 128U));
        }
        m_bytes.push_back(static_cast<std::uint8_t>(rest));
    }
    void write(Ticks time) {
        write(static_cast<std::uint64_t>(time) << 1U ^ static_cast<std::uint64_t>(time >> 63));
    }
    template <std::floating_point Number>
    void write(Number number) {
        for (unsigned shift = 0; shift < 8 * sizeof number; shift += 8) {
            m_bytes.push_back(
                static_cast<std::uint8_t>(std::bit_cast<BitsOf<Number>>(number) >> shift));
        }
    }
    void write(Vec pair) { fields(pair.x, pair.y); }
    void write(const std::string& text) {
        write(text.size());
        m_bytes.insert(m_bytes.end(), text.begin(), text.end());
    }

    std::vector<std::uint8_t>& m_bytes;
};

/// After the first fault it reads only zeros, so callers need not check each value.
class FieldReader {
public:
    explicit FieldReader(Bytes bytes) : m_rest(bytes) {}

    bool isSound() const { return m_isSound; }
    std::size_t bytesLeft() const { return m_rest.size(); }
    /// Returns whether all is still sound.
    bool require(bool holds) {
        if (!holds) {
            m_isSound = false;
            m_rest = {};
        }
        return m_isSound;
    }

    template <class... Fields>
    void fields(Fields&... values) {
        (read(values), ...);
    }
    void timeOrNever(Ticks& time) {
        bool comes = false;
        read(comes);
        time = kEndless;
        if (comes) {
            read(time);
        }
    }
    /// How many items follow, each of at least one byte.
    std::size_t count(std::size_t most) {
        std::uint64_t items = 0;
        read(items);
        return require(items <= most && items <= m_rest.size()) ? static_cast<std::size_t>(items)
                                                                : 0;
    }
    template <class Item, class Visit>
    void list(std::vector<Item>& items, std::size_t most, Visit visit) {
        items.resize(count(most));
        for (Item& item : items) {
            visit(item);
        }
    }

private:
    Bytes take(std::size_t size) {
        const Bytes taken = m_rest.first(require(size <= m_rest.size()) ? size : 0);
        m_rest = m_rest.subspan(taken.size());
        return taken;
    }
    template <std::unsigned_integral Number>
    void read(Number& number) {
        std::uint64_t value = 0;
        bool goesOn = true;
        for (unsigned shift = 0; goesOn && require(shift < 64 && !m_rest.empty()); shift += 7) {
            const std::uint64_t byte = take(1).front();
            value |= (byte & 127U) << shift;
            goesOn = byte >= 128;
        }
        number =
            static_cast<Number>(require(value <= std::numeric_limits<Number>::max()) ? value : 0);
    }
    void read(Ticks& time) {
        std::uint64_t folded = 0;
        read(folded);
        time = require(folded <= std::uint64_t{2 * kLongestTime})
                   ? static_cast<Ticks>(folded >> 1U ^ (0 - (folded & 1U)))
                   : 0;
    }
    template <std::floating_point Number>
    void read(Number& number) {
        BitsOf<Number> bits = 0;
        unsigned shift = 0;
        for (const std::uint8_t byte : take(sizeof number)) {
            bits |= BitsOf<Number>{byte} << shift;
            shift += 8;
        }
        number = std::bit_cast<Number>(bits);
    }
    void read(Vec& pair) { fields(pair.x, pair.y); }
    void read(std::string& text) {
        const Bytes letters = take(count(m_rest.size()));
        text.assign(letters.begin(), letters.end());
    }

    Bytes m_rest;
    bool m_isSound = true;
};

} // namespace ks::runtime
