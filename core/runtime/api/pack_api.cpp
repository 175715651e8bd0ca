#include "runtime/pack/pack.h"
#include "runtime/pixels/page_decoder.h"
#include "runtime/world/catalog.h"

#include <array>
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

int32_t indexAmong(std::span<const char* const> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? static_cast<int32_t>(found - names.begin()) : kNone;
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
    if (!refusal) {
        loaded->catalog = std::make_shared<Catalog>(std::array<const ks_pack*, 1>{loaded.get()});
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
    case KS_KIND_CHARACTER:
        return static_cast<int32_t>(tables.characters.size());
    case KS_KIND_SKIN:
        return static_cast<int32_t>(tables.skins.size());
    case KS_KIND_SLOT:
        return static_cast<int32_t>(tables.slotRows.size());
    case KS_KIND_INPUT:
        return static_cast<int32_t>(pack->inputs().size());
    case KS_KIND_TRIGGER:
        return static_cast<int32_t>(pack->triggers().size());
    }
    return 0;
}

const char* ks_pack_name(const ks_pack* pack, ks_kind kind, int32_t index) {
    if (index < 0 || index >= ks_pack_count(pack, kind)) {
        return nullptr;
    }
    const Tables& tables = pack->tables();
    const auto row = static_cast<std::size_t>(index);
    switch (kind) {
    case KS_KIND_FRAME:
        return tables.frames[row].name.c_str();
    case KS_KIND_CLIP:
        return tables.clips[row].name.c_str();
    case KS_KIND_ANIMATION:
        return tables.animations[row].name.c_str();
    case KS_KIND_SOUND:
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views a whole string.
        return pack->sounds()[row].data();
    case KS_KIND_CHARACTER:
        return tables.characters[row].name.c_str();
    case KS_KIND_SKIN:
        return tables.skins[row].name.c_str();
    case KS_KIND_SLOT:
        return tables.slotRows[row].name.c_str();
    case KS_KIND_INPUT:
        return pack->inputs()[row];
    case KS_KIND_TRIGGER:
        return pack->triggers()[row];
    case KS_KIND_PAGE:
        break;
    }
    return nullptr;
}

int32_t ks_pack_find(const ks_pack* pack, ks_kind kind, const char* name) {
    if (pack == nullptr || name == nullptr) {
        return kNone;
    }
    switch (kind) {
    case KS_KIND_FRAME:
        return pack->findFrame(name);
    case KS_KIND_CLIP:
    case KS_KIND_ANIMATION: {
        const int32_t first = kind == KS_KIND_CLIP ? 0 : ks_pack_count(pack, KS_KIND_CLIP);
        const int32_t index = pack->findPlayable(name) - first;
        return index >= 0 && index < ks_pack_count(pack, kind) ? index : kNone;
    }
    case KS_KIND_SOUND:
        return pack->findSound(name);
    case KS_KIND_CHARACTER:
        return pack->findCharacter(name);
    case KS_KIND_SKIN:
        return pack->findSkin(name);
    case KS_KIND_SLOT:
        return pack->findSlot(name);
    case KS_KIND_INPUT:
        return indexAmong(pack->inputs(), name);
    case KS_KIND_TRIGGER:
        return indexAmong(pack->triggers(), name);
    case KS_KIND_PAGE:
        break;
    }
    return kNone;
}

int32_t ks_pack_skin_slot(const ks_pack* pack, int32_t skin) {
    return skin >= 0 && skin < ks_pack_count(pack, KS_KIND_SKIN)
               ? static_cast<int32_t>(pack->tables().skins[static_cast<std::size_t>(skin)].slot)
               : kNone;
}

ks_ticks ks_pack_duration(const ks_pack* pack, const char* name) {
    const int32_t playable = pack != nullptr && name != nullptr ? pack->findPlayable(name) : kNone;
    if (playable != kNone) {
        return pack->playable(playable).root->duration;
    }
    return ks_pack_find(pack, KS_KIND_CHARACTER, name) != kNone ? KS_ENDLESS : -1;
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
