#pragma once

#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <map>
#include <string>

namespace ks::runtime {

/// A World's packs, oldest first, with their contents numbered across all of them. Playables and
/// socket names are numbered in turn. A step, a node or a page is its pack's base plus its index
/// there. Adding a pack changes no number.
class Catalog {
public:
    struct Shelf {
        const ks_pack* pack = nullptr;
        /// Of "no step", which the pack's steps follow.
        const Sprite* sprites = nullptr;
        const StepSockets* sockets = nullptr;
        std::int32_t base = 0;
        std::int32_t firstPlayable = 0;
        std::int32_t firstPage = 0;
        /// For each of the pack's socket names.
        std::vector<std::int32_t> socketNames;
    };

    /// What a game plays by name. A playable's number, or a character and its pack's first
    /// playable.
    struct Named {
        std::int32_t playable = kNone;
        const Character* character = nullptr;
    };

    static constexpr unsigned kBaseShift = 20;
    static constexpr std::uint32_t kIndexMask = (1U << kBaseShift) - 1;
    static_assert(limits::kSteps < kIndexMask && limits::kNodes < kIndexMask &&
                  limits::kPages < kIndexMask && limits::kPacks < 1U << (31 - kBaseShift));

    explicit Catalog(std::span<const ks_pack* const> packs);

    void add(const ks_pack& pack);
    /// Also takes a name that no pack has, so that a later pack can bring it back.
    std::int32_t internSocket(std::string_view name);

    std::span<const Shelf> shelves() const { return m_shelves; }
    std::vector<const ks_pack*> packs() const;

    /// In the newest pack that has the name. Its playable is kNone if there is none.
    Named find(std::string_view name) const;
    std::size_t playableCount() const { return m_playables.size(); }
    const Playable& playable(std::int32_t number) const { return entryOf(number).playable; }
    const Node& rootOf(std::int32_t playable) const { return *entryOf(playable).playable.root; }
    const Shelf& shelfOfPlayable(std::int32_t number) const {
        return m_shelves[entryOf(number).shelf];
    }

    /// Whether any node needs a seed.
    bool isRandom() const { return m_isRandom; }

    /// Whether any pack has facings or skins.
    bool hasAppearances() const { return m_hasAppearances; }
    /// The step as an actor who faces that way shows it.
    std::int32_t turned(std::int32_t step, float facing) const {
        const Turning* turnings = shelfOf(step).pack->turnings();
        return turnings != nullptr ? turnings[rowOf(step)].turn(step, facing) : step;
    }
    std::int32_t unturned(std::int32_t step) const {
        return shelfOf(step).base + shelfOf(step).pack->unturned(indexOf(step));
    }

    /// kNone if no pack has it.
    std::int32_t findSocket(std::string_view name) const;
    const std::string& socketName(std::int32_t number) const {
        return m_socketNames[static_cast<std::size_t>(number)];
    }

    /// Of a step, a node or a page. kNone gives the first.
    static std::uint32_t shelfIndexOf(std::int32_t number) {
        return static_cast<std::uint32_t>(number + 1) >> kBaseShift;
    }
    const Shelf& shelfOf(std::int32_t number) const { return m_shelves[shelfIndexOf(number)]; }
    /// Within its own pack.
    std::int32_t indexOf(std::int32_t number) const { return number - shelfOf(number).base; }
    /// An index of a Shelf's `sprites` and `sockets`.
    static std::uint32_t rowOf(std::int32_t step) {
        return static_cast<std::uint32_t>(step + 1) & kIndexMask;
    }
    const FramePlacement& frameOf(std::int32_t step) const {
        return shelfOf(step).sockets[rowOf(step)].frame;
    }
    const Node& node(std::int32_t number) const {
        return shelfOf(number).pack->node(indexOf(number));
    }
    const AttachRow& attachRow(std::int32_t number) const {
        return node(number).settings<AttachRow>();
    }
    /// The number of a node that a playable runs.
    std::int32_t numberOf(const Node& node, std::int32_t playable) const {
        const Shelf& shelf = shelfOfPlayable(playable);
        return shelf.base + shelf.pack->indexOf(node);
    }
    /// The socket of an Attach or an Emit node, or kNone.
    std::int32_t socketOf(std::int32_t number) const {
        const std::int32_t socket = node(number).socket;
        return socket != kNone ? shelfOf(number).socketNames[static_cast<std::size_t>(socket)]
                               : kNone;
    }
    /// What the child of an Attach node plays.
    std::int32_t childOf(std::int32_t attachNode) const {
        return shelfOf(attachNode).firstPlayable + attachRow(attachNode).plays;
    }
    /// 0 unless the playable is a clip.
    std::uint32_t stepCountOf(std::int32_t playable) const;
    std::int32_t stepOf(std::int32_t clip, std::uint32_t stepInClip) const;

private:
    struct Entry {
        Playable playable;
        std::size_t shelf = 0;
    };

    const Entry& entryOf(std::int32_t playable) const {
        return m_playables[static_cast<std::size_t>(playable)];
    }

    std::vector<Shelf> m_shelves;
    std::vector<Entry> m_playables;
    std::vector<std::string> m_socketNames;
    std::map<std::string, std::int32_t, std::less<>> m_socketByName;
    bool m_isRandom = false;
    bool m_hasAppearances = false;
};

} // namespace ks::runtime
