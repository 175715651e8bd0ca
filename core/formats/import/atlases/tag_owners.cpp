#include "formats/import/atlases/tag_owners.h"

#include <algorithm>
#include <limits>

namespace ks::art {
namespace {

constexpr std::int64_t kImpossible = 100;
constexpr std::size_t kMostPairs = 4'000'000;

/// The best way to share out the tags up to one, and what speaks against it.
struct TagSharing {
    std::int64_t faults = std::numeric_limits<std::int64_t>::max() / 2;
    /// Too weak to settle anything; it only chooses among ways that have the same faults.
    std::int64_t doubts = 0;
    bool hasRival = false;
    /// The sprite of the tag before.
    std::size_t previous = 0;

    void consider(const TagSharing& other) {
        const bool rivalled =
            other.faults == faults || (other.faults < faults ? other.hasRival : hasRival);
        if (std::pair(other.faults, other.doubts) < std::pair(faults, doubts)) {
            *this = other;
        }
        hasRival = rivalled;
    }
};

std::int64_t faultsOfOwner(const Tag& tag, const ExportedSprite& sprite) {
    const bool overruns = sprite.lastFrame && tag.to > *sprite.lastFrame;
    const bool startsPastEnd = sprite.lastFrame && tag.from > *sprite.lastFrame;
    const bool isNamed =
        sprite.namedTags.contains(tag.name) ||
        (!sprite.title.isEmpty() && tag.name.startsWith(sprite.title, Qt::CaseInsensitive));
    // Ignore Empty can take a tag's last frames away.
    return (startsPastEnd ? kImpossible : overruns ? 3 : 0) + (isNamed ? 0 : 1);
}

std::int64_t faultsOfOrder(const Tag& before, const Tag& tag) {
    if (std::pair(tag.from, before.to) < std::pair(before.from, tag.to)) {
        return kImpossible;
    }
    return tag.from == before.from && tag.to == before.to ? 2 : 0;
}

/// A sprite's tags mostly reach to its end.
std::int64_t doubtsOfLast(const Tag& tag, const ExportedSprite& sprite) {
    return sprite.lastFrame && tag.to != *sprite.lastFrame ? 1 : 0;
}

} // namespace

TagOwners findTagOwners(const ArtFile& file, const std::vector<Tag>& tags,
                        const std::vector<ExportedSprite>& sprites) {
    TagOwners owners{std::vector<std::size_t>(tags.size())};
    if (sprites.size() <= 1 || tags.empty()) {
        return owners;
    }
    if (tags.size() * sprites.size() > kMostPairs) {
        file.refuse(
            CoreText::tr("its tags times its sprites are past the limit of %1").arg(kMostPairs));
    }
    // By tag, and by the sprite that has it.
    std::vector best(tags.size(), std::vector<TagSharing>(sprites.size()));
    const auto endingAt = [&](std::size_t tag, std::size_t sprite) {
        TagSharing ended = best[tag][sprite];
        ended.doubts += doubtsOfLast(tags[tag], sprites[sprite]);
        ended.previous = sprite;
        return ended;
    };
    for (std::size_t tag = 0; tag < tags.size(); ++tag) {
        TagSharing ofEarlierSprite = tag == 0 ? TagSharing{.faults = 0} : TagSharing();
        for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite) {
            TagSharing& here = best[tag][sprite] = ofEarlierSprite;
            if (tag > 0) {
                TagSharing continued = best[tag - 1][sprite];
                continued.faults += faultsOfOrder(tags[tag - 1], tags[tag]);
                continued.previous = sprite;
                here.consider(continued);
                ofEarlierSprite.consider(endingAt(tag - 1, sprite));
            }
            here.faults += faultsOfOwner(tags[tag], sprites[sprite]);
        }
    }
    TagSharing whole;
    for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite) {
        whole.consider(endingAt(tags.size() - 1, sprite));
    }
    owners.isAmbiguous = whole.hasRival;
    std::size_t sprite = whole.previous;
    for (std::size_t tag = tags.size(); tag > 0; --tag) {
        owners.sprites[tag - 1] = sprite;
        sprite = best[tag - 1][sprite].previous;
    }
    return owners;
}

} // namespace ks::art
