#include "project/checks/limit_rules.h"
#include "project/queries/skins.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace ks {
namespace {

void requireSkinLimits(const Skin& skin) {
    requireText(skin.slot);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of sheets"), skin.art.size(),
                 limits::kPages);
}

void requireStateLimits(const CharacterState& state) {
    requireText(state.name);
    requireText(state.on);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of tests"), state.when.size(),
                 limits::kInputs);
    for (const InputTest& test : state.when) {
        requireText(test.input);
        requireMagnitude("above", test.above.value_or(0));
        requireMagnitude("below", test.below.value_or(0));
    }
}

void requireCharacterLimits(const Character& character) {
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of states"), character.states.size(),
                 limits::kStates);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of bridges"),
                 character.bridges.size(), limits::kBridges);
    QSet<QString> inputs;
    for (const CharacterState& state : character.states) {
        within([&] { return placeNamed(CoreText::tr("state"), state.name); },
               [&] { requireStateLimits(state); });
        for (const InputTest& test : state.when) {
            inputs.insert(test.input);
        }
    }
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of inputs"), inputs.size(),
                 limits::kInputs);
    for (const Bridge& bridge : character.bridges) {
        requireText(bridge.from);
        requireText(bridge.to);
    }
}

std::size_t framesOfSkins(const Project& project) {
    QHash<Id, std::size_t> framesOfSheet;
    for (const auto& sheet : project.sheets) {
        framesOfSheet.insert(sheet->id, sheet->frames.size());
    }
    std::size_t frames = 0;
    for (const auto& skin : project.skins) {
        for (const SkinArt& art : skin->art) {
            frames += art.hasPicture() ? framesOfSheet.value(art.sheet) : 0;
        }
    }
    return frames;
}

} // namespace

void requireCastWithinLimits(const Project& project, const Project& known) {
    requireItems(CoreText::tr("Skin"), project.skins, known.skins, requireSkinLimits);
    requireItems(CoreText::tr("Character"), project.characters, known.characters,
                 requireCharacterLimits);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of characters"),
                 project.characters.size(), limits::kPlayables);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of skins"), project.skins.size(),
                 limits::kSkins);
    requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of slots"), slotsOf(project).size(),
                 limits::kSlots);
    std::ranges::for_each(project.slotOrder, requireText);
    if (!project.skins.empty()) {
        requireCount(QT_TRANSLATE_NOOP("ks::CoreText", "the number of frames of all skins"),
                     framesOfSkins(project), limits::kSkinFrames);
    }
}

} // namespace ks
