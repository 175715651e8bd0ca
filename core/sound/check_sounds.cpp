#include "sound/check_sounds.h"

#include "project/queries/cues.h"
#include "project/support/text.h"

namespace ks {

std::vector<Problem> checkSounds(const Project& project, const SoundLibrary& sounds) {
    std::vector<Problem> problems;
    std::optional<QHash<QString, EventPlace>> places;
    for (const Cue& cue : project.cues) {
        const QString error = sounds.value(cue.sound).error;
        if (error.isEmpty()) {
            continue;
        }
        if (!places) {
            places = eventPlaces(project);
        }
        const EventPlace place = places->value(cue.event);
        problems.push_back(
            {.severity = Problem::Severity::Warning,
             .kind = Problem::Kind::MissingSound,
             .message = CoreText::tr("The sound of the event \"%1\" cannot be read: %2")
                            .arg(cue.event, error),
             .subject = place.subject,
             .step = place.step,
             .node = place.node});
    }
    return problems;
}

std::vector<Problem> checkSoundFiles(const Project& project) {
    SoundLibrary errors;
    for (const QString& path : soundPaths(project)) {
        errors[path].error = loadSound(path).error;
    }
    return checkSounds(project, errors);
}

} // namespace ks
