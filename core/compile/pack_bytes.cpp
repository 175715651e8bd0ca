#include "compile/pack_bytes.h"

#include "compile/column_writer.h"
#include "runtime/pack/container.h"

#include <QtEndian>

namespace ks {
namespace {

QByteArray packWord(qsizetype value) {
    QByteArray bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(value), bytes.data());
    return bytes;
}

QByteArray byteArrayOf(std::string_view bytes) {
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

} // namespace

EncodedTables encodeTables(const runtime::Tables& tables) {
    std::vector<runtime::StoredNode> nodes;
    nodes.reserve(tables.nodes.size());
    runtime::StoredSettings settings;
    std::uint32_t version = 1;
    for (const runtime::NodeRow& row : tables.nodes) {
        nodes.push_back(runtime::storeNode(row, settings));
        version = std::max(version, versionOfKind(row.settings.index()));
    }
    runtime::ColumnWriter writer(version);
    runtime::visitSchema(writer, tables, nodes, settings);
    return {byteArrayOf(writer.bytes()), writer.version()};
}

QByteArray joinSections(const std::vector<PackSection>& sections, std::uint32_t version) {
    QByteArray body;
    for (const PackSection& section : sections) {
        body += byteArrayOf(section.tag) + packWord(section.body.size());
        body += section.body;
    }
    const std::uint32_t checksum =
        runtime::checksum({reinterpret_cast<const std::uint8_t*>(body.constData()),
                           static_cast<std::size_t>(body.size())});
    return byteArrayOf(runtime::kPackMagic) + packWord(version) +
           packWord(body.size() + qsizetype{runtime::kHeaderSize}) + packWord(checksum) + body;
}

} // namespace ks
