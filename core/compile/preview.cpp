#include "compile/preview.h"

#include "compile/pack_bytes.h"
#include "compile/skin_sheets.h"
#include "compile/table_builder.h"
#include "project/art/recolorer.h"
#include "project/time/timeline.h"
#include "runtime/pack/container.h"

#include <QCoreApplication>

#include <unordered_map>

namespace ks {
namespace {

/// The images that hold the frames' pixels, each once.
class PreviewPages {
public:
    /// The part of a frame that its sheet still has, since art can shrink.
    runtime::Region regionOf(const Frame& frame, const LeanPicture& sheet) {
        const PicturePart part = frame.missing ? PicturePart() : sheet.partIn(frame.rect);
        if (part.isEmpty()) {
            return {};
        }
        const auto [page, isNew] = m_numbers.try_emplace(part.page.cacheKey(), int(m_pages.size()));
        if (isNew) {
            m_pages.push_back(part.page);
        }
        const QPoint trim = part.at - frame.rect.topLeft();
        return {page->second,         part.onPage.x(), part.onPage.y(), part.onPage.width(),
                part.onPage.height(), trim.x(),        trim.y()};
    }

    const std::vector<QImage>& pages() const { return m_pages; }

private:
    std::vector<QImage> m_pages;
    std::unordered_map<qint64, int> m_numbers;
};

} // namespace

Preview compilePreview(const Project& project, const ArtLibrary& art, const QSet<Id>& silenced,
                       const Timeline* timeline, Recolorer* recolorer) {
    BuiltTables built = timeline ? buildTables(project, *timeline, silenced)
                                 : buildTables(project, Timeline(project), silenced);
    Preview preview{.nodes = std::move(built.nodes)};
    PreviewPages pages;
    Recolorer ownRecolorer;
    const SkinSheets all = withSkinSheets(project, art, recolorer ? *recolorer : ownRecolorer);
    all.frames.addTo(built.tables);
    for (const auto& sheet : all.project.sheets) {
        const LeanPicture picture = all.art.value(sheet->id).image;
        for (const Frame& frame : sheet->frames) {
            preview.frames.push_back(frame.id);
            built.tables.regions.push_back(pages.regionOf(frame, picture));
        }
    }
    preview.frames.resize(built.tables.frames.size());
    std::vector<PackSection> sections(1);
    for (const QImage& page : pages.pages()) {
        built.tables.pages.push_back({page.width(), page.height()});
        sections.push_back({runtime::kPageTag, {}});
    }
    for (const auto& clip : project.clips) {
        preview.clips.push_back(clip->id);
    }
    const EncodedTables encoded = encodeTables(built.tables);
    sections.front() = {runtime::kPlainTablesTag, encoded.bytes};
    preview.pack =
        loadPackTables(joinSections(sections, encoded.version),
                       QCoreApplication::translate("ks::Preview", "The preview cannot play"));
    preview.pack.pages = pages.pages();
    return preview;
}

} // namespace ks
