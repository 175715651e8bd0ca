#include "project/queries/links.h"

#include "project/json/link_names.h"

namespace ks {
namespace {

using schema::AsLink;

/// The schema knows which fields are links.
template <class Part, class Visit>
void visitLinkFields(Part& part, const Visit& visit) {
    schema::forEachField<std::remove_const_t<Part>>(
        [&]<class Form>(const char*, auto member, schema::Presence, Form form,
                        const schema::Setting& setting) {
            if constexpr (!std::is_same_v<Form, AsLink>) {
                return;
            } else if constexpr (std::ranges::range<decltype(part.*member)>) {
                for (auto& id : part.*member) {
                    visit(id, form, setting.accepts);
                }
            } else {
                visit(part.*member, form, setting.accepts);
            }
        });
}

/// `Item` is a Clip, a Skin, a Character or an Animation, const or not.
template <class Item, class Visit>
void visitLinks(Item& item, const Visit& visit) {
    visitLinkFields(item, visit);
    if constexpr (std::is_same_v<std::remove_const_t<Item>, Clip>) {
        for (auto& step : item.steps) {
            visitLinkFields(step, visit);
            for (auto& frame : step.otherFrames) {
                visit(frame, AsLink::Frame, Playables::Linkable);
            }
        }
    } else if constexpr (std::is_same_v<std::remove_const_t<Item>, Skin>) {
        for (auto& art : item.art) {
            visitLinkFields(art, visit);
        }
    } else if constexpr (std::is_same_v<std::remove_const_t<Item>, Character>) {
        for (auto& state : item.states) {
            visitLinkFields(state, visit);
        }
        for (auto& bridge : item.bridges) {
            visitLinkFields(bridge, visit);
        }
    } else {
        forEachNode(item.root, [&](auto& node) {
            std::visit([&](auto& data) { visitLinkFields(data, visit); }, node.data);
        });
    }
}

} // namespace

QVarLengthArray<NodeLink, 1> linksOf(const NodeData& data) {
    QVarLengthArray<NodeLink, 1> links;
    const auto add = [&](Id id, AsLink, Playables accepts) { links.append({id, accepts}); };
    std::visit([&](const auto& kind) { visitLinkFields(kind, add); }, data);
    return links;
}

Id linkOf(const Node& node) {
    return linksOf(node.data).value(0).id;
}

void forEachLink(const Animation& animation, const std::function<void(Id)>& visit) {
    visitLinks(animation, [&](Id id, auto...) { visit(id); });
}

void changeLinks(Animation& animation, const std::function<void(Id&)>& change) {
    visitLinks(animation, [&](Id& id, auto...) { change(id); });
}

void forEachLink(const Character& character, const std::function<void(Id)>& visit) {
    visitLinks(character, [&](Id id, auto...) { visit(id); });
}

void changeLinks(Character& character, const std::function<void(Id&)>& change) {
    visitLinks(character, [&](Id& id, auto...) { change(id); });
}

void forEachLink(const Project& project, const std::function<void(Id)>& visit) {
    for (const auto& animation : project.animations) {
        forEachLink(*animation, visit);
    }
    for (const auto& character : project.characters) {
        forEachLink(*character, visit);
    }
    for (const Cue& cue : project.cues) {
        visit(cue.plays);
    }
}

std::optional<QString> nameOfBrokenLink(const Project& project, Id link) {
    const auto found = project.brokenLinks.find(link);
    return found == project.brokenLinks.end() ? std::nullopt : std::optional(found->second);
}

void mendBrokenLinks(Project& project) {
    if (project.brokenLinks.empty()) {
        return;
    }
    const LinkNames names(project);
    const auto mended = [&](Id id, AsLink kind) {
        const auto name = nameOfBrokenLink(project, id);
        const Id named = name ? names.idOf(kind, *name) : kNoId;
        return named == kNoId ? id : named;
    };
    const auto mend = [&](Id& id, AsLink kind, auto...) { id = mended(id, kind); };
    const auto mendAll = [&](auto& items) {
        for (auto& item : items) {
            bool changes = false;
            visitLinks(*item,
                       [&](Id id, AsLink kind, auto...) { changes |= mended(id, kind) != id; });
            if (changes) {
                visitLinks(item.edit(), mend);
            }
        }
    };
    mendAll(project.clips);
    mendAll(project.animations);
    mendAll(project.skins);
    mendAll(project.characters);
    for (Cue& cue : project.cues) {
        visitLinkFields(cue, mend);
    }
    for (ExportTarget& target : project.exportTargets) {
        if (target.render) {
            visitLinkFields(*target.render, mend);
        }
        for (std::vector<Id>* ids : {&target.items, &target.baked}) {
            for (Id& id : *ids) {
                mend(id, AsLink::Playable);
            }
        }
    }
}

} // namespace ks
