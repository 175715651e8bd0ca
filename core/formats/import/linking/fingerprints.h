#pragma once

#include "formats/import/art_content.h"

/// Hashes that a project keeps, to tell later what the artist changed and what the art did.
/// They are saved, so they are the same on every system.
namespace ks::art {

/// Equal for equal pixels, and never 0. A part of it describes the outline, for likeness.
/// `sheet` is without its colour key, so that changing the key changes no fingerprint.
std::uint64_t fingerprintOf(const LeanPicture& sheet, QRect rect);
/// 0 for frames with the same outline, and more the less alike they are.
int outlineDistance(std::uint64_t fingerprint, std::uint64_t other);

/// Changes whenever the art's pixels, frames or tags do. Never 0.
std::uint64_t digestOf(const ArtContent& content);

enum class FrameMark : std::uint8_t { Offset, Sockets, Hitboxes };
/// What Frame::sourceMarks holds; 0 for a centred frame with nothing on it.
std::uint64_t marksOf(const Frame& frame);
/// Whether the frame still has what the art gave it.
bool followsArt(const Frame& frame, FrameMark mark);

enum class ClipMark : std::uint8_t { Order, Playback };
/// What Clip::sourceMarks holds.
std::uint64_t marksOf(const Clip& clip);
bool followsArt(const Clip& clip, ClipMark mark);

} // namespace ks::art
