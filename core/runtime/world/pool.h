#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace ks::runtime {

/// An index of a pool.
using Slot = std::uint32_t;
inline constexpr Slot kNoSlot = 0xFFFFFFFF;

/// An array that grows a page at a time, so items never move and little room goes unused.
template <class Item>
class PagedArray {
    static constexpr Slot kPageSize = 256;
    using Page = std::array<Item, kPageSize>;

public:
    /// Fits in a register. Valid until the array grows.
    struct View {
        const Item& operator[](Slot slot) const {
            return (*pages[slot / kPageSize])[slot % kPageSize];
        }

        const std::unique_ptr<Page>* pages;
    };

    View view() const { return {m_pages.data()}; }
    Item& operator[](Slot slot) { return (*m_pages[slot / kPageSize])[slot % kPageSize]; }
    const Item& operator[](Slot slot) const { return view()[slot]; }

    Slot size() const { return m_size; }

    Slot append() {
        if (m_size % kPageSize == 0) {
            m_pages.push_back(std::make_unique<Page>());
        }
        return m_size++;
    }

private:
    std::vector<std::unique_ptr<Page>> m_pages;
    Slot m_size = 0;
};

/// A PagedArray whose items can be given back and taken again.
template <class Item>
class Pool : public PagedArray<Item> {
public:
    Slot take() {
        if (m_free.empty()) {
            return this->append();
        }
        const Slot slot = m_free.back();
        m_free.pop_back();
        return slot;
    }

    void giveBack(Slot slot) {
        (*this)[slot] = Item{};
        m_free.push_back(slot);
    }

    std::size_t inUse() const { return this->size() - m_free.size(); }

private:
    std::vector<Slot> m_free;
};

} // namespace ks::runtime
