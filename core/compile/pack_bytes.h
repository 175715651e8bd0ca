#pragma once

#include "runtime/pack/tables.h"

#include <QByteArray>

#include <string_view>

namespace ks {

struct PackSection {
    /// Four letters.
    std::string_view tag;
    QByteArray body;
};

struct EncodedTables {
    /// The columns, uncompressed.
    QByteArray bytes;
    /// The earliest that can hold them.
    std::uint32_t version = 1;
};

EncodedTables encodeTables(const runtime::Tables& tables);

/// Puts a header with the checksum in front of the sections.
QByteArray joinSections(const std::vector<PackSection>& sections, std::uint32_t version);

} // namespace ks
