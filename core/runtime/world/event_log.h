#pragma once

#include <kinesprite/kinesprite.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ks::runtime {

/// Two lists of events, so that a game can act on the last advance's while it causes new ones.
class EventLog {
public:
    std::size_t pendingCount() const { return m_pending.size(); }
    void add(const ks_event& event) { m_pending.push_back(event); }
    std::span<const ks_event> delivered() const { return m_delivered; }

    void deliver() {
        m_delivered.swap(m_pending);
        m_pending.clear();
        m_deliveredTexts.swap(m_pendingTexts);
        m_pendingTexts.clear();
    }

    /// Makes the pending events independent of the pack that they came from, and drops the others.
    void leavePack() {
        m_delivered.clear();
        for (ks_event& event : m_pending) {
            for (const char** text : {&event.name, &event.value}) {
                *text = m_pendingTexts.emplace_back(std::make_unique<std::string>(*text))->c_str();
            }
        }
    }

private:
    std::vector<ks_event> m_pending, m_delivered;
    std::vector<std::unique_ptr<std::string>> m_pendingTexts, m_deliveredTexts;
};

} // namespace ks::runtime
