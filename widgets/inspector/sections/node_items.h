#pragma once

#include "project/queries/lookup.h"
#include "widgets/inspector/section.h"

namespace ks {

/// The picked nodes, which must all be of this kind.
template <class Data>
Items<Data> nodeItems(const Picked& picked) {
    return {[&picked] {
                std::vector<const Data*> items;
                for (const Node* node : picked.nodes) {
                    items.push_back(&std::get<Data>(node->data));
                }
                return items;
            },
            [&picked](Project& project, const std::function<void(Data&)>& change) {
                for (const Node* node : picked.nodes) {
                    change(editNodeAs<Data>(project, node->id));
                }
            }};
}

void addPathFields(Section& section);
void addTweenFields(Section& section);
void addAttachFields(Section& section);
void addEmitFields(Section& section);

} // namespace ks
