#include "runtime/pack/translation.h"

#include <algorithm>
#include <map>

namespace ks::runtime {
namespace {

/// The Attach nodes for each pair of an animation's name and its child's.
using AttachIndex =
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::int32_t>>;

AttachIndex indexAttachNodes(const Pack& pack) {
    AttachIndex index;
    std::int32_t node = 0;
    for (const AnimationRow& animation : pack.tables().animations) {
        for (std::uint32_t count = 0; count < animation.nodeCount; ++count, ++node) {
            if (pack.node(node).attached != nullptr) {
                const std::int32_t plays = pack.node(node).settings<AttachRow>().plays;
                index[{animation.name, pack.playable(plays).name}].push_back(node);
            }
        }
    }
    return index;
}

} // namespace

Translation::Translation(const Pack& from, const Pack& to)
    : m_from(from), m_to(to), m_attachNodes(from.tables().nodes.size(), kNone) {
    AttachIndex later = indexAttachNodes(to);
    for (const auto& [names, nodes] : indexAttachNodes(from)) {
        const std::vector<std::int32_t>& matches = later[names];
        for (std::size_t nth = 0; nth < std::min(nodes.size(), matches.size()); ++nth) {
            m_attachNodes[static_cast<std::size_t>(nodes[nth])] = matches[nth];
        }
    }
}

std::int32_t Translation::playable(std::int32_t index) const {
    return m_to.findPlayable(m_from.playable(index).name);
}

std::int32_t Translation::step(std::int32_t index) const {
    if (index == kNone) {
        return kNone;
    }
    const std::int32_t oldClip = m_from.clipOf(index);
    const std::int32_t clip = playable(oldClip);
    const std::vector<ClipRow>& clips = m_to.tables().clips;
    if (clip == kNone || static_cast<std::size_t>(clip) >= clips.size() ||
        clips[static_cast<std::size_t>(clip)].stepCount == 0) {
        return kNone;
    }
    const auto last =
        static_cast<std::int32_t>(clips[static_cast<std::size_t>(clip)].stepCount) - 1;
    return m_to.flipbook(clip).firstStep +
           std::min(index - m_from.flipbook(oldClip).firstStep, last);
}

std::int32_t Translation::socket(std::int32_t name) const {
    return name < 0 ? kNone : m_to.findSocketName(m_from.socketName(name));
}

} // namespace ks::runtime
