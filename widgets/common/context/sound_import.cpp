#include "widgets/common/context/sound_import.h"

#include "compile/preview.h"
#include "editing/document.h"
#include "editing/playback.h"
#include "project/edits/clip_edits.h"
#include "project/edits/cue_edits.h"
#include "project/edits/library_edits.h"
#include "project/edits/node_edits.h"
#include "project/files/files.h"
#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "sound/sound_file.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"

#include <QMimeData>
#include <QUrl>

namespace ks {
namespace {

/// Puts one sound into the project, and returns its event.
using SoundPlacer = std::function<QString(Project&, Selection&, const QString& path)>;

void importSounds(EditorContext& context, const QStringList& paths, const SoundPlacer& place) {
    const auto add = [&context, paths, place] {
        QString event;
        const bool added = context.document().edit(
            EditorContext::tr("Add Sound"), [&](Project& project, Selection& selection) {
                for (const QString& path : paths) {
                    event = place(project, selection, absolutePath(path));
                }
            });
        if (added) {
            emit context.eventPicked(event);
            context.showStatus(EditorContext::tr("%1 now plays at every “%2” event.")
                                   .arg(soundName(paths.back()), event));
        }
    };
    context.jobs().run(
        EditorContext::tr("Reading %1").arg(soundName(paths.front())), &context,
        [paths](Progress&) { std::ranges::for_each(paths, readSound); }, add);
}

} // namespace

QStringList soundFilesOf(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (!url.isLocalFile() || !isSoundFile(url.toLocalFile())) {
            return {};
        }
        paths << url.toLocalFile();
    }
    return paths;
}

void linkSoundToEvent(EditorContext& context, const QString& path, const QString& event,
                      int number) {
    importSounds(context, {path},
                 [event, number](Project& project, Selection&, const QString& sound) {
                     setCueSound(project, event, sound, number);
                     return event;
                 });
}

void addSoundsToStep(EditorContext& context, const QStringList& paths, Id clip, int step) {
    importSounds(context, paths, [=](Project& project, Selection& selection, const QString& path) {
        const QString event = addSoundCue(project, path);
        addStepEvent(project, clip, {step}, event);
        if (selection.subject == clip) {
            selection.pickSteps({step});
        }
        return event;
    });
}

void addSoundsAt(EditorContext& context, const QStringList& paths, Id animation, Ticks time) {
    importSounds(
        context, paths,
        [animation, time](Project& project, Selection& selection, const QString& path) mutable {
            const QString event = addSoundCue(project, path);
            if (!findAnimation(project, animation)) {
                animation = addAnimation(project, event);
                selection.open(animation);
            }
            const Id node = addNode(project, animation, {.data = EventNode{event}}, {.wait = time});
            if (selection.subject == animation) {
                selection.pickNodes({node});
            }
            return event;
        });
}

void addSoundsAtPlayhead(EditorContext& context, const QStringList& paths) {
    Playback& playback = context.playback();
    const Project& project = context.document().project();
    const Playable open = playableOf(project, context.document().selection().subject);
    if (const auto lead = open.character ? playback.lead() : std::nullopt;
        lead && lead->clip >= 0) {
        addSoundsToStep(context, paths, playback.preview()->clips[lead->clip],
                        playback.isPlaying() ? 0 : lead->step);
        return;
    }
    if (open.clip && !open.clip->steps.empty()) {
        addSoundsToStep(context, paths, open.id, playback.isPlaying() ? 0 : playback.currentStep());
        return;
    }
    const Ticks time = open.animation && !playback.isPlaying() ? playback.time() : 0;
    addSoundsAt(context, paths, open.id, time);
}

} // namespace ks
