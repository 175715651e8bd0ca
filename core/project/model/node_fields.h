#pragma once

#include "project/model/animation.h"
#include "project/model/fields.h"

/// Each kind of node with its name, keys, ranges and labels. Its JSON, its limits, its links and
/// its plain page in the inspector all follow from these.
namespace ks::schema {

inline constexpr Setting kPeriod{.label = QT_TR_NOOP("Period"), .least = 1};
inline constexpr Setting kSwingFactor{
    .label = QT_TR_NOOP("Swings to"), .name = QT_TR_NOOP("Scale factor"), .unit = " ×"};

inline constexpr Setting kPivot{.label = QT_TR_NOOP("Pivot"), .unit = " px"};
inline constexpr Setting kBlend{.label = QT_TR_NOOP("Blend"),
                                .choices = {QT_TR_NOOP("Normal"), QT_TR_NOOP("Add"),
                                            QT_TR_NOOP("Multiply"), QT_TR_NOOP("Screen")}};
inline constexpr Setting kFades{.label = QT_TR_NOOP("Strength"),
                                .choices = {QT_TR_NOOP("Stays"), QT_TR_NOOP("Fades")}};

void describe(auto& field, Of<Easing>) {
    field("kind", &Easing::kind, Usual);
    field("x1", &Easing::x1, Optional, AsIs(), {.least = 0, .most = 1});
    field("y1", &Easing::y1);
    field("x2", &Easing::x2, Optional, AsIs(), {.least = 0, .most = 1});
    field("y2", &Easing::y2);
}

void describe(auto& field, Of<Waypoint>) {
    field("point", &Waypoint::point, Required);
    field("handle", &Waypoint::handle);
}

void describe(auto& field, Of<TweenKey>) {
    field("time", &TweenKey::time, Usual, AsTime());
    field("value", &TweenKey::value, Usual);
    field("easing", &TweenKey::easing);
    field("easingY", &TweenKey::easingY, SinceVersion2);
    field("bendFrom", &TweenKey::bendFrom, SinceVersion2);
    field("bendTo", &TweenKey::bendTo, SinceVersion2);
}

// Each of these returns the kind's name. Its "type" in the file is that name in lower case.

const char* describe(auto& field, Of<ClipNode>) {
    field("clip", &ClipNode::clip, Usual, AsLink::Playable,
          {.label = QT_TR_NOOP("Clip"), .accepts = Playables::Clips});
    field("speed", &ClipNode::speed, Optional, AsIs(),
          {.label = QT_TR_NOOP("Speed"), .least = limits::kSlowestSpeed, .unit = " ×"});
    field("keep", &ClipNode::keep);
    return QT_TR_NOOP("Clip");
}

const char* describe(auto& field, Of<PathNode>) {
    field("speed", &PathNode::speed, Usual, AsIs(), {.least = limits::kSlowestSpeed});
    field("duration", &PathNode::duration, Optional, AsTime());
    field("curved", &PathNode::curved);
    field("closed", &PathNode::closed);
    field("facesDirection", &PathNode::facesDirection);
    field("easing", &PathNode::easing);
    field("keep", &PathNode::keep);
    field("waypoints", &PathNode::waypoints, Usual);
    return QT_TR_NOOP("Path");
}

const char* describe(auto& field, Of<TweenNode>) {
    field("property", &TweenNode::property, Usual);
    field("pivot", &TweenNode::pivot, SinceVersion2, AsIs(), kPivot);
    field("keep", &TweenNode::keep);
    field("keys", &TweenNode::keys, Usual);
    return QT_TR_NOOP("Tween");
}

const char* describe(auto& field, Of<RotateNode>) {
    field("period", &RotateNode::period, Usual, AsTime(),
          {.label = QT_TR_NOOP("One turn"), .least = 1});
    field("clockwise", &RotateNode::clockwise, Optional, AsIs(),
          {.label = QT_TR_NOOP("Direction"),
           .choices = {QT_TR_NOOP("Anticlockwise"), QT_TR_NOOP("Clockwise")}});
    field("pivot", &RotateNode::pivot, SinceVersion2, AsIs(), kPivot);
    field("keep", &RotateNode::keep);
    return QT_TR_NOOP("Rotate");
}

const char* describe(auto& field, Of<BlinkNode>) {
    field("interval", &BlinkNode::interval, Usual, AsTime(),
          {.label = QT_TR_NOOP("Interval"), .least = 1});
    field("keep", &BlinkNode::keep);
    return QT_TR_NOOP("Blink");
}

const char* describe(auto& field, Of<InvisibleNode>) {
    field("keep", &InvisibleNode::keep);
    return QT_TR_NOOP("Invisible");
}

const char* describe(auto& field, Of<ColorNode>) {
    field("tint", &ColorNode::tint, Usual, AsColor());
    field("cycles", &ColorNode::cycles);
    field("period", &ColorNode::period, Optional, AsTime(), kPeriod);
    field("keep", &ColorNode::keep);
    return QT_TR_NOOP("Color");
}

const char* describe(auto& field, Of<PulsateNode>) {
    field("factor", &PulsateNode::factor, Usual, AsIs(), kSwingFactor);
    field("period", &PulsateNode::period, Usual, AsTime(), kPeriod);
    field("pivot", &PulsateNode::pivot, SinceVersion2, AsIs(), kPivot);
    field("keep", &PulsateNode::keep);
    return QT_TR_NOOP("Pulsate");
}

const char* describe(auto& field, Of<StretchNode>) {
    field("axis", &StretchNode::axis, Usual, AsIs(),
          {.label = QT_TR_NOOP("Stretches"),
           .name = QT_TR_NOOP("Axis"),
           .choices = {QT_TR_NOOP("Width"), QT_TR_NOOP("Height")}});
    field("factor", &StretchNode::factor, Usual, AsIs(), kSwingFactor);
    field("period", &StretchNode::period, Usual, AsTime(), kPeriod);
    field("pivot", &StretchNode::pivot, SinceVersion2, AsIs(), kPivot);
    field("keep", &StretchNode::keep);
    return QT_TR_NOOP("Stretch");
}

const char* describe(auto& field, Of<AttachNode>) {
    field("plays", &AttachNode::plays, Usual, AsLink::Playable);
    field("offset", &AttachNode::offset, Usual);
    field("socket", &AttachNode::socket);
    field("behind", &AttachNode::behind);
    field("inherit", &AttachNode::inherit, Optional, AsInherit());
    field("release", &AttachNode::release);
    field("removeParent", &AttachNode::removeParent);
    field("velocityShare", &AttachNode::velocityShare);
    field("velocityMoment", &AttachNode::velocityMoment);
    field("orphan", &AttachNode::orphan);
    field("waits", &AttachNode::waits);
    field("keep", &AttachNode::keep);
    field("scale", &AttachNode::scale, SinceVersion2);
    field("rotation", &AttachNode::rotation, SinceVersion2);
    field("tint", &AttachNode::tint, SinceVersion2, AsColor());
    field("blend", &AttachNode::blend, SinceVersion2, AsIs(), kBlend);
    return QT_TR_NOOP("Attach");
}

const char* describe(auto& field, Of<EventNode>) {
    field("name", &EventNode::name, Usual, AsIs(), {QT_TR_NOOP("Name"), QT_TR_NOOP("Event name")});
    field("value", &EventNode::value, Optional, AsIs(),
          {QT_TR_NOOP("Value"), QT_TR_NOOP("Event value")});
    return QT_TR_NOOP("Event");
}

const char* describe(auto& field, Of<TimedNode>) {
    field("duration", &TimedNode::duration, Usual, AsTime(), {QT_TR_NOOP("Duration")});
    return QT_TR_NOOP("Timed");
}

const char* describe(auto& field, Of<DelayedNode>) {
    field("wait", &DelayedNode::wait, Usual, AsTime(), {QT_TR_NOOP("Wait")});
    return QT_TR_NOOP("Delayed");
}

const char* describe(auto& /*field*/, Of<SequentialNode>) {
    return QT_TR_NOOP("Sequential");
}

const char* describe(auto& field, Of<CompositeNode>) {
    field("endsWithShortest", &CompositeNode::endsWithShortest, Optional, AsIs(),
          {.label = QT_TR_NOOP("Ends with"),
           .name = QT_TR_NOOP("End"),
           .choices = {QT_TR_NOOP("The longest"), QT_TR_NOOP("The shortest")}});
    return QT_TR_NOOP("Composite");
}

const char* describe(auto& field, Of<RepeatNode>) {
    field("count", &RepeatNode::count, Usual, AsIs(), {.least = 0, .most = limits::kPasses});
    field("restarts", &RepeatNode::restarts);
    return QT_TR_NOOP("Repeat");
}

const char* describe(auto& field, Of<UseNode>) {
    field("animation", &UseNode::animation, Usual, AsLink::Playable,
          {.label = QT_TR_NOOP("Animation"), .accepts = Playables::Animations});
    return QT_TR_NOOP("Use");
}

const char* describe(auto& field, Of<FlashNode>) {
    field("color", &FlashNode::color, Usual, AsColor(), {QT_TR_NOOP("Colour")});
    field("duration", &FlashNode::duration, Usual, AsTime(), {QT_TR_NOOP("Duration")});
    field("fades", &FlashNode::fades, Optional, AsIs(), kFades);
    return QT_TR_NOOP("Flash");
}

const char* describe(auto& field, Of<BlendNode>) {
    field("mode", &BlendNode::mode, Usual, AsIs(), kBlend);
    return QT_TR_NOOP("Blend");
}

const char* describe(auto& field, Of<ShakeNode>) {
    field("amplitude", &ShakeNode::amplitude, Usual, AsIs(),
          {.label = QT_TR_NOOP("Amplitude"), .least = 0, .unit = " px"});
    field("duration", &ShakeNode::duration, Usual, AsTime(), {QT_TR_NOOP("Duration")});
    field("period", &ShakeNode::period, Optional, AsTime(),
          {.label = QT_TR_NOOP("Each jolt"), .least = 1});
    field("fades", &ShakeNode::fades, Optional, AsIs(), kFades);
    return QT_TR_NOOP("Shake");
}

const char* describe(auto& field, Of<EmitNode>) {
    field("plays", &EmitNode::plays, Usual, AsLink::Playable);
    field("count", &EmitNode::count, Usual, AsIs(), {.least = 0, .most = limits::kPieces});
    field("duration", &EmitNode::duration, Optional, AsTime());
    field("offset", &EmitNode::offset);
    field("socket", &EmitNode::socket);
    field("behind", &EmitNode::behind);
    field("area", &EmitNode::area, Optional, AsIs(), {.least = 0});
    field("angle", &EmitNode::angle);
    field("spread", &EmitNode::spread, Optional, AsIs(), {.least = 0, .most = 360});
    field("speed", &EmitNode::speed);
    field("spin", &EmitNode::spin);
    field("size", &EmitNode::size, Optional, AsIs(), {.least = 0});
    field("growth", &EmitNode::growth, Optional, AsIs(), {.least = 0});
    field("gravity", &EmitNode::gravity);
    field("drag", &EmitNode::drag, Optional, AsIs(), {.least = 0, .most = limits::kMostDrag});
    field("velocityShare", &EmitNode::velocityShare);
    field("life", &EmitNode::life, Optional, AsTime());
    field("shows", &EmitNode::shows);
    field("facesDirection", &EmitNode::facesDirection);
    field("fades", &EmitNode::fades);
    field("tint", &EmitNode::tint, Optional, AsColor());
    field("blend", &EmitNode::blend, Optional, AsIs(), kBlend);
    field("seed", &EmitNode::seed, Optional, AsIs(), {.least = 0});
    return QT_TR_NOOP("Emit");
}

} // namespace ks::schema
