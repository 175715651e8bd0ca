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

/// The tables as columns, uncompressed.
QByteArray encodeTables(const runtime::Tables& tables);

/// Puts a header with the checksum in front of the sections.
QByteArray joinSections(const std::vector<PackSection>& sections);

} // namespace ks
