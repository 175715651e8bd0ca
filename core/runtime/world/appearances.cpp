// Which way actors face, and what they wear.
#include "runtime/facing.h"
#include "runtime/world/world.h"

namespace ks::runtime {
namespace {

Wardrobe::Names namesOutside(const Catalog& catalog, Wardrobe::Names names, std::string_view slot) {
    std::erase_if(names,
                  [&](const char* name) { return Wardrobe::labelOf(catalog, name).slot == slot; });
    return names;
}

} // namespace

void World::setAppearance(Seat seat, const OwnAppearance& appearance) {
    const bool changes = store.appearanceOf(seat).shown != appearance.shown;
    store.setAppearance(seat, appearance);
    if (changes) {
        store.forEachChild(seat, [&](Seat child) {
            if (store[child].has(Attached)) {
                inheritAppearance(child, appearance.shown);
            }
        });
    }
}

void World::inheritAppearance(Seat child, Appearance parents) {
    OwnAppearance own = store.appearanceOf(child);
    own.shown = {own.ownsFacing ? own.shown.facing : parents.facing,
                 own.ownsOutfit ? own.shown.outfit : parents.outfit};
    setAppearance(child, own);
}

void World::setFacing(Seat seat, float degrees) {
    OwnAppearance own = store.appearanceOf(seat);
    // As a float it may round up to a whole turn.
    const auto facing = static_cast<float>(plainFacing(degrees));
    own.shown.facing = facing < 360 ? facing + 0.F : 0;
    own.ownsFacing = true;
    setAppearance(seat, own);
}

void World::setOutfit(Seat seat, Wardrobe::Names names) {
    if (wardrobe.needsSweep(store.seatCount() + store.pieceCount())) {
        std::vector<bool> isWorn(wardrobe.size());
        for (Seat wearer = 0; wearer < store.seatCount(); ++wearer) {
            isWorn[store.appearanceOf(wearer).shown.outfit] = true;
            if (store[wearer].has(Alive) && store[wearer].has(Swarm | IsPiece)) {
                for (const Launch& launch : store.piecesOf(store[wearer]).launches) {
                    isWorn[launch.appearance.outfit] = true;
                }
            }
        }
        wardrobe.sweep(isWorn);
    }
    OwnAppearance own = store.appearanceOf(seat);
    own.shown.outfit = wardrobe.numberOf(*catalog, std::move(names));
    own.ownsOutfit = true;
    setAppearance(seat, own);
}

bool World::wear(Seat seat, const char* skin) {
    const Wardrobe::Label label = Wardrobe::labelOf(*catalog, skin);
    if (label.name == nullptr) {
        return false;
    }
    Wardrobe::Names names =
        namesOutside(*catalog, wardrobe.namesOf(store.appearanceOf(seat).shown.outfit), label.slot);
    names.push_back(label.name);
    setOutfit(seat, std::move(names));
    return true;
}

void World::takeOff(Seat seat, const char* slot) {
    const Wardrobe::Names& worn = wardrobe.namesOf(store.appearanceOf(seat).shown.outfit);
    setOutfit(seat, slot != nullptr ? namesOutside(*catalog, worn, slot) : Wardrobe::Names());
}

const char* World::skinIn(Seat seat, std::string_view slot) const {
    for (const char* name : wardrobe.namesOf(store.appearanceOf(seat).shown.outfit)) {
        if (Wardrobe::labelOf(*catalog, name).slot == slot) {
            return name;
        }
    }
    return nullptr;
}

} // namespace ks::runtime
