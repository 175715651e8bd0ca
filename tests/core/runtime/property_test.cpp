#include "compile/pack_reader.h"
#include "compile/preview.h"
#include "project/queries/part.h"
#include "project/time/timeline.h"
#include "render/stage.h"
#include "runtime/inspection.h"
#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_cast.h"

#include <QTransform>

#include <bit>
#include <map>
#include <sstream>

namespace ks::test {
namespace {

constexpr std::uint32_t kProjects = 150;

/// Everything that a game can see of the actors, to the last bit.
std::string posesOf(ks_world* world) {
    std::ostringstream text;
    text << std::hexfloat;
    const ks_draw_list list = ks_world_draw(world);
    for (const ks_quad& quad : std::span(list.quads, list.quad_count)) {
        for (const ks_vertex& at : quad.corners) {
            text << at.x << ' ' << at.y << ' ' << at.u << ' ' << at.v << ' '
                 << std::bit_cast<std::uint32_t>(at.color) << '\n';
        }
    }
    ks_view view{};
    ks_world_draw_view(world, nullptr, &view);
    for (const ks_quad_source& source : std::span(view.sources, view.quad_count)) {
        text << std::bit_cast<std::uint32_t>(source.flash) << ' ';
    }
    for (const ks_view_batch& batch : std::span(view.batches, view.batch_count)) {
        text << batch.blend << ' ' << batch.quad_count << '\n';
    }
    std::size_t count = 0;
    const ks_actor* actors = ks_world_actors(world, &count);
    for (const ks_actor actor : std::span(actors, count)) {
        ks_actor_state state{};
        ks_actor_get_state(world, actor, &state, sizeof state);
        text << state.x << ' ' << state.y << ' ' << state.velocity_x << ' ' << state.frame << ' '
             << state.attached << ' ' << state.time[0] << '\n';
    }
    return text.str();
}

std::vector<std::pair<float, float>> cornersOf(Stage& stage) {
    std::vector<std::pair<float, float>> corners;
    const ks_draw_list list = ks_world_draw(stage.world());
    for (const ks_quad& quad : std::span(list.quads, list.quad_count)) {
        corners.emplace_back(quad.corners[0].x, quad.corners[0].y);
    }
    return corners;
}

struct Outcome {
    std::vector<std::string> poses;
    std::vector<std::string> events;
};

/// Plays every animation of the project with a game's meddling, which the seed fixes, and with
/// steps of the lengths that `nextStep` gives.
template <class NextStep>
Outcome playWithSteps(const Project& project, const kinesprite::Pack& pack, std::uint32_t seed,
                      const NextStep& nextStep) {
    Random game(seed);
    kinesprite::World world(pack);
    std::vector<kinesprite::Actor> leads;
    leads.reserve(project.animations.size());
    for (const auto& animation : project.animations) {
        leads.push_back(world.spawn(qPrintable(animation->name)));
    }
    Outcome outcome;
    for (int round = 0; round < 4; ++round) {
        const kinesprite::Actor lead = game.pick(leads);
        lead.setVelocity(static_cast<float>(game.real(-50, 50)), 10);
        lead.setSpeed(game.pick(std::array{1.F, 1.F, 0.3F, 1.7F}));
        lead.setFlip(game.oneIn(2));
        const QString name = game.pick(project.animations)->name;
        lead.queue(qPrintable(name), game.between(0, 2));
        for (Ticks left = 2 * game.time(); left > 0;) {
            const Ticks step = std::min(left, nextStep());
            left -= step;
            EXPECT_EQ(world.advance(step), KS_OK);
            for (const ks_event& event : world.events()) {
                outcome.events.push_back(event.name + (' ' + std::to_string(event.time)) + ' ' +
                                         std::to_string(event.actor));
            }
        }
        outcome.poses.push_back(posesOf(world.get()));
    }
    return outcome;
}

TEST(RandomTrees, AnyWayOfCuttingTimeGivesTheSamePosesAndEvents) {
    std::size_t events = 0;
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const kinesprite::Pack pack = packOf(project);
        const Outcome whole = playWithSteps(project, pack, seed, [] { return kEndless; });
        events += whole.events.size();
        Random cuts(~seed);
        const std::array<std::function<Ticks()>, 3> ways{
            [] { return kTicksPerSecond / 144; }, [] { return ms(50); },
            [&] { return cuts.oneIn(3) ? cuts.between(0, 1) : cuts.time() - 1; }};
        for (const auto& way : ways) {
            const Outcome cut = playWithSteps(project, pack, seed, way);
            ASSERT_EQ(cut.events, whole.events);
            ASSERT_EQ(cut.poses, whole.poses);
        }
    }
    EXPECT_GT(events, 10 * kProjects);
}

TEST(RandomTrees, SeekingFarEqualsPlaying) {
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const kinesprite::Pack pack = packOf(project);
        const std::string name = project.animations.back()->name.toStdString();
        for (const float speed : {1.F, 0.5F, 4.F}) {
            std::array worlds{kinesprite::World(pack), kinesprite::World(pack)};
            for (kinesprite::World& world : worlds) {
                const kinesprite::Actor lead = world.spawn();
                lead.setSpeed(speed);
                lead.play(name.c_str());
            }
            for (const Ticks step : {ms(6100), ms(130), ms(2500)}) {
                ASSERT_EQ(worlds[0].advance(step), KS_OK);
                ASSERT_EQ(runtime::skipAhead(*worlds[1].get(), step), KS_OK);
                ASSERT_EQ(posesOf(worlds[1].get()), posesOf(worlds[0].get())) << speed;
            }
        }
    }
}

TEST(RandomTrees, APartOfAProjectPlaysAsTheWhole) {
    for (std::uint32_t seed = 1; seed < kProjects; seed += 2) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const Animation& animation = *project.animations[seed % project.animations.size()];
        const ArtLibrary art = paintArt(project);
        Stage whole(compilePreview(project, art).pack, animation.name);
        Stage part(compilePreview(partOf(project, {animation.id}), art).pack, animation.name);
        for (Ticks time = 0; time < ms(2000); time += ms(170)) {
            whole.seek(time);
            part.seek(time);
            ASSERT_EQ(cornersOf(part), cornersOf(whole));
        }
    }
}

TEST(RandomTrees, SeekingEqualsPlaying) {
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const LoadedPack pack = compilePreview(project, paintArt(project)).pack;
        const StageScript script{{{project.animations.back()->name.toStdString()},
                                  {project.animations.front()->name.toStdString(), 1, ms(300)}}};
        Stage played(pack, script);
        Stage sought(pack, script);
        for (Ticks time = 0; time < ms(2000); time += ms(250)) {
            played.advanceTo(time);
            sought.seek(time + ms(700));
            sought.seek(time);
            ASSERT_EQ(posesOf(sought.world()), posesOf(played.world())) << time;
        }
    }
}

StageScript randomMoves(const Project& project, std::uint32_t seed) {
    Random random(seed);
    StageScript script{{{project.characters[0]->name.toStdString()}}};
    script.outfit = {"skin0", "skin1"};
    using Kind = ScriptedCall::Kind;
    for (Ticks time = 0; time < ms(4000); time += random.oneIn(4) ? 0 : random.time()) {
        const std::array<ScriptedCall, 4> calls{
            {{time, Kind::SetInput, "a", random.real(0, 3)},
             {time, Kind::SetInput, "b", random.real(0, 3)},
             {time, Kind::Fire, random.oneIn(2) ? "hurt" : "attack"},
             {time, Kind::Face, "", random.real(0, 360)}}};
        script.calls.push_back(random.pick(calls));
    }
    return script;
}

TEST(RandomCasts, InputsAtExactTimesGiveTheSameHoweverTimeIsCutOrSought) {
    std::size_t eventCount = 0;
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomCast(seed);
        const LoadedPack pack = compilePreview(project, paintArt(project)).pack;
        const StageScript script = randomMoves(project, seed);
        std::array stages{Stage(pack, script), Stage(pack, script), Stage(pack, script)};
        std::array<QStringList, 2> events;
        const auto playTo = [&](std::size_t index, Ticks time) {
            for (const StageEvent& event : stages[index].advanceTo(time)) {
                events[index].append(event.name + QString::number(event.time));
            }
        };
        Random cuts(~seed);
        for (Ticks time = 0; time <= ms(4500); time += ms(750)) {
            playTo(0, time);
            do {
                playTo(1, std::min(time, stages[1].time() + (cuts.oneIn(3) ? cuts.between(0, 1)
                                                                           : cuts.time() / 4)));
            } while (stages[1].time() < time);
            stages[2].seek(time + ms(700));
            stages[2].seek(time);
            ASSERT_EQ(events[1], events[0]);
            ASSERT_EQ(posesOf(stages[1].world()), posesOf(stages[0].world())) << time;
            ASSERT_EQ(posesOf(stages[2].world()), posesOf(stages[0].world())) << time;
        }
        eventCount += events[0].size();
    }
    EXPECT_GT(eventCount, 5 * kProjects);
}

TEST(RandomCasts, APartAndAnOpenedPackPlayAsTheWhole) {
    for (std::uint32_t seed = 0; seed < kProjects; seed += 3) {
        SCOPED_TRACE(seed);
        const Project project = randomCast(seed);
        const StageScript script = randomMoves(project, seed);
        const LoadedPack pack = loadPack(packBytesOf(project), "random.kspack");
        const UnpackedProject opened = unpack(pack);
        Stage original(pack, script);
        Stage viewed(compilePreview(opened.project, opened.art).pack, script);
        Stage whole(compilePreview(project, paintArt(project)).pack, script);
        Stage part(
            compilePreview(partOf(project, {project.characters[0]->id}), paintArt(project)).pack,
            script);
        for (Ticks time = 0; time < ms(4000); time += ms(170)) {
            for (Stage* stage : {&original, &viewed, &whole, &part}) {
                stage->seek(time);
            }
            ASSERT_EQ(cornersOf(viewed), cornersOf(original));
            ASSERT_EQ(cornersOf(part), cornersOf(whole));
        }
    }
}

/// Works out what an actor's quad must be from its state and the project, without the batches.
class QuadChecker {
public:
    QuadChecker(const Project& project, const kinesprite::Pack& pack) : m_project(project) {
        const auto art = paintArt(project);
        for (const auto& sheet : project.sheets) {
            const QImage picture = art[sheet->id].source.whole();
            for (const Frame& frame : sheet->frames) {
                // The art is its frame less a clear rim, which the pack trims.
                m_frames.push_back(
                    {frame.offset + QPoint(1, 1), picture.copy(frame.rect.adjusted(1, 1, -1, -1))
                                                      .convertToFormat(QImage::Format_RGBA8888)});
            }
        }
        for (int index = 0; index < pack.count(KS_KIND_PAGE); ++index) {
            const kinesprite::Page page = pack.page(index).value();
            m_pages.push_back(
                QImage(page.rgba.data(), page.width, page.height, QImage::Format_RGBA8888).copy());
        }
    }

    bool fits(const ks_quad& quad, int pageIndex, const ks_actor_state& state,
              QPointF origin) const {
        const auto& [offset, art] = m_frames.at(state.frame);
        const Step& step = m_project.clips[state.clip]->steps[state.step];
        QTransform toWorld = QTransform::fromTranslate(state.x, state.y);
        toWorld.rotate(state.rotation);
        toWorld.scale(state.flip_x ? -state.scale_x : state.scale_x,
                      state.flip_y ? -state.scale_y : state.scale_y);
        toWorld.translate(step.offset.x() - origin.x(), step.offset.y() - origin.y());
        toWorld.scale(step.flipX ? -1 : 1, step.flipY ? -1 : 1);

        const QImage& page = m_pages.at(pageIndex);
        const QPoint onPage(qRound(quad.corners[0].u * page.width()),
                            qRound(quad.corners[0].v * page.height()));
        const std::array<QPoint, 4> corners{
            {{0, 0}, {art.width(), 0}, {art.width(), art.height()}, {0, art.height()}}};
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const ks_vertex& vertex = quad.corners[index];
            const QPointF place = toWorld.map(QPointF(offset + corners[index]));
            const QPoint texel = onPage + corners[index];
            if (!(std::abs(vertex.x - place.x()) < 0.01 && std::abs(vertex.y - place.y()) < 0.01 &&
                  std::abs(vertex.u * page.width() - texel.x()) < 0.001 &&
                  std::abs(vertex.v * page.height() - texel.y()) < 0.001)) {
                return false;
            }
            // The two ways multiply tints in another order, and each product is rounded.
            for (const auto channel : {&ks_color::r, &ks_color::g, &ks_color::b, &ks_color::a}) {
                if (std::abs(vertex.color.*channel - state.tint.*channel) > 1) {
                    return false;
                }
            }
        }
        return page.copy({onPage, art.size()}) == art;
    }

private:
    struct TrimmedFrame {
        QPoint offset;
        QImage art;
    };

    const Project& m_project;
    std::vector<TrimmedFrame> m_frames;
    std::vector<QImage> m_pages;
};

TEST(RandomTrees, BatchesAgreeWithActorsAndPiecesReadOneAtATime) {
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        kinesprite::World world(packOf(project));
        Random random(seed);
        std::map<ks_actor, QPointF> origins;
        for (int count = 0; count < 150; ++count) {
            const QString name = random.pick(project.animations)->name;
            const auto actor = world.spawn(qPrintable(name));
            actor.setFlip(random.oneIn(4), random.oneIn(4));
            actor.setRotation(random.oneIn(2) ? 0.F : 33.F);
            actor.setDepth(static_cast<float>(random.between(0, 2)));
            if (random.oneIn(3)) {
                actor.queue(qPrintable(random.pick(project.animations)->name),
                            random.between(0, 3));
                actor.setVelocity(9, -4);
                if (random.oneIn(2)) {
                    actor.setOrigin(3, -2);
                    origins[actor.handle()] = {3, -2};
                }
                actor.setScale(random.oneIn(2) ? -2.F : 1.F, 1.5F);
            }
            if (random.oneIn(3)) {
                actor.setTint({250, 180, 90, 220});
            }
            world.advance(ms(random.between(0, 20)));
        }
        const auto [quads, batches] = world.draw();
        std::vector<int> pages;
        for (const ks_batch& batch : batches) {
            ASSERT_EQ(batch.first_quad, pages.size());
            pages.insert(pages.end(), batch.quad_count, batch.page);
        }
        ASSERT_EQ(pages.size(), quads.size());
        const QuadChecker checker(project, world.pack());
        const kinesprite::View view = world.drawView();
        ASSERT_EQ(view.quads.size(), pages.size());
        std::vector<int> blends;
        for (const ks_view_batch& batch : view.batches) {
            blends.insert(blends.end(), batch.quad_count, batch.blend);
        }
        std::vector<bool> isExplained(pages.size());
        // Pieces lie among the actors, so each sprite takes the first free quad that it fits.
        const auto findQuad = [&](const ks_actor_state& state, QPointF origin, std::size_t from) {
            for (; from < pages.size(); ++from) {
                if (!isExplained[from] && blends[from] == state.blend &&
                    std::bit_cast<std::uint32_t>(view.sources[from].flash) ==
                        std::bit_cast<std::uint32_t>(state.flash) &&
                    checker.fits(view.quads[from], pages[from], state, origin)) {
                    isExplained[from] = true;
                    break;
                }
            }
            return from;
        };
        const auto shows = [](const ks_actor_state& state) {
            return state.visible != 0 && state.frame >= 0;
        };
        std::size_t last = 0;
        for (const ks_actor actor : world.actors()) {
            if (const ks_actor_state state = world.actor(actor).state().value(); shows(state)) {
                ASSERT_LT(last = findQuad(state, origins[actor], last), pages.size());
            }
        }
        for (const runtime::PieceState& piece : runtime::piecesOf(*world.get())) {
            ASSERT_TRUE(!shows(piece.state) || findQuad(piece.state, {}, 0) < pages.size());
        }
        ASSERT_THAT(isExplained, testing::Each(true));
    }
}

TEST(RandomTrees, TheEditorAndTheRuntimeAgreeOnDurations) {
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        const Project project = randomProject(seed);
        const Preview preview = compilePreview(project, {});
        const Timeline timeline(project);
        for (const auto& animation : project.animations) {
            ASSERT_EQ(ks_pack_duration(preview.pack.pack.get(), qPrintable(animation->name)),
                      timeline.duration(animation->id))
                << seed;
        }
    }
}

TEST(RandomTrees, APackOpenedForViewingPlaysAsItself) {
    for (std::uint32_t seed = 0; seed < kProjects; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const LoadedPack pack = loadPack(packBytesOf(project), "random.kspack");
        const UnpackedProject opened = unpack(pack);
        Stage original(pack, project.animations.back()->name);
        Stage viewed(compilePreview(opened.project, opened.art).pack,
                     project.animations.back()->name);
        for (Ticks time = 0; time < ms(2000); time += ms(170)) {
            ASSERT_EQ(viewed.advanceTo(time).size(), original.advanceTo(time).size());
            ASSERT_EQ(cornersOf(viewed), cornersOf(original));
            const auto actors = original.actors();
            const auto copies = viewed.actors();
            ASSERT_EQ(copies.size(), actors.size());
            for (std::size_t index = 0; index < actors.size(); ++index) {
                ASSERT_EQ(copies[index].state.frame, actors[index].state.frame);
                ASSERT_EQ(copies[index].frameToWorld, actors[index].frameToWorld);
            }
        }
    }
}

} // namespace
} // namespace ks::test
