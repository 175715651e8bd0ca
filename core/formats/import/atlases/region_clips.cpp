#include "formats/import/atlases/region_clips.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace ks::art {

std::vector<std::optional<NumberedName>> numberedNamesOf(const std::vector<AtlasRegion>& regions) {
    QStringList names;
    for (const AtlasRegion& region : regions) {
        names.append(region.frame.name);
    }
    return splitNumberedNames(names);
}

std::vector<Clip> orderNumberedRegions(std::vector<AtlasRegion>& regions) {
    std::vector<Clip> groups;
    std::vector<std::multimap<qint64, AtlasRegion>> members;
    QHash<QString, std::size_t> groupOfStem;
    const auto names = numberedNamesOf(regions);
    for (Id i = 0; i < regions.size(); ++i) {
        if (const std::optional<NumberedName>& name = names[i]) {
            if (!groupOfStem.contains(name->stem)) {
                groupOfStem.insert(name->stem, groups.size());
                groups.push_back({.name = name->stem});
                members.emplace_back();
            }
            const std::size_t group = groupOfStem.value(name->stem);
            groups[group].steps.push_back({.frame = i, .duration = 0});
            members[group].emplace(name->number, std::move(regions[i]));
        }
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        auto step = groups[group].steps.begin();
        for (auto& [number, region] : members[group]) {
            regions[step++->frame] = std::move(region);
        }
    }
    return groups;
}

void addClipsOfNames(Atlas& atlas) {
    std::vector<Clip> groups = orderNumberedRegions(atlas.regions);
    const auto names = numberedNamesOf(atlas.regions);
    for (Clip& clip : groups) {
        // A lone "idle_0" is a clip of one frame; a lone "route_66" is just a name.
        if (clip.steps.size() > 1 || names[clip.steps.front().frame]->number <= 1) {
            atlas.clips.push_back(std::move(clip));
        }
    }
}

StepEntry readStepEntry(const std::function<QString(const QString&)>& text) {
    const auto number = [&](const QString& field) {
        return text(field).isEmpty() ? 0 : numberIn(text(field), field);
    };
    if (text("frameIndex").isEmpty()) {
        return {};
    }
    const qsizetype direction =
        QStringList{"reverse", "pingpong", "pingpong_reverse"}.indexOf(text("direction")) + 1;
    const double ticks = text("ticks").isEmpty()
                             ? text("duration").toDouble() * kTicksPerMillisecond
                             : text("ticks").toDouble();
    std::optional<QRect> ownBox;
    if (!text("ownWidth").isEmpty()) {
        ownBox = QRect(wholePixels(number("ownX")), wholePixels(number("ownY")),
                       std::max(1, wholePixels(number("ownWidth"))),
                       std::max(1, wholePixels(number("ownHeight"))));
    }
    return {.frameIndex = wholePixels(number("frameIndex")),
            .frameName = text("frameName"),
            .clip = text("clip"),
            .duration = durationOfTicks(ticks),
            .ownBox = ownBox,
            .index = text("index").toInt(),
            .passes = std::clamp(wholePixels(number("passes")), 0, limits::kPasses),
            .direction = static_cast<Direction>(direction),
            .steps = text("steps").toInt()};
}

void addClipsOfEntries(Atlas& atlas, const std::vector<StepEntry>& entries) {
    std::map<int, std::size_t> firstEntries;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].frameIndex) {
            firstEntries.try_emplace(*entries[i].frameIndex, i);
        }
    }
    if (firstEntries.empty()) {
        return addClipsOfNames(atlas);
    }
    std::vector<AtlasRegion> frames;
    std::map<int, Id> frameOfIndex;
    for (const auto& [index, entry] : firstEntries) {
        frameOfIndex[index] = static_cast<Id>(frames.size());
        AtlasRegion& region = frames.emplace_back(atlas.regions[entry]);
        ArtFrame& frame = region.frame;
        if (const std::optional<QRect>& own = entries[entry].ownBox) {
            frame.offset = frame.offset.value_or(centredOffset(region.full)) + own->topLeft();
            region.corner -= own->topLeft();
            region.full = own->size();
        }
        if (!entries[entry].frameName.isEmpty()) {
            frame.source = frame.name = entries[entry].frameName;
        }
    }
    QHash<QString, std::size_t> clipOfName;
    std::vector<std::multimap<int, const StepEntry*>> played;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const StepEntry& entry = entries[i];
        if (!entry.frameIndex) {
            frames.push_back(atlas.regions[i]);
        } else if (!entry.clip.isEmpty()) {
            if (!clipOfName.contains(entry.clip)) {
                clipOfName.insert(entry.clip, played.size());
                played.emplace_back();
            }
            played[clipOfName.value(entry.clip)].emplace(entry.index, &entry);
        }
    }
    for (const auto& steps : played) {
        const StepEntry& first = *steps.begin()->second;
        Clip clip{.name = first.clip, .direction = first.direction, .passes = first.passes};
        for (const auto& [index, entry] : steps) {
            if (first.steps <= 0 || std::ssize(clip.steps) < first.steps) {
                clip.steps.push_back(
                    {.frame = frameOfIndex[*entry->frameIndex], .duration = entry->duration});
            }
        }
        if (clip.direction == Direction::Reverse || clip.direction == Direction::PingPongReverse) {
            std::ranges::reverse(clip.steps);
        }
        atlas.clips.push_back(std::move(clip));
    }
    atlas.regions = std::move(frames);
}

} // namespace ks::art
