#include "nodes/sprite.h"

#include <algorithm>

namespace ks::godot {
namespace {

constexpr std::string_view kSkins = "skins/";
constexpr std::string_view kInputs = "inputs/";

/// Godot splits its lists of choices at commas, so a name that holds one must be typed in.
std::string choicesOf(const std::vector<std::string>& names) {
    std::string choices;
    for (const std::string& name : names) {
        if (name.find(',') == std::string::npos) {
            choices += (choices.empty() ? "" : ",") + name;
        }
    }
    return choices;
}

std::string slotOf(const kinesprite::Pack& pack, const std::string& skin) {
    const std::int32_t slot = pack.skinSlot(pack.find(KS_KIND_SKIN, skin.c_str()));
    return slot >= 0 ? pack.name(KS_KIND_SLOT, slot) : "";
}

template <class Value>
Value valueAt(const std::map<std::string, Value>& values, const std::string& key) {
    const auto found = values.find(key);
    return found != values.end() ? found->second : Value();
}

} // namespace

void Sprite::setPack(const Ref<Pack>& pack) {
    if (pack.get() == m_pack.get()) {
        return;
    }
    m_pack = pack;
    const bool carriesOn = m_performer && pack && pack->canPlay(m_animation);
    if (!carriesOn || m_performer->world()->setPacks({pack}) != Error::Ok) {
        m_waits.abandon();
        m_performer.reset();
    }
    redraw();
    self().call("notify_property_list_changed");
    self().call("update_configuration_warnings");
}

void Sprite::setAnimation(const std::string& name) {
    m_animation = name;
    if (m_isInEditor) {
        self().call("update_configuration_warnings");
    }
    if (m_performer && (m_isInEditor || name.empty())) {
        enter();
    }
    // The editor's warning says it, where an error would come again at each replay.
    const bool isWorthTrying = !m_isInEditor || (m_pack && m_pack->canPlay(name));
    if (m_performer && !name.empty() && isWorthTrying) {
        play(std::string(name), 0);
    }
    redraw();
}

void Sprite::applyCostume() {
    if (m_performer) {
        m_costume.putOn(m_performer->actor());
        redraw();
    }
}

void Sprite::setInput(const std::string& input, double value) {
    m_costume.inputs[input] = value;
    if (m_performer) {
        m_performer->actor().setInput(input.c_str(), value);
    }
}

void Sprite::setSkin(const std::string& slot, const std::string& skin) {
    if (skin.empty()) {
        m_costume.skins.erase(slot);
    } else {
        m_costume.skins[slot] = skin;
    }
    applyCostume();
    if (m_isInEditor) {
        self().call("update_configuration_warnings");
    } else if (m_pack && !skin.empty() && slotOf(m_pack->runtime(), skin) != slot) {
        reportUnknown(("skin for the slot " + slot + " called").c_str(), skin);
    }
}

void Sprite::wear(const std::string& skin) {
    if (const std::string slot = m_pack ? slotOf(m_pack->runtime(), skin) : ""; !slot.empty()) {
        setSkin(slot, skin);
    } else {
        reportUnknown("skin", skin);
    }
}

std::vector<Field> Sprite::ownProperties() {
    std::vector<Field> fields;
    if (!m_pack) {
        return fields;
    }
    const std::vector<std::string> skins = m_pack->names(KS_KIND_SKIN);
    for (const std::string& slot : m_pack->names(KS_KIND_SLOT)) {
        std::vector<std::string> fitting = skins;
        std::erase_if(fitting,
                      [&](const auto& skin) { return slotOf(m_pack->runtime(), skin) != slot; });
        if (!fitting.empty()) {
            fields.push_back({std::string(kSkins) + slot, kTypeOf<std::string>, Hint::Suggestion,
                              choicesOf(fitting),
                              m_costume.skins.contains(slot) ? usage::kDefault : usage::kShown});
        }
    }
    for (const std::string& input : m_pack->names(KS_KIND_INPUT)) {
        fields.push_back(
            {.name = std::string(kInputs) + input,
             .type = kTypeOf<double>,
             .usage = valueAt(m_costume.inputs, input) != 0 ? usage::kDefault : usage::kShown});
    }
    return fields;
}

bool Sprite::setOwn(const std::string& name, const Variant& value) {
    if (name.starts_with(kSkins)) {
        setSkin(name.substr(kSkins.size()), value.text());
    } else if (name.starts_with(kInputs)) {
        setInput(name.substr(kInputs.size()), value.as<double>());
    } else {
        return false;
    }
    return true;
}

bool Sprite::getOwn(const std::string& name, Variant& value) {
    if (name.starts_with(kSkins)) {
        value = valueAt(m_costume.skins, name.substr(kSkins.size()));
    } else if (name.starts_with(kInputs)) {
        value = valueAt(m_costume.inputs, name.substr(kInputs.size()));
    } else {
        return false;
    }
    return true;
}

void Sprite::adjust(Field& property) {
    if (property.name != "animation" || !m_pack) {
        return;
    }
    std::vector<std::string> names;
    for (const ks_kind kind : {KS_KIND_CHARACTER, KS_KIND_ANIMATION, KS_KIND_CLIP}) {
        std::ranges::copy(m_pack->names(kind), std::back_inserter(names));
    }
    std::ranges::sort(names);
    property.hintText = choicesOf(names);
}

Strings Sprite::warnings() const {
    Strings warnings;
    if (!m_pack) {
        warnings.append("Drag a .kspack file from the FileSystem dock onto its Pack property.");
        return warnings;
    }
    if (!m_animation.empty() && !m_pack->canPlay(m_animation)) {
        warnings.append(m_pack->title() + " has nothing called \"" + m_animation + "\" to play.");
    }
    for (const auto& [slot, skin] : m_costume.skins) {
        if (slotOf(m_pack->runtime(), skin) != slot) {
            warnings.append(m_pack->title() + " has no skin \"" + skin + "\" for its slot.");
        }
    }
    return warnings;
}

void Sprite::bindProperties(ClassBuilder& builder) {
    const auto costume = [&]<auto Part>(const Field& field, const char* help) {
        using Value = std::remove_cvref_t<decltype(Costume().*Part)>;
        builder.property(
            field, [](Sprite& sprite) { return sprite.m_costume.*Part; },
            [](Sprite& sprite, Value value) {
                if (std::exchange(sprite.m_costume.*Part, value) != value && sprite.m_performer) {
                    sprite.m_costume.applySettings(sprite.m_performer->actor());
                    sprite.redraw();
                }
            },
            help);
    };
    builder.overrides("_get_configuration_warnings", &Sprite::warnings);
    builder.property(
        {.name = "pack", .hint = Hint::Resource, .hintText = Pack::kName},
        [](Sprite& sprite) { return sprite.m_pack; }, &Sprite::setPack,
        "What it plays from. If another pack has the same names, it carries on in that one.");
    builder.property(
        {.name = "animation", .hint = Hint::Suggestion},
        [](Sprite& sprite) { return sprite.m_animation; }, &Sprite::setAnimation,
        "The clip, animation or character on layer 0. It starts by itself.");
    costume.operator()<&Costume::facing>(
        {.name = "facing", .hint = Hint::Range, .hintText = "0,360,1,or_less,or_greater,degrees"},
        "Clips with facings show the nearest to this, in degrees clockwise from the right.");
    costume.operator()<&Costume::flipsH>(
        {"flip_h"}, "Mirrors its frames, sockets, hitboxes, children and motion.");
    costume.operator()<&Costume::flipsV>({"flip_v"}, "Mirrors them from top to bottom.");

    builder.group("Behavior");
    builder.property(
        {.name = "motion", .hint = Hint::Choice, .hintText = "Adds,Moves Node,Reported"},
        [](Sprite& sprite) { return sprite.m_motion; },
        [](Sprite& sprite, Motion motion) { sprite.m_motion = motion; },
        "What an animation's own motion does, as a [enum Motion]. It applies from the next play "
        "on.");
    costume.operator()<&Costume::survives>(
        {"survives"}, "It stays when a child, such as an explosion, would remove it.");
    costume.operator()<&Costume::origin>(
        {"origin"},
        "The point of the art, from the artist's origin, that sits at the node's position.");
    builder.property(
        {"snap_to_pixels"}, [](Sprite& sprite) { return sprite.m_snaps; },
        [](Sprite& sprite, bool snaps) {
            if (std::exchange(sprite.m_snaps, snaps) != snaps && sprite.m_performer) {
                sprite.m_performer->setSnaps(snaps);
            }
        },
        "Draws its motion, children and pieces on whole pixels of the art.");
    builder.property(
        {.name = "seed", .hint = Hint::Range, .hintText = "-1,100,1,or_greater"},
        [](Sprite& sprite) { return sprite.m_seed; },
        [](Sprite& sprite, std::int64_t seed) {
            sprite.m_seed = seed;
            if (sprite.m_performer && seed >= 0) {
                sprite.m_performer->actor().setSeed(static_cast<std::uint32_t>(seed));
            }
        },
        "Decides its shakes and pieces. With -1 each sprite has its own. With 0 its first play "
        "looks as it does in Kinesprite.");
    builder.constant("Motion", "MOTION_ADDS", 0,
                     "The sprite moves away from its node, until the play is replaced. A "
                     "character's states move the node instead.");
    builder.constant("Motion", "MOTION_MOVES_NODE", 1, "The node itself moves.");
    builder.constant("Motion", "MOTION_REPORTED", 2, "Nothing moves. Use [method take_motion].");

    builder.method(
        "set_input",
        [](Sprite& sprite, const std::string& input, double value) {
            if (sprite.m_pack && sprite.m_pack->runtime().find(KS_KIND_INPUT, input.c_str()) < 0) {
                sprite.reportUnknown("input", input);
            } else {
                sprite.setInput(input, value);
            }
        },
        {"input", "value"},
        "Sets a number that its character tests. It is also the property "
        "[code]inputs/NAME[/code].");
    builder.method("wear", &Sprite::wear, {"skin"},
                   "Puts a skin on, in place of any other in its slot. It is also the property "
                   "[code]skins/SLOT[/code].");
    builder.method(
        "take_off", [](Sprite& sprite, const std::string& slot) { sprite.setSkin(slot, ""); },
        {"slot"}, "Takes off the skin in a slot.");
}

} // namespace ks::godot
