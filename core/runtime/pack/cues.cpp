// A Pack's cues. Each that plays something becomes an Emit node of one piece with no speed.
#include "runtime/pack/pack.h"

#include <map>
#include <utility>

namespace ks::runtime {

void Pack::makeCueRows() {
    std::map<std::string_view, std::vector<const CueRow*>> byEvent;
    for (const CueRow& cue : m_tables.cues) {
        if (!cue.sound.empty()) {
            const auto [sound, isNew] =
                m_soundByName.try_emplace(cue.sound, static_cast<std::int32_t>(m_sounds.size()));
            if (isNew) {
                m_sounds.emplace_back(cue.sound);
            }
            m_soundByEvent.try_emplace(cue.event, sound->second);
        }
        if (cue.plays != kNone) {
            byEvent[cue.event].push_back(&cue);
        }
    }
    const std::size_t firstNode = m_tables.nodes.size() + m_clipRows.size();
    for (const auto& [event, cues] : byEvent) {
        m_cuesByEvent.emplace(event, static_cast<std::int32_t>(firstNode + m_cueRows.size()));
        m_cueRows.push_back({CompositeNode{}, static_cast<std::uint32_t>(cues.size())});
        std::uint32_t id = 0;
        for (const CueRow* cue : cues) {
            EmitRow row{{.behind = cue->behind}, {cue->plays}, cue->socket};
            if (std::cmp_less(cue->plays, m_flipbooks.size()) &&
                flipbook(cue->plays).duration == kEndless) {
                const Ticks once = flipbook(cue->plays).cycleDuration;
                row.life = {once, once};
            }
            m_cueRows.push_back({.settings = std::move(row), .id = id++});
        }
        m_cueRowEvents.resize(m_cueRows.size(), cues.front()->event.c_str());
    }
}

void Pack::joinCues() {
    if (m_cueRows.empty()) {
        return;
    }
    for (Node& node : m_nodes) {
        if (const auto* event = node.row->as<EventRow>(); event != nullptr && !node.muted) {
            node.cues = cuesOf(event->name);
        }
    }
    for (const auto& [event, index] : m_cuesByEvent) {
        Node& all = m_nodes[static_cast<std::size_t>(index)];
        for (std::uint32_t child = 1; child <= all.row->childCount; ++child) {
            all.children.push_back({&all + child});
        }
    }
    for (Flipbook& book : m_flipbooks) {
        for (const Flipbook::Beat& beat : book.eventBeats) {
            for (const StepEventRow& event : eventsOf(beat.step)) {
                if (const Node* cues = cuesOf(event.name)) {
                    book.cues.push_back(cues);
                }
            }
        }
    }
}

const Node* Pack::cuesOf(std::string_view event) const {
    const std::int32_t index = find(m_cuesByEvent, event);
    return index != kNone ? &node(index) : nullptr;
}

const char* Pack::eventOf(std::int32_t node) const {
    const std::size_t firstNode = m_nodes.size() - m_cueRows.size();
    return std::cmp_less(node, firstNode)
               ? nullptr
               : m_cueRowEvents[static_cast<std::size_t>(node) - firstNode];
}

} // namespace ks::runtime
