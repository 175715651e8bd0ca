#pragma once

#include "editing/selection.h"

#include <functional>

class QMimeData;

/// Bringing sound files into the project. Each file is read first, on another thread, and one that
/// cannot be played is refused with the reason.
namespace ks {

class EditorContext;

/// The files that are dragged, if they are all sounds.
QStringList soundFilesOf(const QMimeData& mime);

/// Makes it the sound of that event's cue with that number, counted from 0.
void linkSoundToEvent(EditorContext& context, const QString& path, const QString& event,
                      int number = 0);
/// Each gets a new event, named after it, on that step.
void addSoundsToStep(EditorContext& context, const QStringList& paths, Id clip, int step);
/// Each gets a new Event node at that time. Without an animation, they go into a new one.
void addSoundsAt(EditorContext& context, const QStringList& paths, Id animation, Ticks time);
/// Adds them to what is open, at a paused playhead or else at its start.
void addSoundsAtPlayhead(EditorContext& context, const QStringList& paths);

} // namespace ks
