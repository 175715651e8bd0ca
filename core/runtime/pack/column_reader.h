#pragma once

#include "runtime/pack/container.h"
#include "runtime/pack/schema.h"

#include <bit>
#include <cmath>
#include <type_traits>

namespace ks::runtime {

/// Reads what visitSchema() names. After the first fault it reads only zeros, so callers need not
/// check each value.
class ColumnReader {
public:
    ColumnReader(Bytes bytes, std::uint32_t version) : m_rest(bytes), m_version(version) {}

    bool reaches(std::uint32_t version) const { return m_version >= version; }

    Refusal finish() {
        require(m_rest.empty(), "the pack's tables are longer than their contents");
        return {m_fault};
    }

    template <class Number>
    void number(Number& value) {
        m_previous = 0;
        read(value);
    }

    template <class Row, class... Members>
    void table(std::vector<Row>& rows, int most, Members Row::*... members) {
        const std::uint64_t count = varint();
        require(count <= static_cast<std::uint64_t>(most),
                "the pack holds more than the limits allow");
        require(count <= kShortTableRows || count <= m_rest.size() / sizeof...(members), kCutShort);
        rows.resize(m_fault != nullptr ? 0 : static_cast<std::size_t>(count));
        columns(rows, members...);
    }

    template <class Row, class... Members>
    void columns(std::vector<Row>& rows, Members Row::*... members) {
        const bool isShort = !rows.empty() && rows.size() <= kShortTableRows;
        std::uint64_t forms = isShort ? varint() : ~std::uint64_t{0};
        ((column(rows, members, static_cast<ColumnForm>(forms & 3U)), forms >>= 2U), ...);
    }

private:
    static constexpr const char* kCutShort = "the pack's tables are cut short";
    static constexpr const char* kOutOfRange = "a number in the pack is out of range";

    void require(bool holds, const char* fault) {
        if (!holds && m_fault == nullptr) {
            m_fault = fault;
            m_rest = {};
        }
    }

    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
            const std::uint64_t byte = m_rest.front();
            m_rest = m_rest.subspan(1);
            value |= (byte & 127U) << shift;
            if (byte < 128) {
                return value;
            }
        }
        require(false, kCutShort);
        return 0;
    }

    template <class Row, class Member>
    void column(std::vector<Row>& rows, Member Row::* member, ColumnForm form) {
        m_previous = 0;
        const Member* before = nullptr;
        for (Row& row : rows) {
            if (form == ColumnForm::Blank) {
                row.*member = Member{};
            } else if (form == ColumnForm::Listed || before == nullptr) {
                read(row.*member);
            } else {
                row.*member = form == ColumnForm::Same ? *before : successorOf(*before);
            }
            before = &(row.*member);
        }
    }

    template <class Number>
    void read(Number& value) {
        if constexpr (std::is_floating_point_v<Number>) {
            const auto real = std::bit_cast<double>(reverseBytes(varint()));
            require(std::abs(real) <= limits::kMagnitude, kOutOfRange);
            value = m_fault != nullptr ? 0 : static_cast<Number>(real);
        } else {
            const std::uint64_t zigzag = varint();
            m_previous += zigzag >> 1U ^ (0 - (zigzag & 1U));
            value = static_cast<Number>(m_previous);
            require(static_cast<std::uint64_t>(value) == m_previous, kOutOfRange);
        }
    }

    void read(std::string& text) {
        const std::uint64_t size = varint();
        require(size <= limits::kNameBytes, "a name in the pack is too long");
        require(size <= m_rest.size(), kCutShort);
        if (m_fault == nullptr && size > 0) {
            text.assign(reinterpret_cast<const char*>(m_rest.data()), size);
            m_rest = m_rest.subspan(text.size());
        }
    }

    void read(Easing& easing) {
        const std::uint64_t kind = varint();
        require(kind <= static_cast<std::uint64_t>(Easing::Kind::Elastic), kOutOfRange);
        easing.kind = static_cast<Easing::Kind>(kind);
        if (easing.kind == Easing::Kind::Curve) {
            read(easing.x1);
            read(easing.y1);
            read(easing.x2);
            read(easing.y2);
            require(easing.x1 >= 0 && easing.x1 <= 1 && easing.x2 >= 0 && easing.x2 <= 1,
                    kOutOfRange);
        }
    }

    Bytes m_rest;
    std::uint32_t m_version;
    std::uint64_t m_previous = 0;
    const char* m_fault = nullptr;
};

} // namespace ks::runtime
