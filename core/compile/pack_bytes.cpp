#include "compile/pack_bytes.h"

#include "runtime/pack/container.h"
#include "runtime/pack/schema.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

namespace ks {
namespace {

using runtime::ColumnForm;

template <class Row, class Member>
ColumnForm shortestForm(const std::vector<Row>& rows, Member Row::* member) {
    const auto eachIs = [&](auto fromBefore) {
        return std::ranges::adjacent_find(rows, [&](const Row& before, const Row& row) {
                   return !(row.*member == fromBefore(before.*member));
               }) == rows.end();
    };
    if (rows.size() > runtime::kShortTableRows) {
        return ColumnForm::Listed;
    }
    if (eachIs(std::identity())) {
        return rows.front().*member == Member{} ? ColumnForm::Blank : ColumnForm::Same;
    }
    return eachIs(runtime::successorOf<Member>) ? ColumnForm::Counting : ColumnForm::Listed;
}

class ColumnWriter {
public:
    QByteArray bytes() const { return QByteArray::fromStdString(m_bytes); }

    void number(std::int32_t value) {
        m_previous = 0;
        write(value);
    }

    template <class Row, class... Members>
    void table(const std::vector<Row>& rows, int /*most*/, Members Row::*... columns) {
        varint(rows.size());
        if (rows.empty()) {
            return;
        }
        const std::array forms{shortestForm(rows, columns)...};
        if (rows.size() <= runtime::kShortTableRows) {
            std::uint64_t bits = 0;
            for (std::size_t index = 0; index < forms.size(); ++index) {
                bits |= static_cast<std::uint64_t>(forms[index]) << 2 * index;
            }
            varint(bits);
        }
        std::size_t next = 0;
        (column(rows, columns, forms[next++]), ...);
    }

private:
    void varint(std::uint64_t value) {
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
            varint(runtime::reverseBytes(std::bit_cast<std::uint64_t>(double{value})));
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
    std::uint64_t m_previous = 0;
};

QByteArray packWord(qsizetype value) {
    QByteArray bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

QByteArray tagBytes(std::string_view tag) {
    return {tag.data(), static_cast<qsizetype>(tag.size())};
}

} // namespace

QByteArray encodeTables(const runtime::Tables& tables) {
    ColumnWriter writer;
    runtime::visitSchema(writer, tables);
    return writer.bytes();
}

QByteArray joinSections(const std::vector<PackSection>& sections) {
    QByteArray body;
    for (const PackSection& section : sections) {
        body += tagBytes(section.tag) + packWord(section.body.size());
        body += section.body;
    }
    const std::uint32_t checksum =
        runtime::checksum({reinterpret_cast<const std::uint8_t*>(body.constData()),
                           static_cast<std::size_t>(body.size())});
    return tagBytes(runtime::kPackMagic) + packWord(runtime::kPackVersion) +
           packWord(body.size() + qsizetype{runtime::kPackHeaderSize}) + packWord(checksum) + body;
}

} // namespace ks
