#include "project/json/link_targets.h"

#include "project/queries/lookup.h"

#include <algorithm>
#include <limits>

namespace ks {
namespace {

using schema::AsLink;

/// A sheet, clip, animation, skin or character.
struct MergedItem {
    const Id* id = nullptr;
    QString name;
    /// Its own, and those of its frames, nodes or art.
    std::vector<Id> ids;
};

/// One for each of those kinds.
using MergedLists = std::array<std::vector<MergedItem>, 5>;

MergedLists listsOf(const Project& project) {
    MergedLists lists;
    for (const auto& sheet : project.sheets) {
        lists[0].push_back({&sheet->id, sheet->name, frameIds(*sheet)});
        lists[0].back().ids.push_back(sheet->id);
    }
    for (const auto& clip : project.clips) {
        lists[1].push_back({&clip->id, clip->name, {clip->id}});
    }
    for (const auto& animation : project.animations) {
        lists[2].push_back({&animation->id, animation->name, {animation->id}});
        forEachNode(animation->root,
                    [&](const Node& node) { lists[2].back().ids.push_back(node.id); });
    }
    for (const auto& skin : project.skins) {
        lists[3].push_back({&skin->id, skin->name, {skin->id}});
        for (const SkinArt& art : skin->art) {
            lists[3].back().ids.push_back(art.id);
        }
    }
    for (const auto& character : project.characters) {
        lists[4].push_back({&character->id, character->name, {character->id}});
    }
    return lists;
}

/// Where the branches parted: both went on from this id.
Id lowestRepeatedId(const MergedLists& lists) {
    Id lowest = std::numeric_limits<Id>::max();
    QSet<Id> seen;
    for (const auto& list : lists) {
        for (const MergedItem& item : list) {
            for (const Id id : item.ids) {
                lowest = id != kNoId && seen.contains(id) ? std::min(lowest, id) : lowest;
                seen.insert(id);
            }
        }
    }
    return lowest;
}

struct MergeSide {
    QSet<Id> ids;
    /// Of its items in the list that is being gone through.
    QSet<QString> names;

    bool couldHaveMade(const MergedItem& item) const {
        return !names.contains(item.name) && std::ranges::none_of(item.ids, [&](Id id) {
            return id != kNoId && ids.contains(id);
        });
    }
};

/// A side uses no id or name twice and counts its ids up, and a merge lists one side's items after
/// the other's. `hasLaterTwin` is whether an item further down the list has the same id.
LinkTargets::Side likeliestSide(const std::vector<MergeSide>& sides, const MergedItem& item,
                                int previous, bool hasLaterTwin) {
    const Id before = std::ranges::min(item.ids) - 1;
    LinkTargets::Side best{static_cast<int>(sides.size())};
    int bestEvidence = -1;
    for (int side = 0; side < std::ssize(sides); ++side) {
        const int evidence =
            (sides[side].ids.contains(before) ? 2 : 0) + (side >= previous ? 1 : 0);
        if (evidence < bestEvidence || !sides[side].couldHaveMade(item)) {
            continue;
        }
        if (evidence > bestEvidence) {
            best = {side};
            bestEvidence = evidence;
        } else if (!hasLaterTwin) {
            // Most likely both sides did the same kind of work.
            const bool isItsTurn =
                sides[side].names.isEmpty() && !sides[best.number].names.isEmpty();
            best = {isItsTurn ? side : best.number, true};
        }
    }
    return best;
}

QHash<const Id*, LinkTargets::Side> sidesOf(const MergedLists& lists) {
    // Real merges have few, and each costs time for every item.
    constexpr int kMostSides = 16;
    const Id parted = lowestRepeatedId(lists);
    QHash<const Id*, LinkTargets::Side> sideOfItem;
    std::vector<MergeSide> sides;
    for (const auto& list : lists) {
        QHash<Id, int> stillToCome;
        for (const MergedItem& item : list) {
            ++stillToCome[*item.id];
        }
        LinkTargets::Side side{0};
        for (const MergedItem& item : list) {
            if (*item.id >= parted) {
                side = likeliestSide(sides, item, side.number, --stillToCome[*item.id] > 0);
                side.number = std::min(side.number, kMostSides - 1);
                sides.resize(std::max<std::size_t>(sides.size(), side.number + 1));
                sides[side.number].ids.unite({item.ids.begin(), item.ids.end()});
                sides[side.number].names.insert(item.name);
                sideOfItem.insert(item.id, side);
            }
        }
        for (MergeSide& each : sides) {
            each.names.clear();
        }
    }
    return sideOfItem;
}

} // namespace

LinkTargets::LinkTargets(const Project& project) : m_sides(sidesOf(listsOf(project))) {
    for (const auto& sheet : project.sheets) {
        add(AsLink::Sheet, sheet->name, {&sheet->id, &sheet->id});
        for (const Frame& frame : sheet->frames) {
            add(AsLink::Frame, frame.name, {&frame.id, &sheet->id});
        }
    }
    for (const auto& clip : project.clips) {
        add(AsLink::Playable, clip->name, {&clip->id, &clip->id});
    }
    for (const auto& animation : project.animations) {
        add(AsLink::Playable, animation->name, {&animation->id, &animation->id});
    }
    for (const auto& character : project.characters) {
        add(AsLink::Playable, character->name, {&character->id, &character->id});
    }
}

LinkTargets::Found LinkTargets::find(AsLink kind, const std::variant<QString, Id>& link,
                                     const Id* owner) const {
    const auto index = static_cast<std::size_t>(kind);
    const QString* name = std::get_if<QString>(&link);
    const Targets targets =
        name ? m_named[index].value(*name) : m_numbered[index].value(std::get<Id>(link));
    if (targets.size() <= 1) {
        return {targets.isEmpty() ? nullptr : targets.front().id};
    }
    const auto own =
        std::ranges::find(targets, m_sides.value(owner).number,
                          [&](const Target& target) { return m_sides.value(target.owner).number; });
    // A name is written only for the first thing that has it, which may be older than both sides.
    if (own == targets.end() || !m_sides.contains(targets.front().owner)) {
        return {targets.front().id, m_sides.contains(targets.front().owner)};
    }
    return {own->id, m_sides.value(owner).isGuessed};
}

/// Only the first of each side can be meant.
void LinkTargets::add(AsLink kind, const QString& name, Target target) {
    const auto addTo = [&](Targets& targets) {
        if (std::ranges::none_of(targets, [&](const Target& known) {
                return m_sides.value(known.owner).number == m_sides.value(target.owner).number;
            })) {
            targets.append(target);
        }
    };
    addTo(m_named[static_cast<std::size_t>(kind)][name]);
    if (*target.id != kNoId) {
        addTo(m_numbered[static_cast<std::size_t>(kind)][*target.id]);
    }
}

} // namespace ks
