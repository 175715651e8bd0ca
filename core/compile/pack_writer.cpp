#include "compile/pack_writer.h"

#include "compile/pack_bytes.h"
#include "compile/table_builder.h"
#include "project/checks/check.h"
#include "project/support/error.h"
#include "render/loaded_pack.h"
#include "runtime/pack/container.h"

#include <QCoreApplication>
#include <zstd.h>

namespace ks {
namespace {

PackSection smallestTableSection(const QByteArray& plain) {
    const auto size = static_cast<std::size_t>(plain.size());
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(size)), 0);
    const std::size_t written =
        ZSTD_compress(compressed.data(), static_cast<std::size_t>(compressed.size()),
                      plain.constData(), size, 15);
    if (ZSTD_isError(written) != 0 || written >= size) {
        return {runtime::kPlainTablesTag, plain};
    }
    return {runtime::kCompressedTablesTag, compressed.first(static_cast<qsizetype>(written))};
}

} // namespace

QByteArray writePack(const Project& project, const PackLayout& layout) {
    for (const Problem& problem : checkProject(project)) {
        if (problem.severity == Problem::Severity::Error) {
            throw Error(problem.message);
        }
    }
    runtime::Tables tables = buildTables(project, Timeline(project)).tables;
    layout.skinFrames.addTo(tables);
    tables.regions = layout.regions;
    for (runtime::Region& region : tables.regions) {
        if (region.width == 0 || region.height == 0) {
            region = {};
        }
    }
    std::vector<PackSection> sections(1);
    for (const PackLayout::Page& page : layout.pages) {
        tables.pages.push_back({page.size.width(), page.size.height()});
        sections.push_back({runtime::kPageTag, page.pixels});
    }
    const EncodedTables encoded = encodeTables(tables);
    sections.front() = smallestTableSection(encoded.bytes);
    QByteArray bytes = joinSections(sections, encoded.version);
    // The game's loader has the last word on the limits.
    loadPackTables(bytes, QCoreApplication::translate("ks::PackWriter", "The pack cannot be made"));
    return bytes;
}

} // namespace ks
