#pragma once

#include "runtime/pack/character.h"
#include "runtime/pack/compass.h"
#include "runtime/pack/container.h"
#include "runtime/pack/skin.h"
#include "runtime/play/node.h"

#include <map>
#include <memory>
#include <string_view>
#include <unordered_map>

namespace ks::runtime {

/// A socket in the pixels of its frame.
struct SocketPlace {
    Vec point;
    Vec direction;
    std::int32_t name = kNone;
    bool behind = false;
};

/// What hanging a child on one step needs.
struct StepSockets {
    FramePlacement frame;
    std::span<const SocketPlace> sockets;
};

/// A checked pack with everything worked out that playing needs. It never changes once loaded.
class Pack {
public:
    Pack() = default;
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;
    ~Pack() = default;

    Refusal load(Bytes file);

    /// Tells this pack from other packs, and from other exports of its project.
    std::uint32_t fingerprint() const { return m_fingerprint; }
    const Tables& tables() const { return m_tables; }
    Bytes pagePixels(std::size_t page) const { return m_pagePixels[page]; }

    /// Clips first, then animations.
    std::span<const Playable> playables() const { return m_playables; }
    const Playable& playable(std::int32_t index) const {
        return m_playables[static_cast<std::size_t>(index)];
    }
    /// In the order of the node table.
    const Node& node(std::int32_t index) const { return m_nodes[static_cast<std::size_t>(index)]; }
    std::int32_t indexOf(const Node& node) const {
        return static_cast<std::int32_t>(&node - m_nodes.data());
    }
    /// The playable that a stored node is part of.
    std::int32_t animationOf(std::int32_t node) const;
    /// Its own Attach nodes that play something, in order.
    std::span<const std::int32_t> attachNodesOf(std::int32_t playable) const;
    const Flipbook& flipbook(std::int32_t clip) const {
        return m_flipbooks[static_cast<std::size_t>(clip)];
    }

    /// Each gives kNone for an unknown name.
    std::int32_t findPlayable(std::string_view name) const { return find(m_playableByName, name); }
    std::int32_t findFrame(std::string_view name) const { return find(m_frameByName, name); }
    std::int32_t findSocketName(std::string_view name) const { return find(m_socketByName, name); }
    std::span<const std::string_view> socketNames() const { return m_socketNames; }

    /// A Composite of the Emit nodes that stand for an event's cues, or null.
    const Node* cuesOf(std::string_view event) const;
    /// The event of such an Emit node, or null for one that is part of an animation.
    const char* eventOf(std::int32_t node) const;
    /// The Emit nodes of an animation, in order.
    std::span<const std::int32_t> emitNodesOf(std::int32_t playable) const;
    std::span<const std::string_view> sounds() const { return m_sounds; }
    std::int32_t findSound(std::string_view name) const { return find(m_soundByName, name); }
    std::int32_t soundOf(std::string_view event) const { return find(m_soundByEvent, event); }
    /// Whether any of its nodes needs a seed.
    bool isRandom() const { return m_isRandom; }

    std::span<const Skin> skins() const { return m_skins; }
    std::span<const Character> characters() const { return m_characters; }
    /// Of all its characters, each once.
    std::span<const char* const> inputs() const { return m_inputs; }
    std::span<const char* const> triggers() const { return m_triggers; }
    std::int32_t findSkin(std::string_view name) const { return find(m_skinByName, name); }
    std::int32_t findCharacter(std::string_view name) const {
        return find(m_characterByName, name);
    }
    std::int32_t findSlot(std::string_view name) const;

    /// From that of "no step" on. Null unless some clip has facings.
    const Turning* turnings() const { return m_turnings.empty() ? nullptr : m_turnings.data(); }

    // A step is an index of the step table, or one that a Turning gave. Each also takes kNone.
    /// The step of the table that it is a facing of.
    std::int32_t unturned(std::int32_t step) const;
    const Sprite& spriteOf(std::int32_t step) const { return m_sprites[rowOf(step)]; }
    std::int32_t frameOf(std::int32_t step) const { return m_stepFrames[rowOf(step)]; }
    std::int32_t clipOf(std::int32_t step) const;
    std::span<const HitboxRow> hitboxesOf(std::int32_t step) const;
    std::span<const StepEventRow> eventsOf(std::int32_t step) const;
    const StepSockets& socketsOf(std::int32_t step) const { return m_stepSockets[rowOf(step)]; }

private:
    using NameIndex = std::unordered_map<std::string_view, std::int32_t>;

    static std::int32_t find(const NameIndex& index, std::string_view name);
    static std::size_t rowOf(std::int32_t step) { return static_cast<std::uint32_t>(step) + 1U; }
    std::int32_t internSocketName(std::string_view name);
    void addStep(const StepRow& step);
    void indexFrames();
    void indexSteps();
    void indexFacings();
    void indexSkins();
    Refusal indexCharacters();
    std::vector<float> measureFrames() const;
    void measureClips();
    void makeCueRows();
    void prepareNodes();
    void joinCues();
    std::span<const std::int32_t> nodesOf(std::int32_t playable,
                                          std::span<const std::int32_t> among) const;
    Refusal indexPlayables();

    std::uint32_t m_fingerprint = 0;
    Tables m_tables;
    std::vector<std::vector<std::uint8_t>> m_pagePixels;
    /// The first of each stands for "no step".
    std::vector<Sprite> m_sprites;
    std::vector<StepSockets> m_stepSockets;
    std::vector<std::int32_t> m_stepFrames;
    std::vector<Turning> m_turnings;
    /// For each step that follows the stored ones.
    std::vector<std::int32_t> m_unturned;
    /// By their facings, and whether they mirror.
    std::map<std::pair<std::vector<double>, bool>, Compass> m_compasses;
    std::vector<Skin> m_skins;
    std::vector<Character> m_characters;
    std::vector<const char*> m_inputs, m_triggers;
    std::vector<SocketPlace> m_sockets;
    /// Where each frame's or step's rows start, and one more for the end.
    std::vector<std::uint32_t> m_socketStarts, m_hitboxStarts, m_eventStarts;
    std::vector<Flipbook> m_flipbooks;
    std::vector<MeasuredPath> m_paths;
    /// Each clip plays through a Clip node of its own; these nodes follow the stored ones.
    std::vector<NodeRow> m_clipRows;
    /// Then come the cues: for each event a Composite, followed by an Emit for each of its cues.
    std::vector<NodeRow> m_cueRows;
    std::vector<const char*> m_cueRowEvents;
    std::vector<Node> m_nodes;
    std::vector<Playable> m_playables;
    std::vector<std::int32_t> m_attachNodes, m_emitNodes;
    std::vector<std::string_view> m_socketNames, m_sounds;
    NameIndex m_playableByName, m_frameByName, m_socketByName;
    NameIndex m_skinByName, m_characterByName;
    NameIndex m_cuesByEvent, m_soundByName, m_soundByEvent;
    bool m_isRandom = false;
};

class Catalog;

} // namespace ks::runtime

/// The C API's opaque type.
struct ks_pack : ks::runtime::Pack {
    /// Of this pack alone. All worlds that are made from it share it.
    std::shared_ptr<const ks::runtime::Catalog> catalog;
};
