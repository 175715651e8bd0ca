#include "editing/kept_project.h"

#include "project/queries/lookup.h"

#include <QHash>

#include <utility>

namespace ks {
namespace {

template <class Item, class Element>
using KeptItems = SharedRuns<KeptItem<Item, Element>>;

template <class Item>
QHash<Id, std::size_t> placesById(const std::vector<Shared<Item>>& items) {
    QHash<Id, std::size_t> places;
    places.reserve(std::ssize(items));
    for (std::size_t place = 0; place < items.size(); ++place) {
        places.insert(items[place]->id, place);
    }
    return places;
}

template <class Item, class Element>
KeptItems<Item, Element>
keepItems(const std::vector<Shared<Item>>& items, std::vector<Element> Item::* elements,
          const std::vector<Shared<Item>>& last, const KeptItems<Item, Element>& lastKept,
          std::size_t& newBytes) {
    using Runs = SharedRuns<Element>;
    const QHash<Id, std::size_t> places = placesById(last);
    const auto known = lastKept.values();
    std::vector<KeptItem<Item, Element>> kept;
    kept.reserve(items.size());
    for (const Shared<Item>& item : items) {
        const auto place = places.constFind(item->id);
        const bool isKnown = place != places.cend();
        if (isKnown && last[*place].get() == item.get()) {
            kept.push_back(known[*place]);
            continue;
        }
        newBytes += sizeof(Item);
        if (((*item).*elements).size() <= Runs::kRunLength) {
            for (const Element& element : (*item).*elements) {
                newBytes += bytesOf(element);
            }
            kept.push_back({item, nullptr});
            continue;
        }
        Item shell = *item;
        const Runs earlier = isKnown && known[*place].runs ? *known[*place].runs : Runs();
        auto runs =
            std::make_shared<const Runs>(std::exchange(shell.*elements, {}), earlier, newBytes);
        kept.push_back({std::move(shell), std::move(runs)});
    }
    return {kept, lastKept, newBytes};
}

template <class Item, class Element>
std::vector<Shared<Item>>
restoreItems(const KeptItems<Item, Element>& kept, std::vector<Element> Item::* elements,
             const std::vector<Shared<Item>>& last, const KeptItems<Item, Element>& lastKept) {
    const QHash<Id, std::size_t> places = placesById(last);
    const auto known = lastKept.values();
    std::vector<Shared<Item>> items;
    for (const KeptItem<Item, Element>& each : kept.values()) {
        const auto place = places.constFind(each.item->id);
        if (place != places.cend() && known[*place] == each) {
            items.push_back(last[*place]);
            continue;
        }
        items.push_back(each.item);
        if (each.runs) {
            items.back().edit().*elements = each.runs->values();
        }
    }
    return items;
}

std::size_t bytesWithin(const Animation& animation) {
    std::size_t bytes = 0;
    forEachNode(animation.root, [&](const Node& node) {
        bytes += sizeof(Node);
        if (const auto* tween = std::get_if<TweenNode>(&node.data)) {
            bytes += std::span(tween->keys).size_bytes();
        } else if (const auto* path = std::get_if<PathNode>(&node.data)) {
            bytes += std::span(path->waypoints).size_bytes();
        }
    });
    return bytes;
}

std::size_t bytesWithin(const Skin& skin) {
    constexpr std::size_t kBytesOfSwap = 48;
    return sizeof(Skin) + std::span(skin.art).size_bytes() + skin.colors.size() * kBytesOfSwap;
}

std::size_t bytesWithin(const Character& character) {
    std::size_t bytes = sizeof(Character) + std::span(character.bridges).size_bytes();
    for (const CharacterState& state : character.states) {
        bytes += sizeof(state) + std::span(state.when).size_bytes();
    }
    return bytes;
}

/// For items that are kept whole.
template <class Item>
SharedRuns<Shared<Item>>
keepWhole(const std::vector<Shared<Item>>& items, const std::vector<Shared<Item>>& last,
          const SharedRuns<Shared<Item>>& lastKept, std::size_t& newBytes) {
    const QHash<Id, std::size_t> places = placesById(last);
    for (const auto& item : items) {
        if (!places.contains(item->id) || last[places.value(item->id)].get() != item.get()) {
            newBytes += bytesWithin(*item);
        }
    }
    return {items, lastKept, newBytes};
}

} // namespace

KeptProject ProjectKeeper::keep(const Project& project) {
    KeptProject kept{.rest = project, .newBytes = sizeof(KeptProject)};
    kept.sheets = keepItems(std::exchange(kept.rest.sheets, {}), &Sheet::frames, m_last.sheets,
                            m_lastKept.sheets, kept.newBytes);
    kept.clips = keepItems(std::exchange(kept.rest.clips, {}), &Clip::steps, m_last.clips,
                           m_lastKept.clips, kept.newBytes);
    kept.animations = keepWhole(std::exchange(kept.rest.animations, {}), m_last.animations,
                                m_lastKept.animations, kept.newBytes);
    kept.skins = keepWhole(std::exchange(kept.rest.skins, {}), m_last.skins, m_lastKept.skins,
                           kept.newBytes);
    kept.characters = keepWhole(std::exchange(kept.rest.characters, {}), m_last.characters,
                                m_lastKept.characters, kept.newBytes);
    m_last = project;
    m_lastKept = kept;
    return kept;
}

Project ProjectKeeper::restore(const KeptProject& kept) {
    Project project = kept.rest;
    project.sheets = restoreItems(kept.sheets, &Sheet::frames, m_last.sheets, m_lastKept.sheets);
    project.clips = restoreItems(kept.clips, &Clip::steps, m_last.clips, m_lastKept.clips);
    project.animations = kept.animations.values();
    project.skins = kept.skins.values();
    project.characters = kept.characters.values();
    m_last = project;
    m_lastKept = kept;
    return project;
}

} // namespace ks
