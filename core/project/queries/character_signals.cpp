#include "project/queries/character_signals.h"

#include "project/support/natural_order.h"

#include <algorithm>

namespace ks {

QStringList stateNames(const Character& character) {
    QStringList names;
    std::ranges::transform(character.states, std::back_inserter(names), &CharacterState::name);
    return names;
}

QStringList inputNames(const Character& character) {
    QSet<QString> names;
    for (const CharacterState& state : character.states) {
        for (const InputTest& test : state.when) {
            names.insert(test.input);
        }
    }
    names.remove(QString());
    return naturalList(names);
}

QStringList triggerNames(const Character& character) {
    QSet<QString> names;
    for (const CharacterState& state : character.states) {
        names.insert(state.on);
    }
    names.remove(QString());
    return naturalList(names);
}

int indexOfState(const Character& character, const QString& name) {
    const auto found = std::ranges::find(character.states, name, &CharacterState::name);
    return found == character.states.end() ? -1 : int(found - character.states.begin());
}

} // namespace ks
