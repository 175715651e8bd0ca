#include "formats/import/linking/project_names.h"

#include "project/checks/check.h"
#include "project/queries/playable.h"
#include "project/support/error.h"

namespace ks::art {

ProjectNames::ProjectNames(const Project& project) {
    for (const auto& sheet : project.sheets) {
        sheets.reserve(sheet->name);
        for (const Frame& frame : sheet->frames) {
            frames.reserve(frame.name);
        }
    }
    for (const Playable& playable : playablesOf(project)) {
        playables.reserve(playable.name);
    }
}

QString ProjectNames::takeFrameName(const QString& given, const QString& sheet, std::size_t index,
                                    std::size_t count) {
    if (!given.isEmpty()) {
        return frames.take(given);
    }
    return count == 1 ? frames.take(sheet) : frames.takeNumbered(sheet, index);
}

std::optional<QString> prefixBefore(const QString& nameInArt, const QString& name) {
    const bool endsInIt =
        !nameInArt.isEmpty() && (name == nameInArt || name.endsWith('/' + nameInArt));
    return endsInIt ? std::optional(name.chopped(nameInArt.size())) : std::nullopt;
}

void requireRoomFor(const QString& path, const Project& project, const Project& before) {
    try {
        requireWithinLimits(project, before);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace ks::art
