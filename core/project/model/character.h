#pragma once

#include "project/model/id.h"

#include <QString>

#include <optional>
#include <vector>

namespace ks {

/// Holds while the input is strictly between the bounds that it has.
struct InputTest {
    QString input;
    std::optional<double> above;
    std::optional<double> below;
    bool operator==(const InputTest&) const = default;
};

/// With neither tests nor a trigger, a state is always active.
struct CharacterState {
    QString name;
    /// A clip or an animation.
    Id plays = kNoId;
    std::vector<InputTest> when;
    /// The trigger that makes it active until what it plays has ended.
    QString on;
    /// It takes over at the same share of its cycle as the state before had reached.
    bool keepsPhase = false;
    bool operator==(const CharacterState&) const = default;
};

/// Plays once between two states, which it names. An empty name means any state.
struct Bridge {
    QString from;
    QString to;
    Id plays = kNoId;
    bool operator==(const Bridge&) const = default;
};

/// Shows the first of its states that is active.
struct Character {
    Id id = kNoId;
    QString name;
    std::vector<CharacterState> states;
    /// Of those that fit a change, the one that names more of its two states plays, or the first.
    std::vector<Bridge> bridges;
    bool operator==(const Character&) const = default;
};

} // namespace ks
