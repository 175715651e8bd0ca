#include "app/cli/commands.h"
#include "compile/atlas/atlas.h"
#include "compile/pack_reader.h"
#include "compile/skin_sheets.h"
#include "project/art/recolorer.h"
#include "project/files/files.h"
#include "project/json/schema.h"
#include "project/queries/character_signals.h"
#include "project/queries/cues.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/text.h"
#include "project/time/time_text.h"
#include "project/time/timeline.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

using nlohmann::ordered_json;

struct FileInfo {
    Project project;
    std::vector<QSize> pages;
};

/// Reads the tables alone, so a large pack's pixels are never decoded.
FileInfo packInfo(const QString& path) {
    const LoadedPack loaded = loadPackTables(readFile(path), path);
    FileInfo info{unpack(loaded).project};
    for (int page = 0; page < ks_pack_count(loaded.pack.get(), KS_KIND_PAGE); ++page) {
        QSize& size = info.pages.emplace_back();
        ks_pack_page_size(loaded.pack.get(), page, &size.rwidth(), &size.rheight());
    }
    return info;
}

FileInfo projectInfo(const QString& path) {
    const OpenedFile file = openInput(path);
    FileInfo info{file.project};
    try {
        Progress progress;
        Recolorer recolorer;
        const SkinSheets all =
            withSkinSheets(withExportedFrames(file.project), file.art, recolorer);
        const Atlas atlas = buildAtlas(all.project, all.art, progress);
        for (const LeanPicture& page : atlas.pages) {
            info.pages.push_back(page.size());
        }
    } catch (const Error& error) {
        printWarnings({CoreText::tr("the pages are not known: %1").arg(error.message())});
    }
    return info;
}

const char* directionWord(const Clip& clip) {
    return schema::wordsOf(clip.direction)[static_cast<std::size_t>(clip.direction)];
}

ordered_json secondsJson(Ticks time) {
    return time == kEndless ? ordered_json() : ordered_json(toSeconds(time));
}

ordered_json frameJson(const Frame& frame) {
    ordered_json sockets = ordered_json::array();
    for (const Socket& socket : frame.sockets) {
        sockets.push_back({{"name", socket.name.toStdString()},
                           {"x", socket.point.x()},
                           {"y", socket.point.y()},
                           {"angle", socket.angle},
                           {"behind", socket.behind}});
    }
    ordered_json hitboxes = ordered_json::array();
    for (const Hitbox& hitbox : frame.hitboxes) {
        hitboxes.push_back({{"name", hitbox.name.toStdString()},
                            {"x", hitbox.rect.x()},
                            {"y", hitbox.rect.y()},
                            {"width", hitbox.rect.width()},
                            {"height", hitbox.rect.height()}});
    }
    return {{"name", frame.name.toStdString()},
            {"width", frame.rect.width()},
            {"height", frame.rect.height()},
            {"xoffset", frame.offset.x()},
            {"yoffset", frame.offset.y()},
            {"sockets", sockets},
            {"hitboxes", hitboxes}};
}

ordered_json clipJson(const Clip& clip, const FrameIndex& index) {
    ordered_json frames = ordered_json::array();
    ordered_json durations = ordered_json::array();
    for (const Step& step : clip.steps) {
        frames.push_back(index.entry(step.frame).index);
        durations.push_back(step.duration % kTicksPerMillisecond == 0
                                ? ordered_json(step.duration / kTicksPerMillisecond)
                                : ordered_json(toSeconds(step.duration) * 1000));
    }
    ordered_json json{
        {"name", clip.name.toStdString()}, {"frames", frames},
        {"durations_ms", durations},       {"direction", directionWord(clip)},
        {"passes", clip.passes},           {"seconds", secondsJson(clipDuration(clip))}};
    if (!clip.facings.empty() || clip.mirrors) {
        json["facings"] = clip.facings;
        json["mirrors"] = clip.mirrors;
    }
    for (std::size_t facing = 0; facing < clip.facings.size(); ++facing) {
        ordered_json& faced = json["facing_frames"].emplace_back(ordered_json::array());
        for (const Step& step : clip.steps) {
            faced.push_back(index.entry(step.frameFacing(facing)).index);
        }
    }
    return json;
}

ordered_json nameJson(const QString& name) {
    return name.isEmpty() ? ordered_json() : ordered_json(name.toStdString());
}

ordered_json cueJson(const Cue& cue, const Project& project) {
    return {{"event", cue.event.toStdString()},
            {"plays", nameJson(nameOf(project, cue.plays))},
            {"socket", nameJson(cue.socket)},
            {"behind", cue.behind},
            {"sound", nameJson(soundName(cue.sound))}};
}

ordered_json namesJson(const QStringList& names) {
    ordered_json list = ordered_json::array();
    std::ranges::transform(names, std::back_inserter(list), &QString::toStdString);
    return list;
}

void addCastJson(const Project& project, ordered_json& all) {
    if (!project.skins.empty()) {
        all["slots"] = namesJson(slotsOf(project));
    }
    for (const auto& skin : project.skins) {
        all["skins"].push_back(
            {{"name", skin->name.toStdString()}, {"slot", skin->slot.toStdString()}});
    }
    for (const auto& character : project.characters) {

        all["characters"].push_back({{"name", character->name.toStdString()},
                                     {"states", namesJson(stateNames(*character))},
                                     {"inputs", namesJson(inputNames(*character))},
                                     {"triggers", namesJson(triggerNames(*character))}});
    }
}

QString describeCue(const Cue& cue, const Project& project) {
    QStringList parts;
    if (const QString plays = nameOf(project, cue.plays); !plays.isEmpty()) {
        parts.append(cue.socket.isEmpty() ? CoreText::tr("plays %1").arg(plays)
                                          : CoreText::tr("plays %1 at %2").arg(plays, cue.socket));
    }
    if (!cue.sound.isEmpty()) {
        parts.append(CoreText::tr("sound %1").arg(soundName(cue.sound)));
    }
    return parts.join(", ");
}

void printInfoAsJson(const FileInfo& info) {
    const FrameIndex index(info.project);
    const Timeline timeline(info.project);
    ordered_json all;
    for (const char* key : {"frames", "clips", "animations", "pages"}) {
        all[key] = ordered_json::array();
    }
    for (const auto& sheet : info.project.sheets) {
        for (const Frame& frame : sheet->frames) {
            all["frames"].push_back(frameJson(frame));
        }
    }
    for (const auto& clip : info.project.clips) {
        all["clips"].push_back(clipJson(*clip, index));
    }
    for (const auto& animation : info.project.animations) {
        all["animations"].push_back({{"name", animation->name.toStdString()},
                                     {"seconds", secondsJson(timeline.duration(animation->id))}});
    }
    for (const QSize page : info.pages) {
        all["pages"].push_back({{"width", page.width()}, {"height", page.height()}});
    }
    for (const Cue& cue : info.project.cues) {
        all["cues"].push_back(cueJson(cue, info.project));
    }
    addCastJson(info.project, all);
    printResult(QString::fromStdString(all.dump()));
}

void printRow(const QString& name, const QString& details) {
    printResult("  " + name.leftJustified(23) + ' ' + details);
}

void printCast(const Project& project) {
    if (!project.skins.empty()) {
        printResult(CoreText::tr("Skins: %1").arg(project.skins.size()));
    }
    for (const auto& skin : project.skins) {
        printRow(skin->name, CoreText::tr("slot %1").arg(skin->slot));
    }
    if (!project.characters.empty()) {
        printResult(CoreText::tr("Characters: %1").arg(project.characters.size()));
    }
    for (const auto& character : project.characters) {

        printRow(character->name,
                 CoreText::tr("states: %1; inputs: %2; triggers: %3")
                     .arg(stateNames(*character).join(", "), inputNames(*character).join(", "),
                          triggerNames(*character).join(", ")));
    }
}

void printInfoAsText(const FileInfo& info) {
    const Project& project = info.project;
    const Timeline timeline(project);
    const auto lasts = [&](Id id) {
        const Ticks time = timeline.duration(id);
        return time == kEndless ? CoreText::tr("endless") : formatTime(time, project.frameRate);
    };
    printResult(CoreText::tr("Frames: %1").arg(FrameIndex(project).size()));
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            printRow(frame.name, CoreText::tr("%1x%2, offset %3,%4")
                                     .arg(frame.rect.width())
                                     .arg(frame.rect.height())
                                     .arg(frame.offset.x())
                                     .arg(frame.offset.y()));
        }
    }
    printResult(CoreText::tr("Clips: %1").arg(project.clips.size()));
    for (const auto& clip : project.clips) {
        printRow(clip->name, CoreText::tr("steps: %1, %2, %3")
                                 .arg(clip->steps.size())
                                 .arg(directionWord(*clip), lasts(clip->id)));
    }
    printResult(CoreText::tr("Animations: %1").arg(project.animations.size()));
    for (const auto& animation : project.animations) {
        printRow(animation->name, lasts(animation->id));
    }
    if (!project.cues.empty()) {
        printResult(CoreText::tr("Cues: %1").arg(project.cues.size()));
    }
    for (const Cue& cue : project.cues) {
        printRow(cue.event, describeCue(cue, project));
    }
    printCast(project);
    printResult(CoreText::tr("Pages: %1").arg(info.pages.size()));
    for (const QSize page : info.pages) {
        printResult(QStringLiteral("  %1x%2").arg(page.width()).arg(page.height()));
    }
}

class InfoCommand : public CliCommand {
public:
    CliUsage usage() override {
        return {"info",
                "List the frames, clips, animations, cues, skins, characters and pages",
                CoreText::tr("A project's pages are those that exporting a pack would give.\n\n"
                             "Example:\n  kinesprite-cli info game.kspack --json"),
                {{"FILE", "", "A project or a pack", &m_file, true},
                 {"--json", "", "Print one JSON object", &m_json}}};
    }

    int run() override {
        const FileInfo info = isPackFile(m_file) ? packInfo(m_file) : projectInfo(m_file);
        (m_json ? printInfoAsJson : printInfoAsText)(info);
        return 0;
    }

private:
    QString m_file;
    bool m_json = false;
};

} // namespace

std::unique_ptr<CliCommand> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace ks
