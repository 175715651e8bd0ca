#pragma once

#include "project/model/playable_kind.h"
#include "runtime/limits.h"

#include <array>

/// How the model describes its fields, so that each is listed once.
///
/// Each describe() calls `field(key, member, presence, form, setting)` in the file's order. The
/// form says how a value is spelled where its C++ type does not. A key that is left out has the
/// member's default, so those defaults are part of the format.
namespace ks::schema {

enum class Presence : std::uint8_t {
    /// Written unless it has the default.
    Optional,
    /// Always written, because a reader of the file would miss it.
    Usual,
    Required,
    /// As Optional, but a project that has it needs version 2.
    SinceVersion2,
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

/// What a field of a node may hold, and how the inspector offers it. The words are translated in
/// the context "ks::schema".
struct Setting {
    /// Without one, the node's plain page has no row for it.
    const char* label = nullptr;
    /// For the history and for screen readers, where the label alone would not do.
    const char* name = nullptr;
    /// For a number. A time may always reach limits::kDuration, and is positive if `least` is.
    double least = -limits::kMagnitude;
    double most = limits::kMagnitude;
    const char* unit = "";
    /// For an enumeration or a yes-or-no, in the order of its values.
    std::array<const char*, 4> choices{};
    /// For a link.
    Playables accepts = Playables::Linkable;
};

template <class T>
struct Of {};

/// Describes a T to `visit(key, member, presence, form, setting)`, filling in what is left out.
/// Returns what its describe() does.
template <class T, class Visit>
auto forEachField(const Visit& visit) {
    const auto field = [&]<class Form = AsIs>(const char* key, auto member,
                                              Presence presence = Optional, Form form = {},
                                              const Setting& setting = {}) {
        visit(key, member, presence, form, setting);
    };
    return describe(field, Of<T>());
}

} // namespace ks::schema
