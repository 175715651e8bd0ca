#include "formats/import/linking/project_names.h"

#include "project/checks/check.h"
#include "project/edits/frame_support.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/name_lists.h"

namespace ks::art {

ProjectNames::ProjectNames(const Project& project)
    : sheets{FreeNames(namesOf(project.sheets))}, frames{freeFrameNames(project)},
      playables{freePlayableNames(project)} {}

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
