#include "project/checks/check_characters.h"

#include "project/checks/input_region.h"
#include "project/queries/character_signals.h"
#include "project/queries/links.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <algorithm>

namespace ks {
namespace {

class CharacterChecker {
public:
    CharacterChecker(const Timeline& timeline, const Character& character)
        : m_timeline(timeline), m_character(character) {
        for (const CharacterState& state : character.states) {
            m_regions.emplace_back(state.when);
        }
        const auto checkRow = [this](const auto& check) {
            const std::size_t before = m_problems.size();
            check();
            m_byRow << (m_problems.size() > before ? m_problems[before].message : QString());
        };
        for (int state = 0; state < std::ssize(character.states); ++state) {
            checkRow([&] { checkState(state); });
        }
        checkRest();
        const QSet<int> playing = playingBridges();
        for (int bridge = 0; bridge < std::ssize(character.bridges); ++bridge) {
            checkRow([&] { checkBridge(character.bridges[bridge], playing.contains(bridge)); });
        }
    }

    const std::vector<Problem>& problems() const { return m_problems; }
    const QStringList& byRow() const { return m_byRow; }

private:
    using Kind = Problem::Kind;

    void add(Kind kind, const QString& message, int state = -1) {
        const bool isError = kind == Kind::BrokenLink || kind == Kind::Name;
        m_problems.push_back(
            {.severity = isError ? Problem::Severity::Error : Problem::Severity::Warning,
             .kind = kind,
             .message = message,
             .subject = m_character.id,
             .state = state});
    }

    QString nameOfLink(Id link) const {
        return nameOfBrokenLink(m_timeline.project(), link)
            .value_or(m_timeline.playable(link).name);
    }

    /// A clip that loops is played once, but an animation is not.
    bool neverEnds(Id link) const {
        return m_timeline.playable(link).animation != nullptr &&
               m_timeline.duration(link) == kEndless;
    }

    void checkState(int index) {
        const CharacterState& state = m_character.states[index];
        const QString& owner = m_character.name;
        if (state.name.isEmpty()) {
            add(Kind::Name, CoreText::tr("In \"%1\", a state has no name.").arg(owner), index);
        } else if (indexOfState(m_character, state.name) != index) {
            add(Kind::Name,
                CoreText::tr("In \"%1\", two states are named \"%2\".").arg(owner, state.name),
                index);
        }
        const Playable& played = m_timeline.playable(state.plays);
        if (const QString link = nameOfLink(state.plays); played.character) {
            add(Kind::BrokenLink,
                CoreText::tr("In \"%1\", the state \"%2\" plays the character \"%3\", but it "
                             "needs a clip or an animation.")
                    .arg(owner, state.name, link),
                index);
        } else if (!played) {
            add(Kind::BrokenLink,
                link.isEmpty()
                    ? CoreText::tr("In \"%1\", the state \"%2\" has nothing to play.")
                          .arg(owner, state.name)
                    : CoreText::tr("In \"%1\", the state \"%2\" has nothing to play, because "
                                   "nothing is named \"%3\".")
                          .arg(owner, state.name, link),
                index);
        }
        if (const QString reason = whyNeverShown(index); !reason.isEmpty()) {
            add(Kind::NeverRuns, reason, index);
        } else {
            m_showing << state.name;
        }
        if (!state.on.isEmpty() && state.when.empty() && neverEnds(state.plays)) {
            add(Kind::Trap,
                CoreText::tr("In \"%1\", the state \"%2\" never ends, because the animation \"%3\" "
                             "goes on for ever.")
                    .arg(owner, state.name, played.name),
                index);
        }
    }

    QString whyNeverShown(int index) const {
        const CharacterState& state = m_character.states[index];
        const QString& owner = m_character.name;
        const InputRegion& region = m_regions[index];
        if (region.isEmpty()) {
            return CoreText::tr("In \"%1\", the state \"%2\" can never show, because its tests "
                                "contradict each other.")
                .arg(owner, state.name);
        }
        std::vector<const InputRegion*> higher;
        for (int above = 0; above < index; ++above) {
            const CharacterState& other = m_character.states[above];
            if (!other.on.isEmpty() && other.on != state.on) {
                continue;
            }
            if (other.on.isEmpty() && other.when.empty()) {
                return CoreText::tr("In \"%1\", the state \"%2\" can never show, because \"%3\" is "
                                    "above it and always active.")
                    .arg(owner, state.name, other.name);
            }
            if (region.isCoveredBy({higher.emplace_back(&m_regions[above])})) {
                return CoreText::tr("In \"%1\", the state \"%2\" can never show, because \"%3\" is "
                                    "above it and active whenever it is.")
                    .arg(owner, state.name, other.name);
            }
        }
        return region.isCoveredBy(higher)
                   ? CoreText::tr("In \"%1\", the state \"%2\" can never show, because one of the "
                                  "states above it is active whenever it is.")
                         .arg(owner, state.name)
                   : QString();
    }

    void checkRest() {
        bool rests = false;
        for (std::size_t state = 0; state < m_regions.size(); ++state) {
            rests |= m_character.states[state].on.isEmpty() && m_regions[state].holdsRest();
        }
        if (m_character.states.empty()) {
            add(Kind::NeverRuns,
                CoreText::tr("Character \"%1\" has no states.").arg(m_character.name));
        } else if (!rests) {
            add(Kind::Trap, CoreText::tr("No state of \"%1\" is active at rest, when every input "
                                         "is 0 and no trigger has been fired.")
                                .arg(m_character.name));
        }
    }

    /// Those that are chosen for some change between two states that can show.
    QSet<int> playingBridges() const {
        constexpr int kNone = std::numeric_limits<int>::max();
        QHash<std::pair<QString, QString>, int> firsts;
        for (int index = int(m_character.bridges.size()) - 1; index >= 0; --index) {
            firsts[{m_character.bridges[index].from, m_character.bridges[index].to}] = index;
        }
        const auto first = [&](const QString& from, const QString& to) {
            return firsts.value({from, to}, kNone);
        };
        QSet<int> playing;
        for (const QString& from : firsts.isEmpty() ? QStringList() : m_showing) {
            for (const QString& to : m_showing) {
                const int named = first(from, to);
                const int half = std::min(first(from, {}), first({}, to));
                if (from != to) {
                    playing.insert(named != kNone ? named : half != kNone ? half : first({}, {}));
                }
            }
        }
        return playing;
    }

    void checkBridge(const Bridge& bridge, bool isChosen) {
        const QString& owner = m_character.name;
        const QString link = nameOfLink(bridge.plays);
        const int state = indexOfState(m_character, bridge.to.isEmpty() ? bridge.from : bridge.to);
        if (!isAmong(m_timeline.playable(bridge.plays).kind, Playables::Linkable)) {
            add(Kind::BrokenLink,
                link.isEmpty() ? CoreText::tr("In \"%1\", a bridge has nothing to play.").arg(owner)
                               : CoreText::tr("In \"%1\", a bridge has nothing to play, because no "
                                              "clip or animation is named \"%2\".")
                                     .arg(owner, link),
                state);
            return;
        }
        for (const QString& end : {bridge.from, bridge.to}) {
            if (!end.isEmpty() && !m_showing.contains(end)) {
                const QString message =
                    indexOfState(m_character, end) < 0
                        ? CoreText::tr("In \"%1\", the bridge \"%2\" can never play, because no "
                                       "state is named \"%3\".")
                        : CoreText::tr("In \"%1\", the bridge \"%2\" can never play, because the "
                                       "state \"%3\" can never show.");
                add(Kind::NeverRuns, message.arg(owner, link, end), state);
                return;
            }
        }
        if (!isChosen) {
            const bool changes =
                m_showing.size() > 1 && (bridge.from.isEmpty() || bridge.from != bridge.to);
            const QString message =
                changes ? CoreText::tr("In \"%1\", the bridge \"%2\" can never play, because "
                                       "another one is chosen for each change that it fits.")
                        : CoreText::tr("In \"%1\", the bridge \"%2\" can never play, because it "
                                       "does not lead from one state to another.");
            add(Kind::NeverRuns, message.arg(owner, link), state);
        } else if (neverEnds(bridge.plays)) {
            add(Kind::Trap,
                CoreText::tr("In \"%1\", the bridge \"%2\" goes on for ever, so it never leads to "
                             "its state.")
                    .arg(owner, link),
                state);
        }
    }

    const Timeline& m_timeline;
    const Character& m_character;
    /// One for each state.
    std::vector<InputRegion> m_regions;
    /// The names of the states that can show.
    QStringList m_showing;
    std::vector<Problem> m_problems;
    QStringList m_byRow;
};

} // namespace

std::vector<Problem> checkCharacters(const Timeline& timeline) {
    std::vector<Problem> problems;
    for (const auto& character : timeline.project().characters) {
        std::ranges::copy(CharacterChecker(timeline, *character).problems(),
                          std::back_inserter(problems));
    }
    return problems;
}

QStringList problemsByRow(const Timeline& timeline, const Character& character) {
    return CharacterChecker(timeline, character).byRow();
}

} // namespace ks
