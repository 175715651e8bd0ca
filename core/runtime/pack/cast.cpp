// A Pack's facings, skins and characters.
#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <unordered_set>
#include <utility>

namespace ks::runtime {

void Pack::indexFacings() {
    auto facing = m_tables.facings.begin();
    std::size_t firstOther = 0;
    for (std::size_t index = 0; index < m_tables.clips.size(); ++index) {
        const ClipRow& clip = m_tables.clips[index];
        std::vector<double> facings;
        for (const auto end = facing + clip.facingCount; facing != end; ++facing) {
            facings.push_back(facing->degrees);
        }
        if (clip.wayCount() == 1 || clip.stepCount == 0) {
            continue;
        }
        const Compass& compass =
            m_compasses.try_emplace({facings, clip.mirrors}, facings, clip.mirrors).first->second;
        const std::int32_t first = m_flipbooks[index].firstStep;
        const auto stride = static_cast<std::int32_t>(clip.stepCount);
        const auto second = static_cast<std::int32_t>(m_sprites.size()) - 1;
        m_turnings.resize(m_tables.steps.size() + 1);
        std::fill_n(m_turnings.begin() + 1 + first, stride,
                    Turning{&compass, second - stride - first, stride});
        const std::size_t others = clip.frameCount() - 1;
        for (std::uint32_t way = 1; way < clip.wayCount(); ++way) {
            for (std::size_t step = 0; step < clip.stepCount; ++step) {
                m_unturned.push_back(first + static_cast<std::int32_t>(step));
                StepRow row = m_tables.steps[static_cast<std::size_t>(m_unturned.back())];
                if (const std::size_t own = way % clip.frameCount(); own > 0) {
                    row.frame = m_tables.otherFrames[firstOther + step * others + own - 1].frame;
                }
                if (way >= clip.frameCount()) {
                    row.flipX = !row.flipX;
                    row.xoffset = -row.xoffset;
                }
                addStep(row);
            }
        }
        firstOther += clip.stepCount * others;
    }
}

std::int32_t Pack::unturned(std::int32_t step) const {
    return std::cmp_less(step, m_tables.steps.size())
               ? step
               : m_unturned[static_cast<std::size_t>(step) - m_tables.steps.size()];
}

void Pack::indexSkins() {
    std::size_t first = 0;
    m_skins.reserve(m_tables.skins.size());
    for (const SkinRow& row : m_tables.skins) {
        m_skinByName.try_emplace(row.name, static_cast<std::int32_t>(m_skins.size()));
        m_skins.emplace_back(m_tables, row, first);
        first += row.frameCount;
    }
}

std::int32_t Pack::findSlot(std::string_view name) const {
    const auto found = std::ranges::find(m_tables.slotRows, name, &SlotRow::name);
    return found != m_tables.slotRows.end()
               ? static_cast<std::int32_t>(found - m_tables.slotRows.begin())
               : kNone;
}

Refusal Pack::indexCharacters() {
    Character::Rows rows{m_tables.states, m_tables.tests, m_tables.bridges};
    m_characters.reserve(m_tables.characters.size());
    for (const CharacterRow& row : m_tables.characters) {
        m_characterByName.try_emplace(row.name, static_cast<std::int32_t>(m_characters.size()));
        if (m_characters.emplace_back(row, rows).inputs().size() > limits::kInputs) {
            return {"a character has more inputs than the limit"};
        }
    }
    std::unordered_set<std::string_view> seen;
    for (const TestRow& test : m_tables.tests) {
        if (seen.insert(test.input).second) {
            m_inputs.push_back(test.input.c_str());
        }
    }
    seen = {""};
    for (const StateRow& state : m_tables.states) {
        if (seen.insert(state.trigger).second) {
            m_triggers.push_back(state.trigger.c_str());
        }
    }
    return {};
}

} // namespace ks::runtime
