#pragma once

#include "project/model/project.h"

#include <array>
#include <type_traits>

/// The keys of the project file, listed once for both its reader and its writer.
///
/// Each describe() calls `field(key, member, presence, form)` in the file's order. The form says
/// how a value is spelled where its C++ type does not. A key that is left out has the member's
/// default, so those defaults are part of the format.
namespace ks::schema {

inline constexpr const char* kFormatName = "kinesprite";

enum class Presence : std::uint8_t {
    /// Written unless it has the default.
    Optional,
    /// Always written, because a reader of the file would miss it.
    Usual,
    Required,
};
using enum Presence;

struct AsIs {};
struct AsTime {};
struct AsColor {};
struct AsHash {};
struct AsPath {};
struct AsInherit {};
struct AsOwnId {};
/// A name where that is unambiguous, or else an id.
enum class AsLink : std::uint8_t { Sheet, Frame, Playable };

/// The words for an enumeration's values, in their order.
constexpr auto wordsOf(Direction) {
    return std::array{"forward", "reverse", "pingpong", "pingpong_reverse"};
}
constexpr auto wordsOf(TweenProperty) {
    return std::array{"position", "rotation", "scale", "tint", "opacity"};
}
constexpr auto wordsOf(Axis) {
    return std::array{"x", "y"};
}
constexpr auto wordsOf(OrphanRule) {
    return std::array{"remove", "release"};
}
constexpr auto wordsOf(VelocityMoment) {
    return std::array{"spawn", "release"};
}
constexpr auto wordsOf(Easing::Kind) {
    return std::array{"linear", "hold", "curve", "bounce", "elastic"};
}
constexpr auto wordsOf(Slicing::Mode) {
    return std::array{"whole", "grid", "islands", "manual"};
}
/// One for each bit, lowest first.
inline constexpr std::array kInheritWords{"rotation", "scale", "flip", "tint", "visibility"};

template <class T>
using Of = std::type_identity<T>;

void describe(auto& field, Of<Socket>) {
    field("name", &Socket::name, Required);
    field("point", &Socket::point, Usual);
    field("angle", &Socket::angle);
    field("behind", &Socket::behind);
}

void describe(auto& field, Of<Hitbox>) {
    field("name", &Hitbox::name, Required);
    field("rect", &Hitbox::rect, Required);
}

void describe(auto& field, Of<Frame>) {
    field("name", &Frame::name, Usual);
    field("id", &Frame::id, Usual, AsOwnId());
    field("rect", &Frame::rect, Required);
    field("offset", &Frame::offset, Usual);
    field("source", &Frame::source);
    field("fingerprint", &Frame::fingerprint, Optional, AsHash());
    field("sourceMarks", &Frame::sourceMarks, Optional, AsHash());
    field("missing", &Frame::missing);
    field("sockets", &Frame::sockets);
    field("hitboxes", &Frame::hitboxes);
}

void describe(auto& field, Of<Grid>) {
    field("cell", &Grid::cell);
    field("margin", &Grid::margin);
    field("spacing", &Grid::spacing);
}

void describe(auto& field, Of<Slicing>) {
    field("mode", &Slicing::mode, Usual);
    field("grid", &Slicing::grid);
    field("keepsEmpty", &Slicing::keepsEmpty);
}

void describe(auto& field, Of<Sheet>) {
    field("name", &Sheet::name, Usual);
    field("id", &Sheet::id, Usual, AsOwnId());
    field("key", &Sheet::key, Optional, AsColor());
    field("slicing", &Sheet::slicing, Usual);
    field("layers", &Sheet::layers);
    field("artDigest", &Sheet::artDigest, Optional, AsHash());
    field("seenTags", &Sheet::seenTags);
    field("wholeSequence", &Sheet::wholeSequence);
    field("paths", &Sheet::paths, Required, AsPath());
    field("frames", &Sheet::frames, Usual);
}

void describe(auto& field, Of<Step>) {
    field("frame", &Step::frame, Required, AsLink::Frame);
    field("duration", &Step::duration, Usual, AsTime());
    field("offset", &Step::offset);
    field("flipX", &Step::flipX);
    field("flipY", &Step::flipY);
    field("events", &Step::events);
    field("sourceDuration", &Step::sourceDuration, Optional, AsTime());
}

void describe(auto& field, Of<Clip>) {
    field("name", &Clip::name, Required);
    field("id", &Clip::id, Usual, AsOwnId());
    field("direction", &Clip::direction);
    field("passes", &Clip::passes);
    field("sourceSheet", &Clip::sourceSheet, Optional, AsLink::Sheet);
    field("sourceTag", &Clip::sourceTag);
    field("sourceMarks", &Clip::sourceMarks, Optional, AsHash());
    field("steps", &Clip::steps, Usual);
}

void describe(auto& field, Of<Easing>) {
    field("kind", &Easing::kind, Usual);
    field("x1", &Easing::x1);
    field("y1", &Easing::y1);
    field("x2", &Easing::x2);
    field("y2", &Easing::y2);
}

void describe(auto& field, Of<ClipNode>) {
    field("clip", &ClipNode::clip, Usual, AsLink::Playable);
    field("speed", &ClipNode::speed);
    field("keep", &ClipNode::keep);
}

void describe(auto& field, Of<Waypoint>) {
    field("point", &Waypoint::point, Required);
    field("handle", &Waypoint::handle);
}

void describe(auto& field, Of<PathNode>) {
    field("speed", &PathNode::speed, Usual);
    field("duration", &PathNode::duration, Optional, AsTime());
    field("curved", &PathNode::curved);
    field("closed", &PathNode::closed);
    field("facesDirection", &PathNode::facesDirection);
    field("easing", &PathNode::easing);
    field("keep", &PathNode::keep);
    field("waypoints", &PathNode::waypoints, Usual);
}

void describe(auto& field, Of<TweenKey>) {
    field("time", &TweenKey::time, Usual, AsTime());
    field("value", &TweenKey::value, Usual);
    field("easing", &TweenKey::easing);
}

void describe(auto& field, Of<TweenNode>) {
    field("property", &TweenNode::property, Usual);
    field("keep", &TweenNode::keep);
    field("keys", &TweenNode::keys, Usual);
}

void describe(auto& field, Of<RotateNode>) {
    field("period", &RotateNode::period, Usual, AsTime());
    field("clockwise", &RotateNode::clockwise);
    field("keep", &RotateNode::keep);
}

void describe(auto& field, Of<BlinkNode>) {
    field("interval", &BlinkNode::interval, Usual, AsTime());
    field("keep", &BlinkNode::keep);
}

void describe(auto& field, Of<InvisibleNode>) {
    field("keep", &InvisibleNode::keep);
}

void describe(auto& field, Of<ColorNode>) {
    field("tint", &ColorNode::tint, Usual, AsColor());
    field("cycles", &ColorNode::cycles);
    field("period", &ColorNode::period, Optional, AsTime());
    field("keep", &ColorNode::keep);
}

void describe(auto& field, Of<PulsateNode>) {
    field("factor", &PulsateNode::factor, Usual);
    field("period", &PulsateNode::period, Usual, AsTime());
    field("keep", &PulsateNode::keep);
}

void describe(auto& field, Of<StretchNode>) {
    field("axis", &StretchNode::axis, Usual);
    field("factor", &StretchNode::factor, Usual);
    field("period", &StretchNode::period, Usual, AsTime());
    field("keep", &StretchNode::keep);
}

void describe(auto& field, Of<AttachNode>) {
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
}

void describe(auto& field, Of<EventNode>) {
    field("name", &EventNode::name, Usual);
    field("value", &EventNode::value);
}

void describe(auto& field, Of<TimedNode>) {
    field("duration", &TimedNode::duration, Usual, AsTime());
}

void describe(auto& field, Of<DelayedNode>) {
    field("wait", &DelayedNode::wait, Usual, AsTime());
}

void describe(auto& /*field*/, Of<SequentialNode>) {}

void describe(auto& field, Of<CompositeNode>) {
    field("endsWithShortest", &CompositeNode::endsWithShortest);
}

void describe(auto& field, Of<RepeatNode>) {
    field("count", &RepeatNode::count, Usual);
    field("restarts", &RepeatNode::restarts);
}

void describe(auto& field, Of<UseNode>) {
    field("animation", &UseNode::animation, Usual, AsLink::Playable);
}

/// These follow "type", which is the kind's name in lower case, and the keys of that kind.
void describe(auto& field, Of<Node>) {
    field("muted", &Node::muted);
    field("id", &Node::id, Usual, AsOwnId());
    field("children", &Node::children);
}

void describe(auto& field, Of<Animation>) {
    field("name", &Animation::name, Required);
    field("id", &Animation::id, Usual, AsOwnId());
    field("previewClip", &Animation::previewClip, Optional, AsLink::Playable);
    field("root", &Animation::root, Required);
}

void describe(auto& field, Of<AtlasSettings>) {
    field("maxPageSize", &AtlasSettings::maxPageSize);
    field("padding", &AtlasSettings::padding);
    field("border", &AtlasSettings::border);
    field("extrude", &AtlasSettings::extrude);
    field("powerOfTwo", &AtlasSettings::powerOfTwo);
    field("trim", &AtlasSettings::trim);
    field("dropUnused", &AtlasSettings::dropUnused);
    field("smallestPack", &AtlasSettings::smallestPack);
}

void describe(auto& field, Of<RenderSettings>) {
    field("subject", &RenderSettings::subject, Required, AsLink::Playable);
    field("scale", &RenderSettings::scale);
    field("frameRate", &RenderSettings::frameRate);
    field("from", &RenderSettings::from, Optional, AsTime());
    field("to", &RenderSettings::to, Optional, AsTime());
    field("background", &RenderSettings::background, Optional, AsColor());
}

void describe(auto& field, Of<ExportTarget>) {
    field("format", &ExportTarget::format, Required);
    field("path", &ExportTarget::path, Required, AsPath());
    field("bake", &ExportTarget::bake);
    field("render", &ExportTarget::render);
    field("folders", &ExportTarget::folders);
    field("items", &ExportTarget::items, Optional, AsLink::Playable);
    field("baked", &ExportTarget::baked, Optional, AsLink::Playable);
    field("eachFolder", &ExportTarget::eachFolder);
    field("shortNames", &ExportTarget::shortNames);
}

void describe(auto& field, Of<LinkedFolder>) {
    field("name", &LinkedFolder::name, Required);
    field("path", &LinkedFolder::path, Required, AsPath());
    field("automatic", &LinkedFolder::automatic);
    field("skipped", &LinkedFolder::skipped, Optional, AsPath());
}

/// These follow "format" and "version".
void describe(auto& field, Of<Project>) {
    field("frameRate", &Project::frameRate, Usual);
    field("atlas", &Project::atlas);
    field("exportTargets", &Project::exportTargets);
    field("linkedFolders", &Project::linkedFolders);
    field("sheets", &Project::sheets, Usual);
    field("clips", &Project::clips, Usual);
    field("animations", &Project::animations, Usual);
}

} // namespace ks::schema
