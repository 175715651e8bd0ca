#include "project/edits/state_guesses.h"

#include "project/queries/character_signals.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/free_names.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace ks {
namespace {

/// In pixels a second.
constexpr double kMovingSpeed = 10;
constexpr double kRunningSpeed = 100;

class StateGuesser {
public:
    StateGuesser(const Project& project, const std::vector<Id>& playables) {
        QStringList names;
        for (const Id id : playables) {
            names << nameOf(project, id);
        }
        for (const ClipMeaning& meaning : meaningsOf(names)) {
            const auto index = std::ssize(m_clips);
            m_clips.push_back({playables[index], leafOf(names[index]), meaning});
        }
    }

    Character guess() {
        shareOutRoles();
        std::vector<Candidate> ranked;
        for (Candidate clip : m_clips) {
            if (!addBridges(clip)) {
                const bool isLeftOver =
                    clip.meaning.isBridge || clip.meaning.role == ClipRole::Land;
                clip.meaning = isLeftOver ? ClipMeaning() : clip.meaning;
                ranked.push_back(clip);
            }
        }
        std::ranges::stable_sort(ranked, {}, [](const Candidate& clip) {
            return std::pair(clip.meaning.role, clip.meaning.during == ClipRole::Unknown);
        });
        // A state that is named for its role keeps that name, because the bridges use it.
        FreeNames names;
        for (const auto& [roles, clip] : m_owners) {
            names.reserve(nameFor(clip->meaning));
        }
        for (const Candidate& clip : ranked) {
            CharacterState& state = m_character.states.emplace_back(stateFor(clip.meaning));
            state.plays = clip.id;
            if (clip.meaning.role == ClipRole::Unknown) {
                state.name = names.take(clip.leaf);
                state.on = state.name;
            }
        }
        // Something must show at rest.
        if (!ranked.empty() && !has(ClipRole::Idle)) {
            m_character.states.back().when.clear();
            m_character.states.back().on.clear();
        }
        return m_character;
    }

private:
    struct Candidate {
        Id id = kNoId;
        QString leaf;
        ClipMeaning meaning;
    };

    static bool narrows(ClipRole role, ClipRole during) {
        const bool isMove = during == ClipRole::Run || during == ClipRole::Walk;
        if (role == ClipRole::Attack || role == ClipRole::Shoot) {
            return isMove || during == ClipRole::Jump || during == ClipRole::Crouch;
        }
        return role == ClipRole::Crouch && isMove;
    }

    /// Each role goes to one clip. The others count as unknown.
    void shareOutRoles() {
        for (Candidate& clip : m_clips) {
            ClipMeaning& meaning = clip.meaning;
            if (meaning.isBridge || meaning.role == ClipRole::Unknown) {
                continue;
            }
            if (!narrows(meaning.role, meaning.during)) {
                meaning.during = ClipRole::Unknown;
            }
            Candidate*& owner = m_owners[{meaning.role, meaning.during}];
            Candidate* loser = !owner || meaning.wordCount < owner->meaning.wordCount
                                   ? std::exchange(owner, &clip)
                                   : &clip;
            if (loser) {
                loser->meaning = {};
            }
        }
    }

    bool has(ClipRole role) const { return m_owners.contains({role, ClipRole::Unknown}); }

    static QString nameFor(const ClipMeaning& meaning) {
        const QString role = roleName(meaning.role);
        const QString during = roleName(meaning.during);
        return (meaning.role == ClipRole::Crouch ? role + ' ' + during : during + ' ' + role)
            .trimmed();
    }

    /// Returns whether the clip has become any.
    bool addBridges(const Candidate& clip) {
        const ClipMeaning& meaning = clip.meaning;
        const std::size_t before = m_character.bridges.size();
        const auto add = [&](ClipRole from, ClipRole to) {
            const auto isThere = [this](ClipRole role) {
                return role == ClipRole::Unknown || (has(role) && role != ClipRole::Land);
            };
            const bool isTaken = std::ranges::any_of(m_character.bridges, [&](const Bridge& other) {
                return other.from == roleName(from) && other.to == roleName(to);
            });
            if (isThere(from) && isThere(to) && !isTaken) {
                m_character.bridges.push_back({roleName(from), roleName(to), clip.id});
            }
        };
        // A landing or a stop must not hold up a hit or a jump, so each names where it leads.
        if (meaning.isBridge) {
            add(meaning.from, meaning.to == ClipRole::Unknown ? ClipRole::Idle : meaning.to);
        } else if (meaning.role == ClipRole::Land) {
            for (const ClipRole to : {ClipRole::Idle, ClipRole::Walk, ClipRole::Run}) {
                add(has(ClipRole::Fall) ? ClipRole::Fall : ClipRole::Jump, to);
            }
        }
        return m_character.bridges.size() > before;
    }

    std::vector<InputTest> testsFor(ClipRole role) const {
        const InputTest airborne{movement::kAirborne, 0};
        const InputTest rising{.input = movement::kVelocityY, .below = 0};
        switch (role) {
        case ClipRole::Die:
            return {{"dead", 0}};
        case ClipRole::Wall:
            return {{"onWall", 0}};
        case ClipRole::Climb:
            return {{"climbing", 0}};
        case ClipRole::Swim:
            return {{"swimming", 0}};
        case ClipRole::Crouch:
            return {{"crouching", 0}};
        case ClipRole::DoubleJump:
            return has(ClipRole::Fall) ? std::vector<InputTest>{{movement::kJumps, 1}, rising}
                                       : std::vector<InputTest>{{movement::kJumps, 1}};
        case ClipRole::Jump:
            return has(ClipRole::Fall) ? std::vector{airborne, rising} : std::vector{airborne};
        case ClipRole::Fall:
            return {airborne};
        case ClipRole::Run:
            return {{movement::kSpeed, has(ClipRole::Walk) ? kRunningSpeed : kMovingSpeed}};
        case ClipRole::Walk:
            return {{movement::kSpeed, kMovingSpeed}};
        default:
            return {};
        }
    }

    CharacterState stateFor(const ClipMeaning& meaning) const {
        const ClipRole role = meaning.role;
        CharacterState state{.name = nameFor(meaning), .when = testsFor(role)};
        if (const std::vector<InputTest> narrowing = testsFor(meaning.during); !narrowing.empty()) {
            state.when.push_back(narrowing.front());
        }
        if (role == ClipRole::Hit || role == ClipRole::Attack || role == ClipRole::Shoot) {
            state.on = role == ClipRole::Hit ? "hurt" : roleName(role);
        }
        state.keepsPhase = (role == ClipRole::Run && has(ClipRole::Walk)) ||
                           (role == ClipRole::Walk && has(ClipRole::Run));
        return state;
    }

    std::vector<Candidate> m_clips;
    /// By role and what narrows it.
    std::map<std::pair<ClipRole, ClipRole>, Candidate*> m_owners;
    Character m_character;
};

} // namespace

Character guessCharacter(const Project& project, const std::vector<Id>& playables) {
    return StateGuesser(project, playables).guess();
}

} // namespace ks
