#include "project/queries/character_signals.h"

#include "project/support/natural_order.h"

#include <algorithm>

namespace ks {
namespace {

QStringList sortedOnce(QStringList names) {
    names.removeAll(QString());
    names.removeDuplicates();
    sortNaturally(names);
    return names;
}

} // namespace

QStringList stateNames(const Character& character) {
    QStringList names;
    std::ranges::transform(character.states, std::back_inserter(names), &CharacterState::name);
    return names;
}

QStringList inputNames(const Character& character) {
    QStringList names;
    for (const CharacterState& state : character.states) {
        std::ranges::transform(state.when, std::back_inserter(names), &InputTest::input);
    }
    return sortedOnce(names);
}

QStringList triggerNames(const Character& character) {
    QStringList names;
    std::ranges::transform(character.states, std::back_inserter(names), &CharacterState::on);
    return sortedOnce(names);
}

int indexOfState(const Character& character, const QString& name) {
    const auto found = std::ranges::find(character.states, name, &CharacterState::name);
    return found == character.states.end() ? -1 : int(found - character.states.begin());
}

} // namespace ks
