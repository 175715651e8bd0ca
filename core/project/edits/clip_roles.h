#pragma once

#include <QStringList>

#include <vector>

namespace ks {

/// What a clip is for, in the order that the states of a character rank.
enum class ClipRole : std::uint8_t {
    Die,
    Hit,
    Attack,
    Shoot,
    Unknown,
    Wall,
    Climb,
    Swim,
    DoubleJump,
    Jump,
    Fall,
    Crouch,
    Run,
    Walk,
    Idle,
    /// Never a state, if it can be a bridge.
    Land,
};

/// What the words of a clip's name say about it.
struct ClipMeaning {
    ClipRole role = ClipRole::Unknown;
    /// A second role that narrows the first, as in "Jump Attack" or "Crouch Walk".
    ClipRole during = ClipRole::Unknown;
    /// For "Idle to Run", "Run Start" and "Run Stop". Unknown stands for any state.
    bool isBridge = false;
    ClipRole from = ClipRole::Unknown;
    ClipRole to = ClipRole::Unknown;
    /// Of two clips with one role, the one with fewer words gets it.
    qsizetype wordCount = 0;
};

/// One for each name. Folders and letter case play no part, nor do words that all the names share.
std::vector<ClipMeaning> meaningsOf(const QStringList& names);

/// The name that a state with the role gets, such as "double jump". It is for the game, and so is
/// not translated.
QString roleName(ClipRole role);

} // namespace ks
