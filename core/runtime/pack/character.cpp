#include "runtime/pack/character.h"

#include "runtime/limits.h"

#include <cstring>
#include <limits>

namespace ks::runtime {
namespace {

static_assert(limits::kStates <= std::numeric_limits<StateSet>::digits);

template <class Row>
std::span<const Row> takeRows(std::span<const Row>& rows, std::size_t count) {
    const std::span<const Row> taken = rows.first(count);
    rows = rows.subspan(count);
    return taken;
}

} // namespace

Character::Character(const CharacterRow& row, Rows& rows)
    : m_name(row.name.c_str()), m_states(takeRows(rows.states, row.stateCount)),
      m_bridges(takeRows(rows.bridges, row.bridgeCount)) {
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    for (std::uint32_t state = 0; state < m_states.size(); ++state) {
        m_all |= StateSet{1} << state;
        m_triggered |= StateSet{m_states[state].trigger.empty() ? 0U : 1U} << state;
        for (const TestRow& test : takeRows(rows.tests, m_states[state].testCount)) {
            if (findInput(test.input.c_str()) == kNone && m_inputs.size() <= limits::kInputs) {
                m_inputs.push_back(test.input.c_str());
            }
            m_tests.push_back({test.hasAbove ? test.above : -unbounded,
                               test.hasBelow ? test.below : unbounded,
                               static_cast<std::uint32_t>(findInput(test.input.c_str())), state});
        }
    }
}

std::int32_t Character::findState(std::string_view name) const {
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        if (m_states[index].name == name) {
            return static_cast<std::int32_t>(index);
        }
    }
    return kNone;
}

std::int32_t Character::findInput(const char* name) const {
    for (std::size_t index = 0; index < m_inputs.size(); ++index) {
        if (m_inputs[index][0] == name[0] && std::strcmp(m_inputs[index], name) == 0) {
            return static_cast<std::int32_t>(index);
        }
    }
    return kNone;
}

StateSet Character::triggeredBy(std::string_view trigger) const {
    StateSet waiting = 0;
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        waiting |= StateSet{m_states[index].trigger == trigger ? 1U : 0U} << index;
    }
    return waiting & m_triggered;
}

StateSet Character::holdingFor(const InputValues& values) const {
    StateSet failing = 0;
    for (const Test& test : m_tests) {
        const double value = values[test.input];
        failing |= (StateSet{value <= test.above} | StateSet{value >= test.below}) << test.state;
    }
    return m_all & ~failing;
}

std::int32_t Character::bridgeBetween(std::int32_t from, std::int32_t to) const {
    std::int32_t plays = kNone;
    int mostNamed = -1;
    for (const BridgeRow& bridge : m_bridges) {
        const int named = (bridge.from != kNone ? 1 : 0) + (bridge.to != kNone ? 1 : 0);
        if (named > mostNamed && (bridge.from == kNone || bridge.from == from) &&
            (bridge.to == kNone || bridge.to == to)) {
            mostNamed = named;
            plays = bridge.plays;
        }
    }
    return from != kNone && to != kNone && from != to ? plays : kNone;
}

} // namespace ks::runtime
