#include "formats/import/skins/skin_reader.h"

#include "formats/import/linking/blank_cells.h"
#include "formats/import/linking/skin_art.h"
#include "project/art/skin_fit.h"
#include "project/queries/lookup.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks::art {
namespace {

using FileState = SkinFile::State;

bool hasAnyLayer(const ArtContent& content, const QStringList& chosen) {
    return std::ranges::any_of(content.layers, [&](const ArtLayer& layer) {
        return std::ranges::any_of(chosen, [&](const QString& name) {
            return layer.path == name || layer.path.startsWith(name + '/');
        });
    });
}

/// An atlas's pages are no art of their own.
void dropPages(std::vector<SkinFile>& files) {
    QSet<QString> pages;
    for (const SkinFile& file : files) {
        pages.unite(QSet(file.art.files.begin(), file.art.files.end()) -
                    QSet(file.paths.begin(), file.paths.end()));
    }
    std::erase_if(files, [&](const SkinFile& file) { return pages.contains(file.paths.front()); });
}

/// Of two files for one sheet, the one that fits is taken, or else the one of the sheet's format.
int claimOf(const SkinFile& file, const Sheet& sheet) {
    const bool isAlike =
        QFileInfo(file.paths.front()).suffix() == QFileInfo(sheet.paths.value(0)).suffix();
    return (file.state == FileState::Fits ? 2 : 0) + (isAlike ? 1 : 0);
}

} // namespace

QString labelOfFiles(const QStringList& paths, const QString& root) {
    const QString first = QDir(root).relativeFilePath(paths.value(0));
    return paths.size() > 1
               ? first + QStringLiteral(u" \u2026 ") + QFileInfo(paths.back()).fileName()
               : first;
}

void settleSkinFile(SkinFile& file, const Sheet* sheet, const ArtLibrary& art) {
    file.sheet = sheet != nullptr ? sheet->id : kNoId;
    const QString place = file.paths.value(0) + ": ";
    if (!file.art.error.isEmpty()) {
        file.state = FileState::Unreadable;
        file.problem = file.art.error;
    } else if (sheet == nullptr) {
        file.state = FileState::Unmatched;
        file.problem = place + CoreText::tr("it matches no sheet");
    } else {
        const SheetArt own = art.value(sheet->id);
        const QString cause = skinFit(sheet->name, own, file.art).cause;
        file.art = fittedSkinArt(own, file.art, sheet->key);
        file.state = cause.isEmpty() ? FileState::Fits : FileState::Misfit;
        file.problem = cause.isEmpty() ? QString() : place + cause;
    }
}

SkinFile SkinReader::read(const SkinSource& source, QStringList& warnings) {
    if (m_progress != nullptr) {
        m_progress->report(static_cast<double>(m_done++) / static_cast<double>(m_count));
    }
    const LoadedArt loaded = loadSheetArt({.paths = source.paths, .layers = m_layers});
    m_budget.spend(loaded.art.source, source.paths.front());
    SkinFile file{.label = labelOfFiles(source.paths, source.root),
                  .paths = source.paths,
                  .layers = loaded.content.kind == ArtKind::Aseprite ? m_layers : std::nullopt,
                  .art = loaded.art};
    // It gets its colour key from its sheet.
    file.art.image = {};
    if (file.layers && !hasAnyLayer(loaded.content, *file.layers)) {
        file.art.error =
            source.paths.front() + ": " +
            CoreText::tr("it has none of the layers \"%1\"").arg(file.layers->join(", "));
    } else {
        warnings += loaded.content.warnings;
    }
    settleSkinFile(file, nullptr, m_art);
    return file;
}

SkinPlan SkinReader::plan(const std::vector<SkinSource>& sources, const SheetFinder& finder) {
    SkinPlan plan;
    for (const SkinSource& source : sources) {
        SkinFile& file = plan.files.emplace_back(read(source, plan.warnings));
        for (const Sheet* sheet : finder.find(source.partsBelow(source.root))) {
            file.candidates.push_back(sheet->id);
        }
    }
    dropPages(plan.files);
    if (plan.files.size() == 1 && finder.onlySheet() != nullptr) {
        plan.files.front().candidates = {finder.onlySheet()->id};
    }
    for (std::size_t row = 0; row < plan.files.size(); ++row) {
        match(plan, row);
    }
    for (const SkinFile& file : plan.files) {
        const Sheet* sheet = findSheet(m_project, file.sheet);
        if (sheet != nullptr &&
            !cellsOnlySkinFills(*sheet, m_art.value(sheet->id), file.art).empty()) {
            plan.warnings.append(
                file.paths.front() + ": " +
                CoreText::tr("it has art in cells that are blank in sheet \"%1\"; "
                             "they become frames, unless the skin is in the body slot")
                    .arg(sheet->name));
        }
    }
    return plan;
}

void SkinReader::match(SkinPlan& plan, std::size_t row) {
    SkinFile& file = plan.files[row];
    if (file.state == FileState::Unreadable || file.candidates.empty()) {
        return;
    }
    if (file.candidates.size() > 1) {
        QStringList names;
        for (const Id sheet : file.candidates) {
            names.append('"' + findSheet(m_project, sheet)->name + '"');
        }
        file.state = FileState::Ambiguous;
        file.problem = file.paths.front() + ": " +
                       CoreText::tr("it matches several sheets: %1").arg(names.join(", "));
        return;
    }
    const Sheet& sheet = *findSheet(m_project, file.candidates.front());
    const auto rival = std::ranges::find(plan.files, sheet.id, &SkinFile::sheet);
    settleSkinFile(file, &sheet, m_art);
    if (rival != plan.files.end()) {
        const bool wins = claimOf(file, sheet) > claimOf(*rival, sheet);
        SkinFile& loser = wins ? *rival : file;
        settleSkinFile(loser, nullptr, m_art);
        loser.problem = loser.paths.front() + ": " +
                        CoreText::tr("sheet \"%1\" gets %2 instead")
                            .arg(sheet.name, (wins ? file : *rival).label);
    }
}

} // namespace ks::art
