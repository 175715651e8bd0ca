#include "app/cli/actor_options.h"
#include "app/cli/commands.h"
#include "project/checks/check.h"
#include "project/files/files.h"
#include "project/json/schema.h"
#include "project/support/text.h"
#include "render/stage.h"
#include "runtime/limits.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ks {
namespace {

using nlohmann::ordered_json;

/// Without the noise digits of a float, and never -0.
double tidied(float value) {
    return std::round(double{value} * 1e4) / 1e4 + 0.0;
}

ordered_json colorJson(ks_color color) {
    return {color.r, color.g, color.b, color.a};
}

/// The keys of effects and characters are there only when they apply.
ordered_json spriteJson(const ks_pack* pack, const ks_actor_state& state, bool isPiece) {
    ordered_json sprite{{"clip", ks_pack_name(pack, KS_KIND_CLIP, state.clip)},
                        {"frame", state.step},
                        {"x", tidied(state.x)},
                        {"y", tidied(state.y)},
                        {"rotation", tidied(state.rotation)},
                        {"scale", {tidied(state.scale_x), tidied(state.scale_y)}},
                        {"flip", {state.flip_x != 0, state.flip_y != 0}},
                        {"tint", colorJson(state.tint)}};
    if (state.flash.a != 0) {
        sprite["flash"] = colorJson(state.flash);
    }
    if (state.blend != KS_BLEND_NORMAL) {
        sprite["blend"] = schema::wordsOf(BlendMode()).at(static_cast<std::size_t>(state.blend));
    }
    if (isPiece) {
        sprite["piece"] = true;
    }
    if (state.state != nullptr) {
        sprite["state"] = state.state;
    }
    if (state.bridging != 0) {
        sprite["bridge"] = true;
    }
    return sprite;
}

std::string textOf(const ordered_json& json) {
    return json.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

/// As text, with commas between them. A tree of a million pieces would take gigabytes.
std::string spritesOf(Stage& stage) {
    std::string sprites;
    const auto add = [&](const ks_actor_state& state, bool isPiece) {
        if (state.visible != 0 && state.clip >= 0) {
            sprites += sprites.empty() ? "" : ",";
            sprites += textOf(spriteJson(stage.pack().pack.get(), state, isPiece));
        }
    };
    for (const StageActor& actor : stage.actors()) {
        add(actor.state, false);
    }
    for (const StagePiece& piece : stage.pieces()) {
        add(piece.state, true);
    }
    return sprites;
}

ordered_json eventsOf(const std::vector<StageEvent>& events) {
    ordered_json list = ordered_json::array();
    for (const StageEvent& event : events) {
        list.push_back({{"name", event.name.toStdString()},
                        {"time", toSeconds(event.time)},
                        {"value", event.value.toStdString()}});
    }
    return list;
}

class TraceCommand : public CliCommand {
public:
    CliUsage usage() override {
        return {
            "trace", "Play a clip, animation or character and print what happens as JSON",
            CoreText::tr("One actor plays NAME at 0,0. There is a line for each time k/N from "
                         "0 to S.\n\nExamples:") +
                "\n  kinesprite-cli trace game.kspack hit --fps 60 --seconds 2"
                "\n  kinesprite-cli trace game.kspack hero --set 0.2:speed=50 --fire 0.6:attack",
            m_actor.after({{"FILE", "", "A project or a pack", &m_file, true},
                           {"NAME", "", "A clip, an animation or a character", &m_name, true},
                           {"--fps", "N", "Lines a second (default: 60)", &m_rate},
                           {"--seconds", "S", "How long to play (default: 1)", &m_seconds}})};
    }

    int run() override {
        const double rate = m_rate.value_or(60);
        const double seconds = m_seconds.value_or(1);
        if (rate <= 0 || rate > 1e6) {
            throw UsageError(CoreText::tr("--fps must be more than 0 and at most 1000000"));
        }
        if (seconds < 0 || seconds > toSeconds(limits::kDuration)) {
            throw UsageError(CoreText::tr("--seconds must be from 0 to 86400"));
        }
        const LoadedPack pack = load();
        Stage stage(pack, m_actor.script(pack, m_file, m_name));
        // The margin keeps the last line where the product falls just short, as 0.29 x 100 does.
        const auto last = static_cast<std::int64_t>(seconds * rate + 1e-6);
        for (std::int64_t line = 0; line <= last; ++line) {
            printLine(stage, roundTicks(static_cast<double>(line) * kTicksPerSecond / rate));
        }
        return 0;
    }

private:
    LoadedPack load() const {
        if (isPackFile(m_file)) {
            LoadedPack pack = loadPackTables(readFile(m_file), m_file);
            requirePlayable(pack, m_file, m_name);
            return pack;
        }
        const OpenedFile file = openInput(m_file);
        requirePlayable(file, m_name);
        const std::vector<Problem> problems = checkProject(file.project);
        if (!problems.empty() && problems.front().severity == Problem::Severity::Error) {
            throw Error(m_file, problems.front().message);
        }
        return m_actor.compile(file);
    }

    void printLine(Stage& stage, Ticks time) const {
        const std::vector<StageEvent> events = stage.advanceTo(time);
        if (stage.hitLimit()) {
            throw Error(m_file, CoreText::tr("by %1 s, \"%2\" has made more actors, pieces or "
                                             "events than the limit allows")
                                    .arg(toSeconds(time))
                                    .arg(m_name));
        }
        printResult(QString::fromStdString(R"({"time":)" + textOf(toSeconds(time)) +
                                           R"(,"sprites":[)" + spritesOf(stage) + R"(],"events":)" +
                                           textOf(eventsOf(events)) + '}'));
    }

    QString m_file;
    QString m_name;
    std::optional<double> m_rate;
    std::optional<double> m_seconds;
    ActorOptions m_actor;
};

} // namespace

std::unique_ptr<CliCommand> makeTraceCommand() {
    return std::make_unique<TraceCommand>();
}

} // namespace ks
