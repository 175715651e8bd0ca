#include "project/queries/link_order.h"

#include "project/queries/lookup.h"
#include "project/support/link_groups.h"

namespace ks {

std::vector<std::vector<const Animation*>> inLinkOrder(const Project& project) {
    std::unordered_map<Id, std::size_t> indices;
    for (std::size_t index = 0; index < project.animations.size(); ++index) {
        indices.try_emplace(project.animations[index]->id, index);
    }
    LinkGraph graph;
    for (const auto& animation : project.animations) {
        std::vector<std::size_t>& links = graph.emplace_back();
        forEachNode(animation->root, [&](const Node& node) {
            for (const NodeLink& link : linksOf(node.data)) {
                const auto found = indices.find(link.id);
                if (found != indices.end() && isAmong(PlayableKind::Animation, link.accepts)) {
                    links.push_back(found->second);
                }
            }
        });
    }
    std::vector<std::vector<const Animation*>> groups;
    for (const std::vector<std::size_t>& members : linkGroups(std::move(graph))) {
        auto& group = groups.emplace_back();
        for (const std::size_t index : members) {
            group.push_back(project.animations[index].get());
        }
    }
    return groups;
}

} // namespace ks
