#include "runtime/saved/roles.h"

namespace ks::runtime {

SavedRole describeRole(const Catalog& catalog, const Role& role) {
    const Character& character = *role.character;
    SavedRole saved{.role = role, .character = character.name()};
    for (const Catalog::Shelf& shelf : catalog.shelves()) {
        const std::span<const Character> all = shelf.pack->characters();
        if (std::less_equal()(all.data(), &character) &&
            std::less()(&character, all.data() + all.size())) {
            saved.pack = Catalog::shelfIndexOf(shelf.base);
        }
    }
    const auto nameOf = [&](std::int32_t state) {
        return state != kNone ? std::optional(character.state(state).name) : std::nullopt;
    };
    saved.state = nameOf(role.state);
    saved.before = nameOf(role.before);
    for (std::size_t index = 0; index < character.inputs().size(); ++index) {
        if (role.inputs[index] != 0) {
            saved.inputs.push_back({character.inputs()[index], role.inputs[index]});
        }
    }
    for (std::size_t index = 0; index < character.states().size(); ++index) {
        if ((role.fired >> index & 1U) != 0) {
            saved.fired.push_back(character.states()[index].trigger);
        }
    }
    return saved;
}

void restoreRole(const SavedRole& saved, const Catalog::Shelf* shelf, Role& role) {
    role = saved.role;
    if (shelf == nullptr) {
        return;
    }
    const Pack& pack = *shelf->pack;
    const Character& character =
        pack.characters()[static_cast<std::size_t>(pack.findCharacter(saved.character))];
    role.character = &character;
    role.firstPlayable = shelf->firstPlayable;
    role.state = saved.state ? character.findState(*saved.state) : kNone;
    role.before = saved.before ? character.findState(*saved.before) : kNone;
    role.inputs = InputValues(character.inputs().size());
    for (const SavedRole::Input& input : saved.inputs) {
        if (const std::int32_t index = character.findInput(input.name.c_str()); index != kNone) {
            role.inputs[static_cast<std::size_t>(index)] = input.value;
        }
    }
    role.holding = character.holdingFor(role.inputs);
    for (const std::string& trigger : saved.fired) {
        role.fired |= character.triggeredBy(trigger);
    }
}

} // namespace ks::runtime
