#include "formats/export/effect_notes.h"

#include "compile/pack_reader.h"
#include "formats/export/godot/godot_project.h"
#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/text.h"

#include <algorithm>

namespace ks {
namespace {

using NodeTest = bool (*)(const NodeData&);

bool blends(const NodeData& data) {
    const auto* blend = std::get_if<BlendNode>(&data);
    const auto* attach = std::get_if<AttachNode>(&data);
    const auto* emitter = std::get_if<EmitNode>(&data);
    return (blend && blend->mode != BlendMode::Normal) ||
           (attach && attach->blend != BlendMode::Normal) ||
           (emitter && emitter->blend != BlendMode::Normal);
}

bool isEffect(const NodeData& data) {
    return blends(data) || std::holds_alternative<FlashNode>(data) ||
           std::holds_alternative<ShakeNode>(data) || std::holds_alternative<EmitNode>(data);
}

QStringList animationsWith(const Project& project, NodeTest test) {
    QStringList names;
    for (const auto& animation : project.animations) {
        bool found = false;
        forEachNode(animation->root,
                    [&](const Node& node) { found = found || (!node.muted && test(node.data)); });
        if (found) {
            names.append(animation->name);
        }
    }
    return names;
}

QStringList eventsThatPlay(const Project& project) {
    QStringList events;
    for (const Cue& cue : project.cues) {
        if (cue.plays != kNoId) {
            events.append(cue.event);
        }
    }
    events.removeDuplicates();
    return events;
}

/// The animations that became clips, with all that they play.
Project bakedPart(const Project& before, const Project& after) {
    std::vector<Id> baked;
    for (const auto& animation : before.animations) {
        if (findClip(after, animation->id)) {
            baked.push_back(animation->id);
        }
    }
    return baked.empty() ? Project() : partOf(before, baked);
}

QStringList sharingNotes(const ExportJob& job) {
    const RenderSettings& settings = *job.target.render;
    const Project whole =
        settings.subject == kNoId ? unpack(job.performance.pack).project : job.project;
    const Project shown = partOf(whole, {findPlayable(whole, job.performance.name)});
    QStringList notes;
    if (qAlpha(settings.background) < 255) {
        noteNames(notes,
                  CoreText::tr("Blend modes (in %1) are exact only over a background colour. "
                               "Without one, glows and shadows are partly transparent."),
                  animationsWith(shown, blends));
    }
    noteNames(notes, CoreText::tr("Cannot carry sounds (%1)."), soundFileNames(shown));
    return notes;
}

} // namespace

QStringList effectNotes(const ExportFormat& format, const ExportJob& job, const Project& part) {
    if (format.kind == FormatKind::Sharing) {
        return sharingNotes(job);
    }
    QStringList notes;
    if (format.id == "header") {
        return notes;
    }
    const Project baked = bakedPart(part, job.project);
    noteNames(notes,
              CoreText::tr("A baked clip cannot carry blend modes (in %1). Its glows and shadows "
                           "are partly transparent instead."),
              animationsWith(baked, blends));
    if (format.isPack) {
        noteNames(notes,
                  CoreText::tr("Cues (%1) are not baked. They still play, but from the sprite's "
                               "socket or else its position, which baked motion does not move."),
                  eventsThatPlay(baked));
        if (!isForGodot(job.target)) {
            noteNames(notes,
                      CoreText::tr("The pack holds only the names of the sounds (%1). Give the "
                                   "game those files too."),
                      soundFileNames(part));
        }
        return notes;
    }
    noteNames(notes,
              CoreText::tr("Cannot carry flashes, blend modes, shakes or pieces (in %1), except "
                           "by baking."),
              animationsWith(job.project, isEffect));
    noteNames(notes,
              CoreText::tr("Cannot carry cues (%1). What they play shows only in baked "
                           "animations."),
              eventsThatPlay(part));
    noteNames(notes, CoreText::tr("Cannot carry sounds (%1)."), soundFileNames(part));
    return notes;
}

QStringList soundFileNames(const Project& project) {
    QStringList names;
    for (const Cue& cue : project.cues) {
        if (!cue.sound.isEmpty()) {
            names.append(soundName(cue.sound));
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace ks
