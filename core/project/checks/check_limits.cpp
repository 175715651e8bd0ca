#include "project/checks/check.h"
#include "project/checks/kind_title.h"
#include "project/checks/limit_rules.h"
#include "project/model/node_fields.h"
#include "project/queries/cues.h"
#include "project/queries/facings.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <algorithm>

namespace ks {
namespace {

void requirePoint(const char* what, QPointF point) {
    requireMagnitude(what, point.x());
    requireMagnitude(what, point.y());
}

void requireTime(const char* what, Ticks time, Ticks least = 0) {
    if (time < least || time > limits::kDuration) {
        throw Error((least > 0 ? CoreText::tr("%1 must be more than 0 and at most 24 hours")
                               : CoreText::tr("%1 must be from 0 to 24 hours"))
                        .arg(CoreText::tr(what)));
    }
}

template <class T>
void requireFields(const T& value);

/// Holds a field of a node to the range that its type, form and setting give.
template <class T, class Form>
void requireField(const char* key, const T& value, Form form, const schema::Setting& setting) {
    if constexpr (std::is_same_v<T, QString>) {
        requireText(value);
    } else if constexpr (std::is_same_v<T, QPointF>) {
        requirePoint(key, value);
    } else if constexpr (std::is_same_v<T, Pair>) {
        requireField(key, value.x, form, setting);
        requireField(key, value.y, form, setting);
    } else if constexpr (requires { value.least; }) {
        requireField(key, value.least, form, setting);
        requireField(key, value.most, form, setting);
        if (value.least > value.most) {
            throw Error(CoreText::tr("%1 must have its least value first").arg(QLatin1String(key)));
        }
    } else if constexpr (std::is_same_v<T, Marker>) {
        value.unit == Marker::Unit::Time
            ? requireTime(key, value.at)
            : requireRange(key, static_cast<double>(value.at), 0, limits::kSteps);
    } else if constexpr (requires { value.has_value(); }) {
        if (value) {
            requireField(key, *value, form, setting);
        }
    } else if constexpr (std::ranges::range<T>) {
        if (value.size() > limits::kPoints) {
            throw Error(CoreText::tr("there are more than %1 %2").arg(limits::kPoints).arg(key));
        }
        for (const auto& item : value) {
            requireField(key, item, form, setting);
        }
    } else if constexpr (std::is_class_v<T>) {
        within([key] { return QString(key); }, [&] { requireFields(value); });
    } else if constexpr (std::is_same_v<Form, schema::AsTime>) {
        requireTime(key, value, setting.least > 0 ? 1 : 0);
    } else if constexpr (std::is_signed_v<T>) {
        requireRange(key, value, setting.least, setting.most);
    }
}

template <class T>
void requireFields(const T& value) {
    schema::forEachField<T>(
        [&](const char* key, auto member, schema::Presence, auto form,
            const schema::Setting& setting) { requireField(key, value.*member, form, setting); });
}

void requireNode(const Node& node, int level) {
    if (level > limits::kNesting) {
        throw Error(CoreText::tr("nodes are nested more than %1 deep").arg(limits::kNesting));
    }
    within([&] { return CoreText::tr("%1 node").arg(kindTitle(node.data)); },
           [&] {
               std::visit([](const auto& kind) { requireFields(kind); }, node.data);
               const auto* tween = std::get_if<TweenNode>(&node.data);
               if (tween && !std::ranges::is_sorted(tween->keys, {}, &TweenKey::time)) {
                   throw Error(CoreText::tr("the keys are not in order of time"));
               }
               if (const auto* emitter = std::get_if<EmitNode>(&node.data)) {
                   requireCount(
                       QT_TRANSLATE_NOOP("ks::CoreText", "the number of things that it plays"),
                       emitter->plays.size(), limits::kPieceChoices);
               }
               if (!hasRoomFor(whatItHolds(node.data), node.children.size())) {
                   requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of children"),
                                node.children.size(), holdsOneChild(node.data) ? 1 : 0);
               }
           });
    for (const Node& child : node.children) {
        requireNode(child, level + 1);
    }
}

void requireFrame(const Frame& frame) {
    requireText(frame.name);
    requireRange("x", frame.rect.x(), 0, limits::kPictureSide - 1);
    requireRange("y", frame.rect.y(), 0, limits::kSheetHeight - 1);
    requireRange("width", frame.rect.width(), 0, limits::kPictureSide - frame.rect.x());
    requireRange("height", frame.rect.height(), 0,
                 std::min(limits::kPictureSide, limits::kSheetHeight - frame.rect.y()));
    requirePoint("offset", frame.offset);
    for (const Socket& socket : frame.sockets) {
        requireText(socket.name);
        requirePoint(QT_TRANSLATE_NOOP("ks::CoreText", "a socket's point"), socket.point);
        requireMagnitude(QT_TRANSLATE_NOOP("ks::CoreText", "a socket's angle"), socket.angle);
    }
    for (const Hitbox& hitbox : frame.hitboxes) {
        requireText(hitbox.name);
        requirePoint(QT_TRANSLATE_NOOP("ks::CoreText", "a hitbox's corner"), hitbox.rect.topLeft());
        requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "a hitbox's width"), hitbox.rect.width(), 0,
                     limits::kMagnitude);
        requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "a hitbox's height"), hitbox.rect.height(),
                     0, limits::kMagnitude);
    }
}

void requireItem(const Sheet& sheet) {
    const Grid& grid = sheet.slicing.grid;
    if (sheet.slicing.mode == Slicing::Mode::Grid) {
        requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "the cell's width"), grid.cell.width(), 1,
                     limits::kPictureSide);
        requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "the cell's height"), grid.cell.height(), 1,
                     limits::kPictureSide);
    }
    for (const int gap : {grid.margin.x(), grid.margin.y(), grid.spacing.x(), grid.spacing.y()}) {
        requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "a margin or spacing"), gap, 0,
                     limits::kPictureSide);
    }
    for (const Frame& frame : sheet.frames) {
        within([&] { return placeNamed(CoreText::tr("frame"), frame.name); },
               [&] { requireFrame(frame); });
    }
}

void requireItem(const Clip& clip) {
    requireRange("passes", clip.passes, 0, limits::kPasses);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of facings"), clip.facings.size(),
                 limits::kFacings);
    for (const double facing : clip.facings) {
        requireMagnitude(QT_TRANSLATE_NOOP("ks::CoreText", "a facing"), facing);
    }
    for (const Step& step : clip.steps) {
        within([&] { return CoreText::tr("step %1").arg(&step - clip.steps.data()); },
               [&] {
                   requireTime("duration", step.duration, 1);
                   requireTime("sourceDuration", step.sourceDuration);
                   requirePoint("offset", step.offset);
                   requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of frames"),
                                step.otherFrames.size() + 1, limits::kFacings);
                   std::ranges::for_each(step.events, requireText);
               });
    }
}

void requireItem(const Animation& animation) {
    requireNode(animation.root, 1);
}

void requireSheetTotals(const Project& project) {
    std::size_t frames = 0;
    std::size_t sockets = 0;
    std::size_t hitboxes = 0;
    for (const auto& sheet : project.sheets) {
        frames += sheet->frames.size();
        for (const Frame& frame : sheet->frames) {
            sockets += frame.sockets.size();
            hitboxes += frame.hitboxes.size();
        }
    }
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of sheets"), project.sheets.size(),
                 limits::kPages);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of frames"), frames,
                 limits::kFrames);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of sockets"), sockets,
                 limits::kMarks);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of hitboxes"), hitboxes,
                 limits::kMarks);
}

void requireClipTotals(const Project& project) {
    std::size_t steps = 0;
    std::size_t events = 0;
    for (const auto& clip : project.clips) {
        steps += clip->steps.size() * std::max<std::size_t>(1, allFacings(*clip).size());
        for (const Step& step : clip->steps) {
            events += static_cast<std::size_t>(step.events.size());
        }
    }
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of clips"), project.clips.size(),
                 limits::kPlayables);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of steps"), steps, limits::kSteps);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of events on steps"), events,
                 limits::kMarks);
}

void requireAnimationTotals(const Project& project) {
    std::size_t nodes = 0;
    std::size_t waypoints = 0;
    std::size_t keys = 0;
    for (const auto& animation : project.animations) {
        forEachNode(animation->root, [&](const Node& node) {
            ++nodes;
            if (const auto* path = std::get_if<PathNode>(&node.data)) {
                waypoints += path->waypoints.size();
            } else if (const auto* tween = std::get_if<TweenNode>(&node.data)) {
                keys += tween->keys.size();
            }
        });
    }
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of animations"),
                 project.animations.size(), limits::kPlayables);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of nodes"), nodes, limits::kNodes);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of waypoints"), waypoints,
                 limits::kAllPoints);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of keys"), keys, limits::kAllPoints);
}

void requireCues(const Project& project) {
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of cues"), project.cues.size(),
                 limits::kCues);
    for (const Cue& cue : project.cues) {
        within([&] { return placeNamed(CoreText::tr("Cue"), cue.event); },
               [&] {
                   requireText(cue.event);
                   requireText(cue.socket);
                   requireText(soundName(cue.sound));
               });
    }
}

void requireSettings(const Project& project) {
    constexpr int kFastestRate = 1000;
    constexpr int kHighestId = 1'000'000'000;
    requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "the next id"), project.nextId, 1, kHighestId);
    requireRange("frameRate", project.frameRate, 1, kFastestRate);
    requireRange("maxPageSize", project.atlas.maxPageSize, 1, limits::kPictureSide);
    requireRange("padding", project.atlas.padding, 0, limits::kPictureSide);
    requireRange("border", project.atlas.border, 0, limits::kPictureSide);
    requireRange("extrude", project.atlas.extrude, 0, limits::kPictureSide);
    for (const ExportTarget& target : project.exportTargets) {
        std::ranges::for_each(target.wear, requireText);
        if (const auto& render = target.render) {
            requireMagnitude(QT_TRANSLATE_NOOP("ks::CoreText", "an export's facing"),
                             render->facing);
            requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "an export's scale"), render->scale,
                         0.001, limits::kPictureSide);
            requireRange(QT_TRANSLATE_NOOP("ks::CoreText", "an export's frameRate"),
                         render->frameRate.value_or(1), 0.001, kFastestRate);
            requireTime(QT_TRANSLATE_NOOP("ks::CoreText", "an export's start"), render->from);
            requireTime(QT_TRANSLATE_NOOP("ks::CoreText", "an export's end"),
                        render->to.value_or(0));
        }
    }
}

} // namespace

void requireWithinLimits(const Project& project, const Project& known) {
    requireSettings(project);
    requireItems(CoreText::tr("Sheet"), project.sheets, known.sheets, requireItem);
    requireItems(CoreText::tr("Clip"), project.clips, known.clips, requireItem);
    requireItems(CoreText::tr("Animation"), project.animations, known.animations, requireItem);
    requireSheetTotals(project);
    requireClipTotals(project);
    requireAnimationTotals(project);
    requireCues(project);
    requireCastWithinLimits(project, known);
}

} // namespace ks
