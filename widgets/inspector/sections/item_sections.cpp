#include "project/edits/library_edits.h"
#include "project/queries/character_signals.h"
#include "project/queries/lookup.h"
#include "project/time/timeline.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/text/counts.h"
#include "widgets/common/text/name_list.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/playable_choice.h"
#include "widgets/inspector/sections/sections.h"

#include <QFileInfo>

namespace ks {

void buildProject(Section& section) {
    const Picked& picked = section.picked();
    section.addRow(Section::tr("Frame rate"),
                   {section.number({"project.frameRate", Section::tr("Frame rate")},
                                   {[&picked] { return picked.project.frameRate; },
                                    [](Project& project, Selection&, double rate) {
                                        project.frameRate = qRound(rate);
                                    }},
                                   {.suffix = Section::tr(" fps"), .least = 1, .most = 1000})});
    section.addNote("project.note", [] {
        return Section::tr("The timeline snaps to these frames, and a time typed as 3f counts "
                           "them. Changing the rate retimes nothing.");
    });
    section.addNote("project.hint", [&picked] {
        return picked.project.sheets.empty()
                   ? Section::tr("\nTo begin, drop art on the window.")
                   : Section::tr("\nPick a sheet, frames, a clip or a node to edit it here.");
    });
    section.addRow({}, {section.command("file.import")},
                   [&picked] { return picked.project.sheets.empty(); });
}

void buildSheet(Section& section) {
    const Picked& picked = section.picked();
    const auto art = [&section] {
        return section.context().document().art().value(section.picked().sheet->id);
    };
    section.addRow(Section::tr("File"),
                   {section.value("sheet.file",
                                  [&picked] {
                                      const QStringList& paths = picked.sheet->paths;
                                      const QString first = QFileInfo(paths.value(0)).fileName();
                                      return paths.size() > 1
                                                 ? Section::tr("%1 and %n more", nullptr,
                                                               static_cast<int>(paths.size() - 1))
                                                       .arg(first)
                                                 : first;
                                  })},
                   [&picked] { return !picked.sheet->paths.isEmpty(); });
    section.addRow(Section::tr("Holds"), {section.value("sheet.size", [&picked, art] {
                       return Section::tr("%1, %2 \u00d7 %3 px")
                           .arg(countOfFrames(picked.sheet->frames.size()))
                           .arg(art().image.width())
                           .arg(art().image.height());
                   })});
    section.addNote("sheet.error", [art] { return art().error; });
    section.addRow({}, {section.command("sheet.relink")});
}

void buildAnimation(Section& section) {
    const Picked& picked = section.picked();
    section.addRow(Section::tr("Lasts"),
                   {section.value("animation.length",
                                  [&section, &picked] {
                                      const Ticks length =
                                          section.context().document().openTimeline()->duration(
                                              picked.animations.front()->id);
                                      return length == kEndless ? Section::tr("for ever")
                                                                : picked.timeText(length);
                                  })},
                   [&picked] { return !picked.isMany(); });
    const auto isMotion = [&section, &picked] {
        const auto timeline = picked.isMany() ? std::make_shared<const Timeline>(picked.project)
                                              : section.context().document().openTimeline();
        return std::ranges::any_of(picked.animations, [&](const Animation* animation) {
            return timeline->leadingClip(animation->id) == nullptr;
        });
    };
    const Items<Animation> animations{
        [&picked] { return picked.animations; },
        [&picked](Project& project, const Items<Animation>::Change& change) {
            for (const Id id : idsOf(picked.animations)) {
                change(editAnimation(project, id));
            }
        }};
    const Property<Id> previewClip = animations.member(&Animation::previewClip);
    section.addRow(Section::tr("Preview on"),
                   {playableChoice(section, {"animation.previewClip", Section::tr("Preview clip")},
                                   previewClip, Playables::Clips, Section::tr("No clip"))},
                   isMotion);
    section.addNote("animation.motion", [isMotion] {
        return isMotion() ? Section::tr("Without a Clip node, this is a motion that fits any "
                                        "sprite. The preview shows it on that clip.")
                          : QString();
    });
    section.addNote("animation.hint", [&picked] {
        return picked.isMany() ? QString()
                               : Section::tr("Pick a bar on the timeline to edit that node.");
    });
}

void buildCharacter(Section& section) {
    const Picked& picked = section.picked();
    const auto addNames = [&](const QString& label, const QString& name,
                              QStringList (*names)(const Character&)) {
        section.addRow(
            label,
            {section.value(name, [&picked, names] { return names(*picked.character).join(", "); })},
            [&picked, names] { return !names(*picked.character).isEmpty(); });
    };
    addNames(Section::tr("States"), "character.states", stateNames);
    addNames(Section::tr("Inputs"), "character.inputs", inputNames);
    addNames(Section::tr("Triggers"), "character.triggers", triggerNames);
    section.addNote("character.hint", [] {
        return Section::tr("A game plays the character by its name, sets its inputs and fires its "
                           "triggers. Its states are edited on the timeline.");
    });
}

void buildUsers(Section& section) {
    const Picked& picked = section.picked();
    section.addNote("item.users", [&picked] {
        const Id item = picked.scope == Selection::Focus::Sheet ? picked.selection.sheet
                                                                : picked.selection.subject;
        const std::vector<Id> users = usersOf(picked.project, {item});
        return users.empty() ? QString()
                             : Section::tr("Used by %1.").arg(listOfNames(picked.project, users));
    });
}

} // namespace ks
