#include "formats/import/skins/skin_folders.h"

#include "project/queries/folders.h"

#include <algorithm>

namespace ks::art {
namespace {

/// The sheets that the longest end of a source's path matches.
struct LongestMatch {
    std::vector<const Sheet*> sheets;
    /// How many parts that end has.
    qsizetype length = 0;
};

LongestMatch longestMatchOf(const SkinSource& source, const SheetFinder& finder) {
    for (QStringList parts = source.partsBelow(source.root); !parts.isEmpty();
         parts.removeFirst()) {
        if (std::vector<const Sheet*> sheets = finder.find(parts); !sheets.empty()) {
            return {std::move(sheets), parts.size()};
        }
    }
    return {};
}

} // namespace

SkinFolders findSkinFolders(std::vector<SkinSource> sources, const SheetFinder& finder,
                            QStringList& strays) {
    const bool isLoneFile = sources.size() == 1 && finder.onlySheet() != nullptr &&
                            longestMatchOf(sources.front(), finder).sheets.empty();
    std::vector<LongestMatch> matches;
    QHash<QString, QStringList> sheetsOfFolder;
    for (const SkinSource& source : sources) {
        const LongestMatch& match = matches.emplace_back(
            isLoneFile ? LongestMatch{{finder.onlySheet()}, 1} : longestMatchOf(source, finder));
        if (!match.sheets.empty()) {
            sheetsOfFolder[pathAbove(source.stem, match.length)].append(match.sheets.front()->name);
        }
    }
    QHash<QString, QString> sharedFolders;
    for (auto each = sheetsOfFolder.cbegin(); each != sheetsOfFolder.cend(); ++each) {
        sharedFolders.insert(each.key(), commonFolder(each.value()));
    }
    SkinFolders found;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (const auto& [sheets, length] = matches[i]; !sheets.empty()) {
            const QString shared = sharedFolders.value(pathAbove(sources[i].stem, length));
            const Sheet& sheet = *sheets.front();
            const qsizetype depth = std::min(length, nameBelow(shared, sheet.name).count('/') + 1);
            sources[i].root = pathAbove(sources[i].stem, depth);
            SkinFolder& folder = found[sources[i].root];
            folder.ownFolder =
                sheet.paths.isEmpty() ? QString() : pathAbove(stemOfFiles(sheet.paths), depth);
            const bool isOwn = std::ranges::any_of(sheets, [&](const Sheet* each) {
                return !each->paths.isEmpty() && stemOfFiles(each->paths) == sources[i].stem;
            });
            folder.hasOtherArt = folder.hasOtherArt || !isOwn;
            folder.isLoneFile = isLoneFile;
        }
    }
    // A file that matches nothing is shown with the skin that it lies in.
    for (std::size_t i = 0; i < sources.size(); ++i) {
        SkinSource& source = sources[i];
        QString folder = matches[i].sheets.empty() ? pathAbove(source.stem) : source.root;
        while (!folder.isEmpty() && !found.contains(folder)) {
            folder = pathAbove(folder);
        }
        if (const auto holder = found.find(folder); holder != found.end()) {
            source.root = folder;
            holder->second.sources.push_back(source);
        } else {
            strays.append(source.paths.front());
        }
    }
    return found;
}

} // namespace ks::art
