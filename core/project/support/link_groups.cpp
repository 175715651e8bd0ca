#include "project/support/link_groups.h"

#include <algorithm>

namespace ks {
namespace {

/// Tarjan's strongly connected components, with a stack of its own instead of recursion.
class LinkSorter {
public:
    explicit LinkSorter(LinkGraph graph) {
        for (std::vector<std::size_t>& links : graph) {
            m_vertices.push_back({m_vertices.size(), std::move(links)});
        }
    }

    std::vector<std::vector<std::size_t>> sort() {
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
        std::size_t index = 0;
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
            group.push_back(m_ungrouped.back()->index);
            m_ungrouped.pop_back();
        }
    }

    std::vector<Vertex> m_vertices;
    std::vector<Vertex*> m_path;
    std::vector<Vertex*> m_ungrouped;
    std::vector<std::vector<std::size_t>> m_groups;
    int m_entered = 0;
};

} // namespace

std::vector<std::vector<std::size_t>> linkGroups(LinkGraph graph) {
    return LinkSorter(std::move(graph)).sort();
}

} // namespace ks
