#include "widgets/inspector/sections/playable_choice.h"

#include "project/edits/node_edits.h"
#include "project/error.h"
#include "project/lookup.h"

namespace ks {

QWidget* playableChoice(Section& section, const FieldName& field, const Property<Id>& property,
                        Playables offered, const QString& none) {
    const Picked& picked = section.picked();
    const auto options = [&picked, offered, none] {
        std::vector<ChoiceOption> listed{{none, kNoId}};
        for (const auto& clip : picked.project.clips) {
            if (offered != Playables::Animations) {
                listed.push_back({clip->name, clip->id});
            }
        }
        for (const auto& animation : picked.project.animations) {
            if (offered != Playables::Clips && animation->id != picked.selection.subject) {
                listed.push_back({animation->name, animation->id});
            }
        }
        return listed;
    };
    const auto link = [property](Project& project, Selection& selection, const QVariant& value) {
        const Id id = value.toUInt();
        if (id != kNoId && leadsTo(project, id, selection.subject)) {
            throw Error(Section::tr("\u201c%1\u201d already plays \u201c%2\u201d, so they would "
                                    "play each other without end.")
                            .arg(nameOf(project, id), nameOf(project, selection.subject)));
        }
        property.set(project, selection, id);
    };
    return section.choice(
        field,
        Property<QVariant>{[property]() -> std::optional<QVariant> { return property.get(); },
                           link},
        options);
}

} // namespace ks
