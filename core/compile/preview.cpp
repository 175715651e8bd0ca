#include "compile/preview.h"

#include "compile/pack_bytes.h"
#include "compile/table_builder.h"
#include "runtime/pack/container.h"

#include <QCoreApplication>

namespace ks {
namespace {

/// The part of a frame that its sheet still has, since art can shrink.
runtime::Region regionOnSheet(const Frame& frame, const QImage& sheet, std::size_t page) {
    const QRect part = frame.rect & sheet.rect();
    if (part.isEmpty() || frame.missing) {
        return {};
    }
    return {static_cast<std::int32_t>(page),
            part.x(),
            part.y(),
            part.width(),
            part.height(),
            part.x() - frame.rect.x(),
            part.y() - frame.rect.y()};
}

} // namespace

Preview compilePreview(const Project& project, const ArtLibrary& art, const QSet<Id>& silenced) {
    BuiltTables built = buildTables(project, silenced);
    Preview preview{.nodes = std::move(built.nodes)};
    std::vector<QImage> pages;
    std::vector<PackSection> sections(1);
    for (const auto& sheet : project.sheets) {
        const QImage image = art.value(sheet->id).image;
        for (const Frame& frame : sheet->frames) {
            preview.frames.push_back(frame.id);
            built.tables.regions.push_back(regionOnSheet(frame, image, pages.size()));
        }
        if (!image.isNull()) {
            pages.push_back(image);
            built.tables.pages.push_back({image.width(), image.height()});
            sections.push_back({runtime::kPageTag, {}});
        }
    }
    for (const auto& clip : project.clips) {
        preview.clips.push_back(clip->id);
    }
    sections.front() = {runtime::kPlainTablesTag, encodeTables(built.tables)};
    preview.pack =
        loadPackTables(joinSections(sections),
                       QCoreApplication::translate("ks::Preview", "The preview cannot play"));
    preview.pack.pages = std::move(pages);
    return preview;
}

} // namespace ks
