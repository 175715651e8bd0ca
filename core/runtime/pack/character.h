#pragma once

#include "runtime/pack/tables.h"

#include <array>
#include <span>
#include <string_view>

namespace ks::runtime {

/// A bit for each state of a character, the first state lowest.
using StateSet = std::uint64_t;

/// One for each input of a character. The usual few take no memory elsewhere.
class InputValues {
public:
    InputValues() = default;
    explicit InputValues(std::size_t count) : m_more(count > kFew ? count - kFew : 0) {}

    double operator[](std::size_t input) const {
        return input < kFew ? m_few[input] : m_more[input - kFew];
    }
    double& operator[](std::size_t input) {
        return input < kFew ? m_few[input] : m_more[input - kFew];
    }

private:
    static constexpr std::size_t kFew = 6;

    std::array<double, kFew> m_few{};
    std::vector<double> m_more;
};

/// A character ready to play. Its states and what they play are numbered as in its rows.
class Character {
public:
    /// The rows of a pack that are still to be taken.
    struct Rows {
        std::span<const StateRow> states;
        std::span<const TestRow> tests;
        std::span<const BridgeRow> bridges;
    };

    Character(const CharacterRow& row, Rows& rows);

    const char* name() const { return m_name; }
    std::span<const StateRow> states() const { return m_states; }
    const StateRow& state(std::int32_t index) const {
        return m_states[static_cast<std::size_t>(index)];
    }
    /// It stops counting once they are more than limits::kInputs.
    std::span<const char* const> inputs() const { return m_inputs; }

    /// Each gives kNone for an unknown name.
    std::int32_t findState(std::string_view name) const;
    std::int32_t findInput(const char* name) const;

    /// Those that have a trigger.
    StateSet triggered() const { return m_triggered; }
    StateSet triggeredBy(std::string_view trigger) const;
    /// Those whose tests all hold.
    StateSet holdingFor(const InputValues& values) const;
    /// What plays between the two states, or kNone. There is no bridge from or to no state.
    std::int32_t bridgeBetween(std::int32_t from, std::int32_t to) const;

private:
    struct Test {
        double above = 0;
        double below = 0;
        std::uint32_t input = 0;
        std::uint32_t state = 0;
    };

    const char* m_name;
    std::span<const StateRow> m_states;
    std::span<const BridgeRow> m_bridges;
    std::vector<const char*> m_inputs;
    std::vector<Test> m_tests;
    StateSet m_all = 0;
    StateSet m_triggered = 0;
};

} // namespace ks::runtime
