#include "project/queries/link_order.h"

#include "project/queries/lookup.h"

#include <algorithm>

namespace ks {
namespace {

/// Tarjan's strongly connected components, with a stack of its own instead of recursion.
class LinkSorter {
public:
    explicit LinkSorter(const Project& project) {
        std::unordered_map<Id, std::size_t> indices;
        for (const auto& animation : project.animations) {
            indices.try_emplace(animation->id, m_vertices.size());
            m_vertices.push_back({.animation = animation.get()});
        }
        for (Vertex& vertex : m_vertices) {
            forEachNode(vertex.animation->root, [&](const Node& node) {
                for (const NodeLink& link : linksOf(node.data)) {
                    const auto found = indices.find(link.id);
                    if (found != indices.end() && isAmong(PlayableKind::Animation, link.accepts)) {
                        vertex.unvisitedLinks.push_back(found->second);
                    }
                }
            });
        }
    }

    std::vector<std::vector<const Animation*>> sort() {
        for (Vertex& vertex : m_vertices) {
            if (vertex.number == 0) {
                enter(vertex);
            }
            while (!m_path.empty()) {
                advance(*m_path.back());
            }
        }
        return std::move(m_groups);
    }

private:
    struct Vertex {
        const Animation* animation = nullptr;
        std::vector<std::size_t> unvisitedLinks;
        int number = 0;
        int lowest = 0;
        bool grouped = false;
    };

    void enter(Vertex& vertex) {
        vertex.number = vertex.lowest = ++m_entered;
        m_path.push_back(&vertex);
        m_ungrouped.push_back(&vertex);
    }

    void advance(Vertex& vertex) {
        if (vertex.unvisitedLinks.empty()) {
            leave(vertex);
            return;
        }
        Vertex& next = m_vertices[vertex.unvisitedLinks.back()];
        if (next.number == 0) {
            enter(next);
            return;
        }
        if (!next.grouped) {
            vertex.lowest = std::min(vertex.lowest, next.lowest);
        }
        vertex.unvisitedLinks.pop_back();
    }

    void leave(const Vertex& vertex) {
        m_path.pop_back();
        if (vertex.lowest != vertex.number) {
            return;
        }
        auto& group = m_groups.emplace_back();
        while (!vertex.grouped) {
            m_ungrouped.back()->grouped = true;
            group.push_back(m_ungrouped.back()->animation);
            m_ungrouped.pop_back();
        }
    }

    std::vector<Vertex> m_vertices;
    std::vector<Vertex*> m_path;
    std::vector<Vertex*> m_ungrouped;
    std::vector<std::vector<const Animation*>> m_groups;
    int m_entered = 0;
};

} // namespace

std::vector<std::vector<const Animation*>> inLinkOrder(const Project& project) {
    return LinkSorter(project).sort();
}

} // namespace ks
