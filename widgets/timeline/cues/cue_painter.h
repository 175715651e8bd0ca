#pragma once

#include <QRectF>
#include <QString>

class QPainter;

/// What the timeline shows of cues: a badge for each thing that an event sets off, and waveforms.
namespace ks {

class ClipView;
class EditorContext;
class NodeView;
struct Node;
struct Row;

/// The width of the event's badges, which is 0 if it has no cue.
double cueBadgesWidth(const EditorContext& context, const QString& event);
/// `at` is the middle of their left edge.
void drawCueBadges(QPainter& painter, const EditorContext& context, const QString& event,
                   QPointF at);

/// The height of the waveforms under a clip's events, which is 0 if it has no sound.
double soundLaneHeight(const ClipView& view);
void drawSoundLane(QPainter& painter, const ClipView& view);

/// How far from the diamond of a node that takes no time its words start, clear of any waveform.
double momentLabelIndent(const NodeView& view, const Node& node);
/// An Event node's badges and waveform, or those of the events within a bar.
void drawCuesOfRow(QPainter& painter, const NodeView& view, const Row& row);

} // namespace ks
