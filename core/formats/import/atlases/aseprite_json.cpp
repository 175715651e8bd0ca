#include "formats/import/atlases/aseprite_json.h"

#include "formats/import/atlases/aseprite_entries.h"
#include "formats/import/atlases/json_clips.h"
#include "formats/import/atlases/tag_owners.h"

#include <algorithm>

namespace ks::art {
namespace {

/// One of the sprites in an export.
struct JsonSprite {
    ExportedSprite seen;
    std::vector<EntryRun> runs;
    QSet<QString> layers;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

std::vector<JsonSprite> spritesOfRuns(std::vector<EntryRun> runs) {
    std::vector<JsonSprite> sprites;
    QSet<QString> wholeLayers;
    for (EntryRun& run : runs) {
        // Sprites from different folders may have one title.
        const bool repeats = run.tag.isEmpty() && wholeLayers.contains(run.layer);
        if (sprites.empty() || sprites.back().seen.title != run.sprite || repeats) {
            sprites.push_back({.seen = {.title = run.sprite}});
            wholeLayers.clear();
        }
        JsonSprite& sprite = sprites.back();
        if (!run.tag.isEmpty()) {
            sprite.seen.namedTags.insert(run.tag);
        } else if (!run.entries.empty()) {
            wholeLayers.insert(run.layer);
            sprite.seen.lastFrame =
                std::max(sprite.seen.lastFrame.value_or(0), run.entries.rbegin()->first);
        }
        sprite.layers.insert(run.layer);
        sprite.runs.push_back(std::move(run));
    }
    return sprites;
}

void shareOutTags(const ArtFile& file, const std::vector<Tag>& tags,
                  std::vector<JsonSprite>& sprites) {
    std::vector<ExportedSprite> seen;
    for (const JsonSprite& sprite : sprites) {
        seen.push_back(sprite.seen);
    }
    const TagOwners owners = findTagOwners(file, tags, seen);
    for (std::size_t i = 0; i < tags.size(); ++i) {
        sprites[owners.sprites[i]].tags.push_back(tags[i]);
    }
    // Entries that are named after their tags need no owner to make the right clips.
    if (owners.isAmbiguous && std::ranges::any_of(seen, [](const ExportedSprite& sprite) {
            return sprite.lastFrame.has_value();
        })) {
        file.warn(CoreText::tr("it holds several sprites and does not say whose each tag is, so "
                               "check the clips; Split Tags, or a {title} in the tags' names, "
                               "settles it"));
    }
}

void shareOutSlices(const ArtFile& file, const std::vector<Slice>& slices,
                    std::vector<JsonSprite>& sprites) {
    if (sprites.size() == 1) {
        sprites.front().slices = slices;
        return;
    }
    // They are listed sprite by sprite, so the same names over again show where each sprite starts.
    const std::size_t each = slices.size() / sprites.size();
    const bool divides = each * sprites.size() == slices.size();
    const bool repeats =
        divides && std::ranges::equal(slices.begin() + each, slices.end(), slices.begin(),
                                      slices.end() - each, {}, &Slice::name, &Slice::name);
    if (!repeats) {
        file.warn(divides && each == 1
                      ? CoreText::tr("it holds several sprites and does not say whose each slice "
                                     "is, so they were given one each, in order")
                      : CoreText::tr("it holds several sprites and does not say whose each slice "
                                     "is, so the slices were left out; export the sprites apart"));
    }
    for (std::size_t i = 0; divides && (repeats || each == 1) && i < slices.size(); ++i) {
        sprites[i / each].slices.push_back(slices[i]);
    }
}

/// Makes the clips and marks of one sprite.
class SpriteReader {
public:
    SpriteReader(const ArtFile& file, const JsonSprite& sprite, std::vector<ArtFrame>& frames)
        : m_file(file), m_sprite(sprite), m_player(file, sprite.tags), m_frames(frames) {
        for (const Tag& tag : sprite.tags) {
            m_tagsByName[tag.name].push_back(&tag);
        }
    }

    /// `isAlone` if the file has no other run; it then needs no clip but those of its tags.
    std::vector<Clip> read(const EntryRun& run, bool isAlone) {
        Timeline timeline;
        std::vector<Clip> clips;
        if (!run.tag.isEmpty()) {
            const Tag tag = takeTagOf(run);
            for (const auto& [number, entry] : run.entries) {
                timeline.emplace(tag.from + number, entry);
            }
            clips = {m_player.clipOf(tag, timeline)};
        } else {
            timeline = run.entries;
            clips =
                m_sprite.layers.size() > 1 ? clipsOfLayer(timeline) : m_player.allClips(timeline);
            if (m_sprite.tags.empty() && !isAlone) {
                clips = {m_player.clipOf(spanning(run, m_sprite.seen.title), timeline)};
            }
        }
        applySlices(m_file, m_sprite.slices, timeline, m_frames);
        for (Clip& clip : clips) {
            if (m_sprite.layers.size() > 1 && !run.layer.isEmpty()) {
                clip.name += " (" + run.layer + ')';
            }
        }
        return clips;
    }

private:
    static Tag spanning(const EntryRun& run, const QString& name) {
        return {.name = name, .to = run.entries.rbegin()->first};
    }

    /// With Ignore Empty a layer may end before its tags do, and that is no fault.
    std::vector<Clip> clipsOfLayer(const Timeline& timeline) const {
        std::vector<Clip> clips;
        for (const Tag& tag : m_sprite.tags) {
            if (Clip clip = m_player.clipOf(tag, timeline); !clip.steps.empty()) {
                clips.push_back(std::move(clip));
            }
        }
        return clips;
    }

    /// Tags may share a name, and the list may spell it with the sprite's title in front.
    Tag takeTagOf(const EntryRun& run) {
        const std::size_t earlier = m_runsOfTag[{run.layer, run.tag}]++;
        const QString& title = m_sprite.seen.title;
        for (const QString& name :
             QStringList{run.tag, title + '_' + run.tag, title + '-' + run.tag,
                         title + '/' + run.tag, title + ' ' + run.tag}) {
            const auto named = m_tagsByName.constFind(name);
            if (named != m_tagsByName.cend() && earlier < named->size()) {
                Tag tag = *(*named)[earlier];
                tag.to = std::max(tag.to, tag.from + run.entries.rbegin()->first);
                return tag;
            }
        }
        return spanning(run, run.tag);
    }

    const ArtFile& m_file;
    const JsonSprite& m_sprite;
    const TagPlayer m_player;
    std::vector<ArtFrame>& m_frames;
    QHash<QString, std::vector<const Tag*>> m_tagsByName;
    QHash<std::pair<QString, QString>, std::size_t> m_runsOfTag;
};

} // namespace

void applyAsepriteMeta(const ArtFile& file, const Value& meta, Atlas& atlas) {
    file.checkFrameCount(std::max<std::int64_t>(1, std::ssize(atlas.regions)));
    const std::vector<Tag> tags = readJsonTags(file, meta);
    std::vector<EntryRun> runs = findEntryRuns(atlas.regions, meta, tags);
    if (runs.empty()) {
        return;
    }
    const bool isAlone = runs.size() == 1;
    std::vector<JsonSprite> sprites = spritesOfRuns(std::move(runs));
    shareOutTags(file, tags, sprites);
    shareOutSlices(file, readJsonSlices(file, meta), sprites);
    std::vector<ArtFrame> frames(atlas.regions.size());
    std::ranges::transform(atlas.regions, frames.begin(), &AtlasRegion::frame);
    for (const JsonSprite& sprite : sprites) {
        SpriteReader reader(file, sprite, frames);
        for (const EntryRun& run : sprite.runs) {
            std::ranges::move(reader.read(run, isAlone), std::back_inserter(atlas.clips));
        }
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        atlas.regions[i].frame = std::move(frames[i]);
    }
}

} // namespace ks::art
