#include "objects/values.h"

#include <bit>
#include <limits>

namespace ks::godot {

ks_color tintOf(Color color) {
    const auto level = [](float part) {
        return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(part, 0.F), 1.F) * 255));
    };
    return {level(color.r), level(color.g), level(color.b), level(color.a)};
}

Error errorOf(ks_result result) {
    switch (result) {
    case KS_OK:
        return Error::Ok;
    case KS_ERROR_ARGUMENT:
        break;
    case KS_ERROR_STALE_ACTOR:
        return Error::Unavailable;
    case KS_ERROR_NOT_FOUND:
        return Error::DoesNotExist;
    case KS_ERROR_BAD_PACK:
    case KS_ERROR_BAD_SAVE:
        return Error::FileCorrupt;
    case KS_ERROR_NEWER_PACK:
    case KS_ERROR_NEWER_SAVE:
        return Error::FileUnrecognized;
    case KS_ERROR_LIMIT:
        return Error::OutOfMemory;
    }
    return Error::InvalidParameter;
}

double secondsOf(ks_ticks ticks) {
    return ticks == KS_ENDLESS ? std::numeric_limits<double>::infinity()
                               : static_cast<double>(ticks) / KS_TICKS_PER_SECOND;
}

const char* nameOrNull(const std::string& name) {
    return name.empty() ? nullptr : name.c_str();
}

std::optional<ks_rect> boundsOrAll(Rect2 bounds) {
    const auto [left, top] = bounds.position;
    const auto [right, bottom] = bounds.position + bounds.size;
    return right > left && bottom > top ? std::optional(ks_rect{left, top, right, bottom})
                                        : std::nullopt;
}

Rect2 rectOf(ks_rect rect) {
    return {{rect.left, rect.top}, {rect.right - rect.left, rect.bottom - rect.top}};
}

std::array<Vector2, 4> cornersOf(const ks_hitbox& hitbox) {
    return std::bit_cast<std::array<Vector2, 4>>(hitbox.corners);
}

} // namespace ks::godot
