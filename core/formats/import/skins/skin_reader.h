#pragma once

#include "formats/import/reading/pixel_budget.h"
#include "formats/import/skin_import.h"
#include "formats/import/skins/sheet_finder.h"

namespace ks::art {

/// Reads the rows of the plans of one import.
class SkinReader {
public:
    /// `count` is how many sources it will read, for the progress.
    SkinReader(const Project& project, const ArtLibrary& art, const SkinOptions& options,
               std::size_t count, Progress* progress)
        : m_project(project), m_art(art), m_layers(options.layers), m_count(count),
          m_progress(progress) {}

    /// A plan without a name. Each source is matched by its path below its root.
    SkinPlan plan(const std::vector<SkinSource>& sources, const SheetFinder& finder);
    /// A row without a sheet.
    SkinFile read(const SkinSource& source, QStringList& warnings);

private:
    void match(SkinPlan& plan, std::size_t row);

    const Project& m_project;
    const ArtLibrary& m_art;
    std::optional<QStringList> m_layers;
    std::size_t m_count;
    Progress* m_progress;
    std::size_t m_done = 0;
    PixelBudget m_budget{limits::kAllPixels};
};

/// What a table calls the files.
QString labelOfFiles(const QStringList& paths, const QString& root);

/// Sets the row's sheet, and with it its state, problem and pixels.
void settleSkinFile(SkinFile& file, const Sheet* sheet, const ArtLibrary& art);

} // namespace ks::art
