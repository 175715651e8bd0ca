#include "project/edits/facing_edits.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/text/facing_text.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"

#include <QLineEdit>

namespace ks {

void addFacingOffer(Section& section, const QString& command) {
    const QAction* action = section.context().commands().find(command);
    section.addRow({}, {section.command(command)},
                   [action] { return action != nullptr && action->data().toBool(); });
}

void buildFacings(Section& section) {
    const Picked& picked = section.picked();
    const auto isOnClips = [&picked] {
        return picked.scope == Selection::Focus::Subject || picked.isMany();
    };
    const Items<Clip> clips = clipItems(picked);
    const Property<QString> facings{
        clips.property<QString>([](const Clip& clip) { return facingsText(clip.facings); }, {}).get,
        [&picked](Project& project, Selection&, const QString& text) {
            for (const Id clip : idsOf(picked.clips)) {
                setFacings(project, clip, facingsFromText(text));
            }
        }};
    QLineEdit* field = section.text({"clip.facings", Section::tr("Facings")}, facings);
    field->setToolTip(Section::tr("The way that each row of the art faces, as words or as degrees "
                                  "clockwise from the right."));
    section.addRow(Section::tr("Facings"), {field}, [&picked, isOnClips] {
        return isOnClips() && !picked.clips.empty() &&
               std::ranges::none_of(picked.clips,
                                    [](const Clip* clip) { return clip->facings.empty(); });
    });
    section.addRow({},
                   {section.check({"clip.mirrors", Section::tr("Mirrors to face the other way")},
                                  clips.member(&Clip::mirrors),
                                  Section::tr("Art that faces right is flipped when the sprite "
                                              "faces left, and the other way round."))},
                   [&picked, isOnClips] {
                       // It means something only where the game turns sprites.
                       return isOnClips() && !picked.clips.empty() &&
                              (!picked.project.characters.empty() ||
                               std::ranges::any_of(picked.project.clips, [](const auto& clip) {
                                   return clip->mirrors || !clip->facings.empty();
                               }));
                   });
    for (const char* command : {"facings.fromRows", "facings.join", "facings.split"}) {
        addFacingOffer(section, command);
    }
}

} // namespace ks
