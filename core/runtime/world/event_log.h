#pragma once

#include "runtime/world/pool.h"

#include <kinesprite/kinesprite.h>

#include <string>

namespace ks::runtime {

/// The events of the last advance, and those that the game has caused since, so that it can act on
/// the first while it causes the others.
class EventLog {
public:
    struct List {
        std::vector<ks_event> events;
        /// One for each event, or none.
        std::vector<ks_event_source> sources;
        /// For the events whose pack may have gone.
        std::vector<std::shared_ptr<const std::string>> texts;

        const char* keep(std::string_view text) {
            return texts.emplace_back(std::make_shared<const std::string>(text))->c_str();
        }
    };

    const List& delivered() const { return m_delivered; }
    /// The list that a new event joins.
    List& current() { return m_isAdvancing ? m_delivered : m_waiting; }
    const List& waiting() const { return m_waiting; }

    void beginAdvance() {
        takeOver(m_delivered.events, m_waiting.events, m_trimmers[0], m_trimmers[1]);
        takeOver(m_delivered.sources, m_waiting.sources, m_trimmers[2], m_trimmers[3]);
        m_delivered.texts.swap(m_waiting.texts);
        m_waiting.texts.clear();
        m_isAdvancing = true;
    }
    void endAdvance() { m_isAdvancing = false; }

private:
    /// Swapping would make both lists as long as the longest advance needed.
    template <class Item>
    static void takeOver(std::vector<Item>& to, std::vector<Item>& from, Trimmer& ofTo,
                         Trimmer& ofFrom) {
        ofTo.clear(to);
        to.insert(to.end(), from.begin(), from.end());
        ofFrom.clear(from);
    }

    List m_delivered, m_waiting;
    std::array<Trimmer, 4> m_trimmers;
    bool m_isAdvancing = false;
};

} // namespace ks::runtime
