#include "runtime/pack/pack.h"
#include "runtime/pixels/page_decoder.h"

#include <memory>

using namespace ks::runtime;

namespace {

void premultiply(std::span<std::uint8_t> rgba) {
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const unsigned alpha = rgba[at + 3];
        for (std::size_t part = 0; part < 3; ++part) {
            rgba[at + part] = static_cast<std::uint8_t>((rgba[at + part] * alpha + 127) / 255);
        }
    }
}

} // namespace

int32_t ks_version() {
    return KS_VERSION_NUMBER;
}

ks_ticks ks_seconds(double seconds) {
    const ks::Ticks ticks = ks::fromSeconds(seconds);
    return seconds >= 0 && ticks != ks::kEndless ? ticks : -1;
}

const char* ks_result_text(ks_result result) {
    switch (result) {
    case KS_OK:
        return "success";
    case KS_ERROR_ARGUMENT:
        return "an argument is null, not a number or out of range";
    case KS_ERROR_STALE_ACTOR:
        return "the actor has been removed";
    case KS_ERROR_NOT_FOUND:
        return "there is no such name or index";
    case KS_ERROR_BAD_PACK:
        return "the pack is damaged";
    case KS_ERROR_NEWER_PACK:
        return "the pack needs a newer runtime";
    case KS_ERROR_LIMIT:
        return "a limit was reached";
    case KS_ERROR_BAD_SAVE:
        return "the saved world is damaged";
    case KS_ERROR_NEWER_SAVE:
        return "the saved world needs a newer runtime";
    }
    return "unknown result";
}

ks_result ks_pack_load(const void* bytes, size_t size, ks_pack** pack, const char** reason) {
    auto loaded = std::make_unique<ks_pack>();
    const Refusal refusal = pack == nullptr || (bytes == nullptr && size > 0)
                                ? Refusal{ks_result_text(KS_ERROR_ARGUMENT), KS_ERROR_ARGUMENT}
                                : loaded->load({static_cast<const std::uint8_t*>(bytes), size});
    if (reason != nullptr) {
        *reason = refusal ? refusal.reason : ks_result_text(KS_OK);
    }
    if (pack != nullptr) {
        *pack = refusal ? nullptr : loaded.release();
    }
    return refusal ? refusal.result : KS_OK;
}

void ks_pack_destroy(ks_pack* pack) {
    delete pack;
}

int32_t ks_pack_count(const ks_pack* pack, ks_kind kind) {
    if (pack == nullptr) {
        return 0;
    }
    const Tables& tables = pack->tables();
    switch (kind) {
    case KS_KIND_PAGE:
        return static_cast<int32_t>(tables.pages.size());
    case KS_KIND_FRAME:
        return static_cast<int32_t>(tables.frames.size());
    case KS_KIND_CLIP:
        return static_cast<int32_t>(tables.clips.size());
    case KS_KIND_ANIMATION:
        return static_cast<int32_t>(tables.animations.size());
    case KS_KIND_SOUND:
        return static_cast<int32_t>(pack->sounds().size());
    default:
        break;
    }
    return 0;
}

const char* ks_pack_name(const ks_pack* pack, ks_kind kind, int32_t index) {
    if (index < 0 || index >= ks_pack_count(pack, kind) || kind == KS_KIND_PAGE) {
        return nullptr;
    }
    const Tables& tables = pack->tables();
    const auto row = static_cast<std::size_t>(index);
    if (kind == KS_KIND_FRAME) {
        return tables.frames[row].name.c_str();
    }
    if (kind == KS_KIND_SOUND) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views a whole string.
        return pack->sounds()[row].data();
    }
    return (kind == KS_KIND_CLIP ? tables.clips[row].name : tables.animations[row].name).c_str();
}

int32_t ks_pack_find(const ks_pack* pack, ks_kind kind, const char* name) {
    if (pack == nullptr || name == nullptr || kind == KS_KIND_PAGE) {
        return kNone;
    }
    if (kind == KS_KIND_FRAME || kind == KS_KIND_SOUND) {
        return kind == KS_KIND_FRAME ? pack->findFrame(name) : pack->findSound(name);
    }
    const int32_t first = kind == KS_KIND_CLIP ? 0 : ks_pack_count(pack, KS_KIND_CLIP);
    const int32_t index = pack->findPlayable(name) - first;
    return index >= 0 && index < ks_pack_count(pack, kind) ? index : kNone;
}

ks_ticks ks_pack_duration(const ks_pack* pack, const char* name) {
    const int32_t playable = pack != nullptr && name != nullptr ? pack->findPlayable(name) : kNone;
    return playable != kNone ? pack->playable(playable).root->duration : -1;
}

int32_t ks_pack_event_sound(const ks_pack* pack, const char* event) {
    return pack != nullptr && event != nullptr ? pack->soundOf(event) : kNone;
}

ks_result ks_pack_page_size(const ks_pack* pack, int32_t page, int32_t* width, int32_t* height) {
    if (pack == nullptr || width == nullptr || height == nullptr) {
        return KS_ERROR_ARGUMENT;
    }
    if (page < 0 || page >= ks_pack_count(pack, KS_KIND_PAGE)) {
        return KS_ERROR_NOT_FOUND;
    }
    *width = pack->tables().pages[static_cast<std::size_t>(page)].width;
    *height = pack->tables().pages[static_cast<std::size_t>(page)].height;
    return KS_OK;
}

ks_result ks_pack_read_page(const ks_pack* pack, int32_t page, ks_alpha alpha, void* rgba,
                            size_t size) {
    int32_t width = 0;
    int32_t height = 0;
    if (const ks_result result = ks_pack_page_size(pack, page, &width, &height); result != KS_OK) {
        return result;
    }
    const std::size_t needed =
        static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4;
    if (rgba == nullptr || size < needed) {
        return KS_ERROR_ARGUMENT;
    }
    const std::span pixels(static_cast<std::uint8_t*>(rgba), needed);
    if (!decodePage({page, width, height, pack->tables().regions,
                     pack->pagePixels(static_cast<std::size_t>(page))},
                    pixels)) {
        return KS_ERROR_BAD_PACK;
    }
    if (alpha == KS_ALPHA_PREMULTIPLIED) {
        premultiply(pixels);
    }
    return KS_OK;
}
