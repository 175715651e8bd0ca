#include "objects/pack.h"

#include "objects/values.h"

namespace ks::godot {

std::string soundsFolderOf(const std::string& packPath) {
    return Variant(packPath).call("get_basename").text() + "-sounds/";
}

Error Pack::load(const Bytes& bytes, const std::string& name) {
    const auto refuse = [&](ks_result result, const char* reason) {
        pushError("Cannot load " + name + ": " + reason + ".");
        return errorOf(result);
    };
    const std::span<const std::uint8_t> span = spanOf(bytes);
    auto loaded = std::make_shared<LoadedPack>();
    loaded->pack =
        span.empty() ? kinesprite::Pack("", 0) : kinesprite::Pack(span.data(), span.size());
    if (!loaded->pack) {
        return refuse(loaded->pack.result(), loaded->pack.error());
    }
    for (std::int32_t index = 0; index < loaded->pack.count(KS_KIND_PAGE); ++index) {
        std::optional<kinesprite::Page> pixels = loaded->pack.page(index);
        if (!pixels) {
            return refuse(KS_ERROR_BAD_PACK, "the pixels of a page are damaged");
        }
        loaded->pages.emplace_back(std::move(*pixels));
    }
    loaded->workspace = kinesprite::World(loaded->pack);
    m_loaded = std::move(loaded);
    m_bytes = Bytes(bytes.call("duplicate"));
    self().call("emit_changed");
    return Error::Ok;
}

const kinesprite::Pack& Pack::runtime() const {
    return m_loaded ? m_loaded->pack : m_none;
}

std::vector<std::string> Pack::names(ks_kind kind) const {
    std::vector<std::string> all;
    while (const char* name = runtime().name(kind, static_cast<std::int32_t>(all.size()))) {
        all.emplace_back(name);
    }
    return all;
}

std::string Pack::title() const {
    const std::string path = self().call("get_path").text();
    return path.empty() ? "the pack" : path;
}

Variant Pack::sound(std::int32_t index) {
    const std::string name = runtime().name(KS_KIND_SOUND, index);
    Variant stream = m_sounds[name];
    if (!stream && m_missedSounds.insert(name).second) {
        pushWarning("A cue of " + title() + " is silent, because " + soundsFolderOf(title()) +
                    name + " is missing.");
    }
    return stream;
}

void Pack::bind(ClassBuilder& builder) {
    builder.describe("The clips, animations, characters and skins of a .kspack file.",
                     "Load one as you load any resource, and give it to a [KinespriteSprite]. "
                     "Whatever plays from it carries on when the file is exported again.");
    builder.property(
        {.name = "data", .usage = usage::kStored},
        [](Pack& pack) { return Bytes(pack.m_bytes.call("duplicate")); },
        [](Pack& pack, const Bytes& bytes) { pack.load(bytes, pack.title()); },
        "The bytes of the file.");
    builder.property(
        {.name = "sounds", .usage = usage::kStored}, [](Pack& pack) { return pack.m_sounds; },
        [](Pack& pack, const Dictionary& sounds) { pack.m_sounds = sounds; },
        "An [AudioStream] for the file name of each sound. Those of [code]hero.kspack[/code] are "
        "loaded from the folder [code]hero-sounds[/code].");
    builder.method(
        "load_bytes", [](Pack& pack, const Bytes& bytes) { return pack.load(bytes, pack.title()); },
        {"bytes"}, "Takes the bytes of a file. If it refuses them, it keeps what it had.");
    builder.method(
        "get_names",
        [](Pack& pack, int kind) {
            Strings names;
            for (const std::string& name :
                 pack.names(kind >= 0 && kind <= KS_KIND_TRIGGER ? static_cast<ks_kind>(kind)
                                                                 : KS_KIND_PAGE)) {
                names.append(name);
            }
            return names;
        },
        {"kind"}, "The names of all that it holds of one [enum Kind].");
    builder.method(
        "get_duration",
        [](Pack& pack, const std::string& name) {
            const ks_ticks ticks = pack.runtime().duration(name.c_str());
            return ticks < 0 ? -1 : secondsOf(ticks);
        },
        {"name"},
        "How many seconds a clip or animation lasts: [code]INF[/code] if it never ends, and -1 if "
        "there is none of that name.");
    builder.method(
        "get_event_sound",
        [](Pack& pack, const std::string& event) {
            const kinesprite::Pack& own = pack.runtime();
            return Variant(own.name(KS_KIND_SOUND, own.eventSound(event.c_str()))).text();
        },
        {"event"},
        "The file name of the sound that a cue gives to that event, or an empty string.");
    builder.method(
        "get_skin_slot",
        [](Pack& pack, const std::string& skin) {
            const kinesprite::Pack& own = pack.runtime();
            const std::int32_t slot = own.skinSlot(own.find(KS_KIND_SKIN, skin.c_str()));
            return Variant(own.name(KS_KIND_SLOT, slot)).text();
        },
        {"skin"}, "The slot that a skin is worn in, or an empty string.");
    builder.method(
        "get_pages",
        [](Pack& pack) {
            Array textures;
            for (const Page& page : pack.m_loaded ? pack.m_loaded->pages : std::span<Page>()) {
                textures.append(page.texture);
            }
            return textures;
        },
        {}, "Its atlas, as a [Texture2D] for each page.");
    builder.constant("Kind", "KIND_FRAME", KS_KIND_FRAME, "Single pictures.");
    builder.constant("Kind", "KIND_CLIP", KS_KIND_CLIP, "Frames with their timing.");
    builder.constant("Kind", "KIND_ANIMATION", KS_KIND_ANIMATION, "Clips with motion and effects.");
    builder.constant("Kind", "KIND_SOUND", KS_KIND_SOUND, "The file names of the cues' sounds.");
    builder.constant("Kind", "KIND_CHARACTER", KS_KIND_CHARACTER, "Ranked lists of states.");
    builder.constant("Kind", "KIND_SKIN", KS_KIND_SKIN, "Other art for the same frames.");
    builder.constant("Kind", "KIND_SLOT", KS_KIND_SLOT, "Where skins are worn, back to front.");
    builder.constant("Kind", "KIND_INPUT", KS_KIND_INPUT, "The numbers that characters test.");
    builder.constant("Kind", "KIND_TRIGGER", KS_KIND_TRIGGER, "What characters wait for.");
}

} // namespace ks::godot
