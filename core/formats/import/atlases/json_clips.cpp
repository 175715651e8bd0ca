#include "formats/import/atlases/json_clips.h"

#include "formats/import/atlases/region_clips.h"
#include "formats/import/linking/art_offer.h"

#include <QHash>

#include <algorithm>

namespace ks::art {
namespace {

Direction jsonDirection(const ArtFile& file, const Value& entry) {
    // In the order of Direction.
    static const QStringList names{"forward", "reverse", "pingpong", "pingpongreverse"};
    const QString& text = entry[u"direction"].text;
    const qsizetype found = names.indexOf(text.toLower().remove('_').remove('-'));
    if (found < 0 && !text.isEmpty()) {
        file.warn(CoreText::tr("\"%1\" has the unknown direction \"%2\", so it plays forward")
                      .arg(entry[u"name"].text, text));
    }
    return static_cast<Direction>(std::max<qsizetype>(found, 0));
}

/// Finds regions by the names of their entries.
class RegionNumbers {
public:
    explicit RegionNumbers(const Atlas& atlas) {
        for (Id i = atlas.regions.size(); i > 0; --i) {
            m_numbers.insert(atlas.regions[i - 1].frame.source, i - 1);
        }
    }

    std::optional<Id> find(const ArtFile& file, const QString& name, const QString& user) const {
        if (!m_numbers.contains(name)) {
            file.warn(CoreText::tr("\"%1\" names the frame \"%2\", which does not exist")
                          .arg(user, name));
            return std::nullopt;
        }
        return m_numbers.value(name);
    }

private:
    QHash<QString, Id> m_numbers;
};

Step ownStep(const Value& entry, Id frame) {
    Step step{.frame = frame,
              .duration = durationOfTicks(entry[u"ticks"].text.toDouble()),
              .offset = {entry.pixels("xoffset", 0), entry.pixels("yoffset", 0)},
              .flipX = entry.flag(u"flipX"),
              .flipY = entry.flag(u"flipY")};
    for (const Value& event : entry[u"events"].items) {
        if (const QString name = fitName(event.text); !name.isEmpty()) {
            step.events.append(name);
        }
    }
    return step;
}

} // namespace

QRect jsonRect(const Value& value) {
    const QSize size{value.pixels("w"), value.pixels("h")};
    if (!size.isValid()) {
        throw BadEntry(CoreText::tr("a size is negative"));
    }
    return {QPoint{value.pixels("x", 0), value.pixels("y", 0)}, size};
}

std::vector<Tag> readJsonTags(const ArtFile& file, const Value& meta) {
    std::vector<Tag> tags;
    for (const Value& entry : meta[u"frameTags"].items) {
        const QString& name = entry[u"name"].text;
        readEntry(file, CoreText::tr("tag \"%1\"").arg(name), [&] {
            tags.push_back({.name = name,
                            .from = entry.pixels("from"),
                            .to = entry.pixels("to"),
                            .direction = jsonDirection(file, entry),
                            .repeat = entry[u"repeat"].text.toInt()});
        });
    }
    return tags;
}

std::vector<Slice> readJsonSlices(const ArtFile& file, const Value& meta) {
    std::vector<Slice> slices;
    for (const Value& entry : meta[u"slices"].items) {
        Slice slice{.name = entry[u"name"].text};
        readEntry(file, CoreText::tr("slice \"%1\"").arg(slice.name), [&] {
            for (const Value& key : entry[u"keys"].items) {
                slice.keys.push_back({key.pixels("frame", 0), jsonRect(key[u"bounds"])});
                if (const Value& pivot = key[u"pivot"]; pivot.isPresent()) {
                    slice.keys.back().pivot = QPoint{pivot.pixels("x"), pivot.pixels("y")};
                }
            }
            slices.push_back(slice);
        });
    }
    return slices;
}

void addJsonAnimations(const ArtFile& file, const std::vector<Value>& animations, Atlas& atlas) {
    const RegionNumbers numbers(atlas);
    const auto names = numberedNamesOf(atlas.regions);
    const auto numberOf = [&](const Step& step) {
        return names[step.frame] ? names[step.frame]->number : -1;
    };
    const auto countsUp = [&](const std::vector<Step>& steps) {
        return std::ranges::is_sorted(steps, {}, numberOf) && numberOf(steps.front()) >= 0;
    };
    QHash<QString, std::size_t> clipOfName;
    for (const Value& animation : animations) {
        Clip clip{.name = animation.key};
        for (const Value& name : animation.items) {
            if (const auto frame = numbers.find(file, name.text, animation.key)) {
                clip.steps.push_back({.frame = *frame, .duration = 0});
            }
        }
        if (clip.steps.empty()) {
            continue;
        }
        if (!clipOfName.contains(clip.name)) {
            clipOfName.insert(clip.name, atlas.clips.size());
            atlas.clips.push_back(std::move(clip));
            continue;
        }
        // Each page of a multipack may repeat an animation, or list only the frames that it holds.
        std::vector<Step>& steps = atlas.clips[clipOfName.value(clip.name)].steps;
        if (steps == clip.steps) {
            continue;
        }
        const bool isNumbered = countsUp(steps) && countsUp(clip.steps);
        const auto part = steps.insert(steps.end(), clip.steps.begin(), clip.steps.end());
        if (isNumbered) {
            std::ranges::inplace_merge(steps, part, {}, numberOf);
        } else {
            file.warn(CoreText::tr("animation \"%1\" is spread over several pages, and its frames' "
                                   "names give no order, so it goes page by page")
                          .arg(clip.name));
        }
    }
}

void applyOwnDescription(const ArtFile& file, const Value& own, Atlas& atlas) {
    if (own[u"frames"].isPresent()) {
        const RegionNumbers entries(atlas);
        std::vector<AtlasRegion> frames;
        QSet<Id> taken;
        for (const Value& key : own[u"frames"].items) {
            const auto entry = entries.find(file, key.text, own.key);
            if (entry && !taken.contains(*entry)) {
                taken.insert(*entry);
                frames.push_back(atlas.regions[*entry]);
            }
        }
        atlas.regions = std::move(frames);
    }
    const RegionNumbers numbers(atlas);
    for (const Value& entry : own[u"clips"].items) {
        Clip clip{.name = entry[u"name"].text, .direction = jsonDirection(file, entry)};
        readEntry(file, CoreText::tr("clip \"%1\"").arg(clip.name), [&] {
            clip.passes = std::clamp(entry.pixels("passes", 0), 0, limits::kPasses);
            for (const Value& step : entry[u"steps"].items) {
                if (const auto frame = numbers.find(file, step[u"frame"].text, clip.name)) {
                    clip.steps.push_back(ownStep(step, *frame));
                }
            }
            atlas.clips.push_back(clip);
        });
    }
}

} // namespace ks::art
