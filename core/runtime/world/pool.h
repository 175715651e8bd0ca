#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ks::runtime {

/// An index of a pool.
using Seat = std::uint32_t;
inline constexpr Seat kNoSeat = 0xFFFFFFFF;

/// Pages are small, because an engine's port may make a world for each of thousands of sprites.
template <class Item>
inline constexpr Seat kItemsInPage = std::bit_floor(std::min<Seat>(256, 4096 / sizeof(Item)));

/// An array that grows a page at a time, so items never move and little room goes unused.
template <class Item>
class PagedArray {
public:
    static constexpr Seat kPageSize = kItemsInPage<Item>;
    using Page = std::array<Item, kPageSize>;

    /// Fits in a register. Valid until the array grows.
    struct View {
        const Item& operator[](Seat seat) const {
            return (*pages[seat / kPageSize])[seat % kPageSize];
        }

        const std::unique_ptr<Page>* pages;
    };

    PagedArray() = default;
    PagedArray(const PagedArray& other) { *this = other; }
    PagedArray(PagedArray&&) noexcept = default;
    PagedArray& operator=(PagedArray&&) noexcept = default;
    ~PagedArray() = default;

    /// Reuses the pages that it has, so that rolling a world back allocates nothing.
    PagedArray& operator=(const PagedArray& other) {
        if (this != &other) {
            m_size = other.m_size;
            for (Seat page = 0; page * kPageSize < m_size; ++page) {
                makePage(page);
                *m_pages[page] = *other.m_pages[page];
            }
        }
        return *this;
    }

    View view() const { return {m_pages.data()}; }
    Item& operator[](Seat seat) { return (*m_pages[seat / kPageSize])[seat % kPageSize]; }
    const Item& operator[](Seat seat) const { return view()[seat]; }

    Seat size() const { return m_size; }

    Seat append(const Item& item = {}) {
        makePage(m_size / kPageSize);
        (*this)[m_size] = item;
        return m_size++;
    }

private:
    void makePage(Seat page) {
        if (page == m_pages.size()) {
            m_pages.push_back(std::make_unique<Page>());
        }
    }

    std::vector<std::unique_ptr<Page>> m_pages;
    Seat m_size = 0;
};

/// A PagedArray whose items can be given back and taken again.
template <class Item>
class Pool : public PagedArray<Item> {
public:
    Seat take() {
        if (m_free.empty()) {
            return this->append();
        }
        const Seat seat = m_free.back();
        m_free.pop_back();
        return seat;
    }

    void giveBack(Seat seat, const Item& blank = {}) {
        (*this)[seat] = blank;
        m_free.push_back(seat);
    }

    /// The item stays as it is, so that whoever takes it next can use its memory.
    void giveBackAsItIs(Seat seat) { m_free.push_back(seat); }

    /// The last is the next to be taken.
    std::span<const Seat> freeSeats() const { return m_free; }

private:
    std::vector<Seat> m_free;
};

/// Gives back the room that a burst left in a list, once it has long gone unused.
class Trimmer {
public:
    /// Call it in place of clear().
    template <class Item>
    void clear(std::vector<Item>& list) {
        m_peak = m_peak > list.size() ? m_peak : list.size();
        list.clear();
        if (++m_clears < kPatience) {
            return;
        }
        if (list.capacity() > kWorthKeeping + 4 * m_peak) {
            list = std::vector<Item>();
            list.reserve(2 * m_peak);
        }
        *this = {};
    }

private:
    static constexpr unsigned kPatience = 128;
    static constexpr std::size_t kWorthKeeping = 256;

    std::size_t m_peak = 0;
    unsigned m_clears = 0;
};

} // namespace ks::runtime
