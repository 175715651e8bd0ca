#pragma once

#include "runtime/pack/schema.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <map>

namespace ks::runtime {

template <class Row, class Member>
ColumnForm shortestForm(const std::vector<Row>& rows, Member Row::* member) {
    const auto eachIs = [&](auto fromBefore) {
        return std::ranges::adjacent_find(rows, [&](const Row& before, const Row& row) {
                   return !(row.*member == fromBefore(before.*member));
               }) == rows.end();
    };
    if (rows.size() > kShortTableRows) {
        return ColumnForm::Listed;
    }
    if (eachIs(std::identity())) {
        return rows.front().*member == Member{} ? ColumnForm::Blank : ColumnForm::Same;
    }
    return eachIs(successorOf<Member>) ? ColumnForm::Counting : ColumnForm::Listed;
}

/// Writes what visitSchema() names, as the earliest version that can hold it.
class ColumnWriter {
public:
    explicit ColumnWriter(std::uint32_t leastVersion) : m_needed(leastVersion) {}

    std::uint32_t version() const { return m_needed; }
    std::string_view bytes() const {
        const auto later = m_starts.upper_bound(m_needed);
        return std::string_view(m_bytes).substr(0, later == m_starts.end() ? m_bytes.size()
                                                                           : later->second);
    }

    /// All is written, and then the versions that turn out to add only zeros are left off.
    bool reaches(std::uint32_t version) {
        m_writing = version;
        m_starts.emplace(version, m_bytes.size());
        return true;
    }

    void number(std::int32_t value) {
        m_previous = 0;
        write(value);
    }

    template <class Row, class... Members>
    void table(const std::vector<Row>& rows, int /*most*/, Members Row::*... members) {
        varint(rows.size());
        columns(rows, members...);
    }

    template <class Row, class... Members>
    void columns(const std::vector<Row>& rows, Members Row::*... members) {
        if (rows.empty()) {
            return;
        }
        const std::array forms{shortestForm(rows, members)...};
        if (rows.size() <= kShortTableRows) {
            std::uint64_t bits = 0;
            for (std::size_t index = 0; index < forms.size(); ++index) {
                bits |= static_cast<std::uint64_t>(forms[index]) << 2 * index;
            }
            varint(bits);
        }
        std::size_t next = 0;
        (column(rows, members, forms[next++]), ...);
    }

private:
    void varint(std::uint64_t value) {
        m_needed = value != 0 ? std::max(m_needed, m_writing) : m_needed;
        for (; value >= 128; value >>= 7U) {
            m_bytes.push_back(static_cast<char>(value | 128U));
        }
        m_bytes.push_back(static_cast<char>(value));
    }

    template <class Row, class Member>
    void column(const std::vector<Row>& rows, Member Row::* member, ColumnForm form) {
        m_previous = 0;
        const std::size_t stored =
            form == ColumnForm::Listed ? rows.size() : (form == ColumnForm::Blank ? 0 : 1);
        for (const Row& row : std::span(rows).first(stored)) {
            write(row.*member);
        }
    }

    template <class Number>
    void write(Number value) {
        if constexpr (std::is_floating_point_v<Number>) {
            varint(reverseBytes(std::bit_cast<std::uint64_t>(double{value})));
        } else {
            const std::uint64_t change = static_cast<std::uint64_t>(value) - m_previous;
            m_previous += change;
            varint(change << 1U ^ (0 - (change >> 63U)));
        }
    }

    void write(const std::string& text) {
        varint(text.size());
        m_bytes += text;
    }

    void write(const Easing& easing) {
        varint(static_cast<std::uint64_t>(easing.kind));
        if (easing.kind == Easing::Kind::Curve) {
            for (const float handle : {easing.x1, easing.y1, easing.x2, easing.y2}) {
                write(handle);
            }
        }
    }

    std::string m_bytes;
    std::uint32_t m_needed;
    std::uint32_t m_writing = 1;
    /// Where the additions of each version start.
    std::map<std::uint32_t, std::size_t> m_starts;
    std::uint64_t m_previous = 0;
};

} // namespace ks::runtime
