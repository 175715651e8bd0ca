#include "formats/export/encoders.h"
#include "formats/export/engines/flipbooks.h"
#include "project/support/free_names.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <numeric>

namespace ks {
namespace {

using AtlasJson = nlohmann::ordered_json;

/// The key is known to be new, so this skips a search that would take quadratic time in all.
void appendNewKey(AtlasJson& object, const std::string& key, AtlasJson value) {
    object.get_ref<AtlasJson::object_t&>().emplace_back(key, std::move(value));
}

AtlasJson rectJson(int x, int y, int width, int height) {
    return {{"x", x}, {"y", y}, {"w", width}, {"h", height}};
}

AtlasJson entryJson(const PlacedFrame& placed, std::int64_t duration) {
    const runtime::Region& region = placed.region;
    const QSize size = placed.size();
    const AtlasJson pivot{{"x", double(placed.pivot().x()) / size.width()},
                          {"y", double(placed.pivot().y()) / size.height()}};
    AtlasJson entry{
        {"frame", rectJson(region.x, region.y, region.width, region.height)},
        {"rotated", false},
        {"trimmed", size != QSize(region.width, region.height)},
        {"spriteSourceSize", rectJson(region.trimX, region.trimY, region.width, region.height)},
        {"sourceSize", {{"w", size.width()}, {"h", size.height()}}},
        {"duration", duration},
        {"pivot", pivot},
        {"anchor", pivot}};
    for (const Socket& socket : placed.frame.sockets) {
        entry["sockets"].push_back({{"name", socket.name.toStdString()},
                                    {"x", socket.point.x()},
                                    {"y", socket.point.y()},
                                    {"angle", socket.angle},
                                    {"behind", socket.behind}});
    }
    for (const auto& [name, rect] : placed.frame.hitboxes) {
        AtlasJson hitbox{{"name", name.toStdString()}};
        hitbox.update(rectJson(rect.x(), rect.y(), rect.width(), rect.height()));
        entry["hitboxes"].push_back(std::move(hitbox));
    }
    return entry;
}

void addEvents(AtlasJson& object, const Step& step) {
    for (const QString& event : step.events) {
        object["events"].push_back(event.toStdString());
    }
}

/// Frames' names, changed where they repeat, look like a step's number, or would break a lookup
/// in JavaScript.
std::vector<std::string> frameKeys(const Flipbooks& books) {
    FreeNames names({"", "__BASE", "__proto__", "constructor", "hasOwnProperty"});
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < books.ownFrames; ++index) {
        const QString& name = books.frames[index].frame.name;
        const bool isNumber = std::ranges::all_of(name, [](QChar c) { return c.isDigit(); });
        const QString key = isNumber ? "frame_" + name : name;
        keys.push_back(names.take(names.isTaken(key) ? key + '_' + QString::number(index) : key)
                           .toStdString());
    }
    return keys;
}

/// The frames and clips exactly as the project has them.
AtlasJson exactJson(const Flipbooks& books, const std::vector<std::string>& keys) {
    QHash<Id, std::size_t> indexOf;
    for (std::size_t index = 0; index < books.ownFrames; ++index) {
        indexOf.insert(books.frames[index].frame.id, index);
    }
    AtlasJson clips = AtlasJson::array();
    for (const Flipbook& book : books.clips) {
        AtlasJson steps = AtlasJson::array();
        for (const Step& step : book.clip->steps) {
            AtlasJson json{{"frame", keys[indexOf[step.frame]]}, {"ticks", step.duration}};
            if (!step.offset.isNull()) {
                json.update({{"xoffset", step.offset.x()}, {"yoffset", step.offset.y()}});
            }
            if (step.flipX || step.flipY) {
                json.update({{"flipX", step.flipX}, {"flipY", step.flipY}});
            }
            addEvents(json, step);
            steps.push_back(std::move(json));
        }
        clips.push_back({{"name", book.clip->name.toStdString()},
                         {"direction", kDirectionKeys[std::size_t(book.clip->direction)]},
                         {"passes", book.clip->passes},
                         {"steps", std::move(steps)}});
    }
    return {{"frames", keys}, {"clips", std::move(clips)}};
}

/// One page's file. Its first entries, "0", "1" and so on, are the steps of the clips that lie on
/// it, because tags count entries and Phaser looks them up by number.
struct JsonPage {
    AtlasJson frames = AtlasJson::object();
    AtlasJson animations = AtlasJson::object();
    AtlasJson tags = AtlasJson::array();

    void addClip(const Flipbooks& books, const Flipbook& book) {
        const Clip& clip = *book.clip;
        const std::size_t first = frames.size();
        // Phaser does not know the fourth direction, so its steps are stored backwards.
        const bool backwards = clip.direction == Direction::PingPongReverse;
        std::vector<std::size_t> steps(clip.steps.size());
        std::iota(steps.begin(), steps.end(), 0);
        if (backwards) {
            std::ranges::reverse(steps);
        }
        const std::vector<std::int64_t> durations = book.roundedDurations(steps);
        for (std::size_t at = 0; at < steps.size(); ++at) {
            AtlasJson entry = entryJson(books.shownBy(book, steps[at]), durations[at]);
            addEvents(entry, clip.steps[steps[at]]);
            appendNewKey(frames, std::to_string(first + at), std::move(entry));
        }
        const Direction direction = backwards ? Direction::PingPong : clip.direction;
        AtlasJson tag{{"name", clip.name.toStdString()},
                      {"from", first},
                      {"to", frames.size() - 1},
                      {"direction", kDirectionKeys[std::size_t(direction)]}};
        if (clip.passes > 0) {
            tag["repeat"] = std::to_string(clip.passes);
        }
        tags.push_back(std::move(tag));
        AtlasJson played = AtlasJson::array();
        for (const std::size_t step : book.unrolledSteps()) {
            played.push_back(std::to_string(first + steps[step]));
        }
        appendNewKey(animations, clip.name.toStdString(), std::move(played));
    }
};

std::vector<JsonPage> fillJsonPages(const Flipbooks& books, const std::vector<std::string>& keys,
                                    QStringList& notes) {
    std::vector<JsonPage> pages(books.pageSizes.size());
    std::vector<Ticks> durations(books.frames.size());
    for (const Flipbook& book : books.clips) {
        QSet<int> usedPages;
        for (std::size_t step = 0; step < book.shown.size(); ++step) {
            Ticks& duration = durations[book.shown[step]];
            duration = duration > 0 ? duration : book.clip->steps[step].duration;
            usedPages.insert(books.frames[book.shown[step]].region.page);
        }
        if (usedPages.size() == 1) {
            pages[*usedPages.cbegin()].addClip(books, book);
        } else if (usedPages.size() > 1) {
            notes.append(CoreText::tr("Cannot carry \"%1\" as a tag, because it spans pages. It is "
                                      "only under meta.kinesprite; larger pages avoid that.")
                             .arg(book.clip->name));
        }
    }
    for (std::size_t index = 0; index < books.ownFrames; ++index) {
        const PlacedFrame& placed = books.frames[index];
        const Ticks duration = durations[index] > 0 ? durations[index] : kDefaultStepDuration;
        AtlasJson entry = entryJson(placed, std::max(1LL, qRound64(toSeconds(duration) * 1000)));
        if (const std::string name = placed.frame.name.toStdString(); name != keys[index]) {
            entry["frameName"] = name;
        }
        appendNewKey(pages[placed.region.page].frames, keys[index], std::move(entry));
    }
    return pages;
}

/// One line for each frame, tag and clip, so that the file is short and diffs well.
void printAtlasJson(const AtlasJson& value, int depth, std::string& text) {
    const auto isNested = [](const AtlasJson& item) { return item.is_structured(); };
    if (!value.is_structured() || value.contains("frame") ||
        std::ranges::none_of(value, isNested)) {
        text += value.dump();
        return;
    }
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text += (item == value.begin() ? "\n" : ",\n") + std::string(depth + 1, '\t');
        text += value.is_object() ? AtlasJson(item.key()).dump() + ": " : "";
        printAtlasJson(*item, depth + 1, text);
    }
    text += '\n' + std::string(depth, '\t') + (value.is_object() ? '}' : ']');
}

} // namespace

ExportOutput exportJson(const ExportJob& job) {
    ExportOutput output;
    const Flipbooks books = makeFlipbooks(job, 0, output);
    const std::vector<std::string> keys = frameKeys(books);
    std::vector<JsonPage> pages = fillJsonPages(books, keys, output.notes);
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const QSize size = books.pageSizes[page];
        AtlasJson meta{
            {"app", "Kinesprite"},  {"image", books.pageNames[qsizetype(page)].toStdString()},
            {"format", "RGBA8888"}, {"size", {{"w", size.width()}, {"h", size.height()}}},
            {"scale", "1"},         {"frameTags", std::move(pages[page].tags)}};
        for (std::size_t other = 0; other < pages.size(); ++other) {
            if (other != page && (page == 0 || other == 0)) {
                const QFileInfo file(pageDescriptionPath(job.target.path, other));
                meta["related_multi_packs"].push_back(file.fileName().toStdString());
            }
        }
        if (page == 0) {
            meta["kinesprite"] = exactJson(books, keys);
        }
        std::string text;
        printAtlasJson({{"frames", std::move(pages[page].frames)},
                        {"animations", std::move(pages[page].animations)},
                        {"meta", std::move(meta)}},
                       0, text);
        output.files.insert(
            output.files.begin() + std::ptrdiff_t(page),
            {pageDescriptionPath(job.target.path, page), QByteArray::fromStdString(text + '\n')});
    }
    return output;
}

} // namespace ks
