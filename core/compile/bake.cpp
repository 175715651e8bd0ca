#include "compile/bake.h"

#include "compile/footage/shoot.h"
#include "compile/preview.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "render/raster.h"
#include "render/rects.h"
#include "runtime/limits.h"

#include <utility>

namespace ks {
namespace {

/// Gives the frame the lead sprite's sockets and hitboxes, as they lie on the picture.
void copyLeadMarks(const Stage& stage, const QStringList& sockets, Frame& frame) {
    for (const QString& name : sockets) {
        ks_socket socket{};
        if (ks_actor_get_socket(stage.world(), stage.lead(), qUtf8Printable(name), &socket) ==
            KS_OK) {
            frame.sockets.push_back({name, QPointF(socket.x, socket.y) - frame.offset, socket.angle,
                                     socket.behind != 0});
        }
    }
    std::size_t count = 0;
    ks_actor_get_hitboxes(stage.world(), stage.lead(), nullptr, 0, &count);
    std::vector<ks_hitbox> hitboxes(count);
    ks_actor_get_hitboxes(stage.world(), stage.lead(), hitboxes.data(), hitboxes.size(), &count);
    for (const ks_hitbox& hitbox : hitboxes) {
        frame.hitboxes.push_back(
            {hitbox.name, rectOf(hitbox.bounds).toRect().translated(-frame.offset)});
    }
}

/// A clip sends `looped` and `finished` by itself.
QStringList bakedEvents(const std::vector<StageEvent>& events) {
    QStringList names;
    for (const StageEvent& event : events) {
        if (event.type != KS_EVENT_LOOPED && event.type != KS_EVENT_FINISHED) {
            names.append(event.name);
        }
    }
    return names;
}

/// Each different picture becomes a sheet, with a frame for each place at which it shows.
class Bakery {
public:
    Bakery(Project& project, ArtLibrary& art, std::vector<Id> outfit)
        : m_preview(compilePreview(project, art)), m_timeline(project),
          m_sockets(socketNames(project)), m_outfit(std::move(outfit)), m_project(project),
          m_art(art) {}

    /// False if the animation shows nothing.
    bool bake(const Animation& animation, ProgressShare progress) {
        const Shoot shoot =
            planShoot(performanceOf(m_timeline, m_preview.pack, animation.id, m_outfit), {});
        Clip clip{.id = animation.id,
                  .name = animation.name,
                  .passes = shoot.loops ? 0 : 1,
                  .facings = facingsOf(animation)};
        const std::size_t sheetsBefore = m_project.sheets.size();
        m_sheetsByPixels.clear();
        m_showedSomething = false;
        std::vector<Stage> stages = stagesFor(shoot, clip);
        for (std::size_t index = 0; index + 1 < shoot.times.size(); ++index) {
            const Ticks end = shoot.times[index + 1];
            Step step{.duration = end - shoot.times[index]};
            step.events = bakedEvents(stages[0].advanceTo(shoot.times[index]));
            step.frame = frameOnStage(stages[0], clip, 0);
            for (std::size_t facing = 1; facing < stages.size(); ++facing) {
                stages[facing].advanceTo(shoot.times[index]);
                step.otherFrames.push_back(frameOnStage(stages[facing], clip, facing));
            }
            const bool endsHere = index + 2 == shoot.times.size() && !shoot.loops;
            step.events += bakedEvents(
                stages[0].advanceTo(endsHere ? std::max(end, shoot.eventsEnd) : end - 1));
            if (!clip.steps.empty() && clip.steps.back().frame == step.frame &&
                clip.steps.back().otherFrames == step.otherFrames && step.events.isEmpty()) {
                clip.steps.back().duration += step.duration;
            } else {
                clip.steps.push_back(std::move(step));
            }
            progress.report(double(index) / double(shoot.times.size()));
        }
        if (m_showedSomething) {
            m_project.clips.emplace_back(std::move(clip));
        } else {
            m_project.sheets.erase(m_project.sheets.begin() + std::ptrdiff_t(sheetsBefore),
                                   m_project.sheets.end());
        }
        return m_showedSomething;
    }

private:
    std::vector<double> facingsOf(const Animation& animation) const {
        if (!m_hasFacings) {
            return {};
        }
        const Project& whole = m_timeline.project();
        return allFacings(
            partOf({.clips = whole.clips, .animations = whole.animations, .cues = whole.cues},
                   {animation.id}));
    }

    /// One for each facing, just before the first picture.
    std::vector<Stage> stagesFor(const Shoot& shoot, const Clip& clip) const {
        std::vector<Stage> stages;
        StageScript script = shoot.script;
        for (const double facing : clip.facings.empty() ? std::vector{0.0} : clip.facings) {
            script.facing = facing;
            Stage& stage = stages.emplace_back(m_preview.pack, script);
            if (shoot.times[0] > 0) {
                stage.advanceTo(shoot.times[0] - 1);
            }
        }
        return stages;
    }

    Id frameOnStage(Stage& stage, const Clip& clip, std::size_t facing) {
        const ks_view list = stage.draw();
        QRect view = pixelBounds(list, 1);
        m_showedSomething = m_showedSomething || !view.isEmpty();
        view = view.isEmpty() ? QRect(0, 0, 1, 1) : view;
        requireDrawable(view.size(), clip.name);
        Frame frame{.rect = QRect({}, view.size()), .offset = view.topLeft()};
        Sheet& sheet = sheetShowing(drawnOnDemand(list, view), clip.name);
        copyLeadMarks(stage, m_sockets, frame);
        for (const Frame& known : sheet.frames) {
            if (known.offset == frame.offset && known.sockets == frame.sockets &&
                known.hitboxes == frame.hitboxes) {
                return known.id;
            }
        }
        if (++m_frames > limits::kFrames || m_pixels > limits::kAllPixels) {
            throw Error(CoreText::tr("Baking \"%1\" gives too many or too large frames. Lower the "
                                     "project's frame rate, or shorten the animation.")
                            .arg(clip.name));
        }
        frame.id = m_project.takeId();
        const QString way =
            clip.facings.size() > 1 ? '_' + facingSuffix(clip.facings[facing]) : QString();
        frame.name = clip.name + way + '_' + QString::number(clip.steps.size());
        return sheet.frames.emplace_back(std::move(frame)).id;
    }

    /// It keeps the quads and not their pixels, so that a long bake takes little memory.
    LeanPicture drawnOnDemand(const ks_view& list, const QRect& view) const {
        return {view.size(), [drawing = KeptView(list), pages = m_pages, view] {
                    return renderQuads(drawing.list(), *pages, view);
                }};
    }

    Sheet& sheetShowing(const LeanPicture& picture, const QString& name) {
        const QImage pixels = picture.whole();
        const std::size_t hash = qHashBits(pixels.constBits(), std::size_t(pixels.sizeInBytes()));
        for (auto [at, end] = m_sheetsByPixels.equal_range(hash); at != end; ++at) {
            if (m_art[m_project.sheets[at->second]->id].image.whole() == pixels) {
                return m_project.sheets[at->second].edit();
            }
        }
        const Id id = m_project.takeId();
        m_pixels += qint64{picture.width()} * picture.height();
        m_art.insert(id, {.source = picture, .image = picture});
        m_sheetsByPixels.emplace(hash, m_project.sheets.size());
        return m_project.sheets.emplace_back(Sheet{.id = id, .name = name}).edit();
    }

    const Preview m_preview;
    const std::shared_ptr<const std::vector<QImage>> m_pages =
        std::make_shared<std::vector<QImage>>(m_preview.pack.pages);
    const Timeline m_timeline;
    const QStringList m_sockets;
    const std::vector<Id> m_outfit;
    const bool m_hasFacings = !allFacings(m_timeline.project()).empty();
    Project& m_project;
    ArtLibrary& m_art;
    std::unordered_multimap<std::size_t, std::size_t> m_sheetsByPixels;
    bool m_showedSomething = false;
    int m_frames = 0;
    qint64 m_pixels = 0;
};

/// An animation that stays may use one that is now a clip.
void playClipsInPlaceOfUses(Project& project) {
    for (auto& animation : project.animations) {
        forEachNode(animation.edit().root, [&](Node& node) {
            if (std::holds_alternative<UseNode>(node.data) && findClip(project, linkOf(node))) {
                node.data = ClipNode{linkOf(node)};
            }
        });
    }
}

} // namespace

QStringList bakeAnimations(Project& project, ArtLibrary& art, ProgressShare progress,
                           const std::vector<Id>& only, const std::vector<Id>& outfit) {
    Bakery bakery(project, art, outfit);
    std::vector<Shared<Animation>> animations;
    for (const auto& animation : std::exchange(project.animations, {})) {
        const bool bakes = only.empty() || std::ranges::count(only, animation->id) > 0;
        (bakes ? animations : project.animations).push_back(animation);
    }
    const auto count = double(animations.size());
    QStringList blank;
    for (std::size_t index = 0; index < animations.size(); ++index) {
        const auto done = double(index);
        if (!bakery.bake(*animations[index], progress.part(done / count, (done + 1) / count))) {
            blank.append(animations[index]->name);
            // The animations and characters that stay may need this motion.
            if (!only.empty() || !project.characters.empty()) {
                project.animations.push_back(animations[index]);
            }
        }
    }
    playClipsInPlaceOfUses(project);
    return blank;
}

} // namespace ks
