#include "app/cli/actor_options.h"
#include "app/cli/commands.h"
#include "app/cli/export_support.h"
#include "compile/footage/shoot.h"
#include "project/files/files.h"
#include "project/support/text.h"
#include "project/time/time_text.h"

#include <QColor>
#include <QRegularExpression>

namespace ks {
namespace {

class RenderCommand : public CliCommand {
public:
    CliUsage usage() override {
        return {
            "render", "Draw a clip, animation or character to a picture or an animated file",
            describeFormats(true) + "\n\n" +
                CoreText::tr("Times are such as 250ms, 1.5s or 12f; a bare number is seconds.\n\n"
                             "Examples:") +
                "\n  kinesprite-cli render quickfire.kinesprite hit -o hit.gif --scale 2"
                "\n  kinesprite-cli render quickfire.kinesprite hit -o hit.png --from 1.2s"
                "\n  kinesprite-cli render game.kspack hero -o hero.gif --wear cape --facing 90 "
                "--fire 0.5:attack",
            m_actor.after(
                {{"FILE", "", "A project or a pack", &m_file, true},
                 {"NAME", "", "A clip, an animation or a character", &m_name, true},
                 {"-o,--output", "OUT", "The file to write", &m_output, true},
                 {"--format", "F", "Default: by OUT's extension", &m_format},
                 {"--scale", "N", "From 0.01 to 64; pixels stay crisp", &m_scale},
                 {"--fps", "N", "Default: a clip's own steps, or the project's frame rate", &m_fps},
                 {"--from", "TIME", "Where to start; for a PNG picture, its moment", &m_from},
                 {"--to", "TIME", "Default: the end, or after one whole loop", &m_to},
                 {"--steps", "A-B", "Only these steps of a clip, counted from 0", &m_steps},
                 {"--background", "COLOUR", "Such as '#203040' or white; default: transparent",
                  &m_background}})};
    }

    int run() override {
        const ExportFormat* format = chooseFormat(m_format, m_output, true);
        if (!format) {
            throw UsageError(m_output, CoreText::tr("its extension names no format.") + '\n' +
                                           describeFormats(true));
        }
        RenderSettings settings = appearance();
        const std::uint32_t seed = m_actor.seed();
        ExportSource source = open(settings);
        source.seed = seed;
        setRange(settings, source);
        writeAndReport(
            source,
            {{.format = format->id, .path = m_output, .render = settings, .wear = m_actor.wear()}});
        return 0;
    }

private:
    /// Sets the subject too. A pack is played as it is.
    ExportSource open(RenderSettings& settings) const {
        if (isPackFile(m_file)) {
            const LoadedPack pack = loadPack(readFile(m_file), m_file);
            requirePlayable(pack, m_file, m_name);
            StageScript script = m_actor.script(pack, m_file, m_name);
            return {
                .project = {.frameRate = Performance{pack}.frameRate()},
                .path = absolutePath(m_file),
                .performance =
                    Performance{.pack = pack, .name = m_name, .outfit = std::move(script.outfit)},
                .calls = std::move(script.calls)};
        }
        const OpenedFile file = openInput(m_file);
        requireArt(file);
        settings.subject = requirePlayable(file, m_name);
        ExportSource source{file.project, file.art, file.path};
        if (m_actor.namesAnything()) {
            source.calls = m_actor.script(m_actor.compile(file), m_file, m_name).calls;
        }
        return source;
    }

    RenderSettings appearance() const {
        const RenderSettings settings{.scale = m_scale.value_or(1),
                                      .frameRate = m_fps,
                                      .background = backgroundColour().rgba(),
                                      .facing = m_actor.facing()};
        if (const QString problem = renderSettingsProblem(settings); !problem.isEmpty()) {
            throw UsageError(problem);
        }
        return settings;
    }

    QColor backgroundColour() const {
        const QColor colour = QColor::fromString(m_background.value_or("transparent"));
        if (!colour.isValid()) {
            throw UsageError(CoreText::tr("\"%1\" is not a colour.").arg(*m_background));
        }
        return colour;
    }

    void setRange(RenderSettings& settings, const ExportSource& source) const {
        const auto parse = [&](const QString& text) {
            const auto time = parseTime(text, source.project.frameRate, TimeUnit::Seconds);
            if (!time) {
                throw UsageError(CoreText::tr("\"%1\" is not a time.").arg(text));
            }
            return *time;
        };
        settings.from = m_from ? parse(*m_from) : 0;
        if (m_to) {
            settings.to = parse(*m_to);
        }
        if (m_to && settings.to <= settings.from) {
            throw UsageError(CoreText::tr("--to must be later than --from."));
        }
        if (m_steps) {
            setStepRange(settings, source.performance ? *source.performance
                                                      : performanceOf(source.project, source.art,
                                                                      settings.subject));
        }
    }

    void setStepRange(RenderSettings& settings, const Performance& performance) const {
        const runtime::Flipbook* clip = performance.clip();
        if (!clip || m_from || m_to) {
            throw UsageError(CoreText::tr("--steps needs a clip, and no --from or --to."));
        }
        const auto match = QRegularExpression(R"(^(\d{1,7})(?:-(\d{1,7}))?$)").match(*m_steps);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        const std::int64_t count = std::ssize(clip->cycle);
        if (!match.hasMatch() || first > last || last >= count) {
            throw UsageError(CoreText::tr("--steps must be a range within 0-%1.").arg(count - 1));
        }
        settings.from = clip->cycle[first].start;
        settings.to = last + 1 < count ? clip->cycle[last + 1].start : clip->cycleDuration;
    }

    QString m_file;
    QString m_name;
    QString m_output;
    std::optional<QString> m_format;
    std::optional<QString> m_from;
    std::optional<QString> m_to;
    std::optional<QString> m_steps;
    std::optional<QString> m_background;

    std::optional<double> m_scale;
    std::optional<double> m_fps;
    ActorOptions m_actor;
};

} // namespace

std::unique_ptr<CliCommand> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace ks
