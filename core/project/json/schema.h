#pragma once

#include "project/model/node_fields.h"
#include "project/model/project.h"

#include <array>

/// The keys of the project file, listed once for both its reader and its writer. Those of each kind
/// of node are in model/node_fields.h.
namespace ks::schema {

inline constexpr const char* kFormatName = "kinesprite";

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
constexpr auto wordsOf(BlendMode) {
    return std::array{"normal", "add", "multiply", "screen"};
}
constexpr auto wordsOf(PieceArt) {
    return std::array{"playing", "randomFrame", "afterimage"};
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
    field("missing", &Frame::missing, SinceVersion2);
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
    field("keepsEmpty", &Slicing::keepsEmpty, SinceVersion2);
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

/// In a step with a frame for each facing, this lists them all in place of "frame".
inline constexpr const char* kFramesKey = "frames";

void describe(auto& field, Of<Step>) {
    field("frame", &Step::frame, Usual, AsLink::Frame);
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
    field("facings", &Clip::facings, SinceVersion2);
    field("mirrors", &Clip::mirrors, SinceVersion2);
    field("steps", &Clip::steps, Usual);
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

void describe(auto& field, Of<Cue>) {
    field("event", &Cue::event, Required);
    field("plays", &Cue::plays, Optional, AsLink::Playable);
    field("socket", &Cue::socket);
    field("behind", &Cue::behind);
    field("sound", &Cue::sound, Optional, AsPath());
}

void describe(auto& field, Of<SkinArt>) {
    field("sheet", &SkinArt::sheet, Required, AsLink::Sheet);
    field("id", &SkinArt::id, Usual, AsOwnId());
    field("layers", &SkinArt::layers);
    field("paths", &SkinArt::paths, Optional, AsPath());
}

void describe(auto& field, Of<Skin>) {
    field("name", &Skin::name, Required);
    field("id", &Skin::id, Usual, AsOwnId());
    field("slot", &Skin::slot);
    field("colors", &Skin::colors, Optional, AsColor());
    field("art", &Skin::art);
}

void describe(auto& field, Of<InputTest>) {
    field("input", &InputTest::input, Required);
    field("above", &InputTest::above);
    field("below", &InputTest::below);
}

void describe(auto& field, Of<CharacterState>) {
    field("name", &CharacterState::name, Required);
    field("plays", &CharacterState::plays, Optional, AsLink::Playable);
    field("on", &CharacterState::on);
    field("keepsPhase", &CharacterState::keepsPhase);
    field("when", &CharacterState::when);
}

void describe(auto& field, Of<Bridge>) {
    field("from", &Bridge::from);
    field("to", &Bridge::to);
    field("plays", &Bridge::plays, Optional, AsLink::Playable);
}

void describe(auto& field, Of<Character>) {
    field("name", &Character::name, Required);
    field("id", &Character::id, Usual, AsOwnId());
    field("states", &Character::states, Usual);
    field("bridges", &Character::bridges);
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
    field("facing", &RenderSettings::facing, SinceVersion2);
}

void describe(auto& field, Of<ExportTarget>) {
    field("format", &ExportTarget::format, Required);
    field("path", &ExportTarget::path, Required, AsPath());
    field("bake", &ExportTarget::bake);
    field("render", &ExportTarget::render);
    field("folders", &ExportTarget::folders, SinceVersion2);
    field("items", &ExportTarget::items, SinceVersion2, AsLink::Playable);
    field("baked", &ExportTarget::baked, SinceVersion2, AsLink::Playable);
    field("eachFolder", &ExportTarget::eachFolder, SinceVersion2);
    field("shortNames", &ExportTarget::shortNames, SinceVersion2);
    field("wear", &ExportTarget::wear, SinceVersion2);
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
    field("linkedFolders", &Project::linkedFolders, SinceVersion2);
    field("sheets", &Project::sheets, Usual);
    field("clips", &Project::clips, Usual);
    field("animations", &Project::animations, Usual);
    field("cues", &Project::cues, SinceVersion2);
    field("slots", &Project::slotOrder, SinceVersion2);
    field("skins", &Project::skins, SinceVersion2);
    field("characters", &Project::characters, SinceVersion2);
}

} // namespace ks::schema
