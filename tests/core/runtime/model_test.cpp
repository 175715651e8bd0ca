// Plays random projects with random calls. Each test runs a twin of the world that is treated in
// another way and must come out the same, or holds the world against a simple model of it.
#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_cast.h"
#include "tests/support/meddler/meddler.h"
#include "tests/support/meddler/record.h"

#include <set>

namespace ks::test {
namespace {

constexpr ks_world_settings kWithLifeEvents{sizeof(ks_world_settings), 100'000, 1'000'000, 0, 1};

/// KINESPRITE_SEEDS asks for a longer run.
std::uint32_t seedCount() {
    return static_cast<std::uint32_t>(
        std::max(qEnvironmentVariableIntValue("KINESPRITE_SEEDS"), 80));
}

/// Two in five have facings, skins and characters.
Project projectFor(std::uint32_t seed) {
    return seed % 5 < 3 ? randomProject(seed) : randomCast(seed);
}

/// What a test does to its world on top of the meddler's calls.
struct Treatment {
    using Action = std::function<void(kinesprite::World&)>;

    Action afterCall = [](kinesprite::World&) {};
    Action afterFrame = [](kinesprite::World&) {};
    /// How much of what is left of a frame to advance at once.
    std::function<Ticks(Ticks)> cut = [](Ticks left) { return left; };
    Action afterAdvance = [](kinesprite::World&) {};
};

Record playRandomGame(const kinesprite::Pack& pack, std::uint32_t seed,
                      const Treatment& treatment) {
    kinesprite::World world(pack, kWithLifeEvents);
    Meddler game(pack, seed, Meddler::Calls::All);
    Record record;
    for (int frame = 0; frame < 60; ++frame) {
        if (frame % 4 == 0) {
            game.spawn(world);
            treatment.afterCall(world);
        }
        for (int call = 0; call < 3; ++call) {
            record.facts += std::to_string(game.meddle(world));
            treatment.afterCall(world);
        }
        Ticks left = game.anyStep();
        do {
            const Ticks step = treatment.cut(left);
            left -= step;
            EXPECT_EQ(world.advance(step), KS_OK);
            record.addEvents(world);
            treatment.afterAdvance(world);
        } while (left > 0);
        treatment.afterFrame(world);
        if (frame % 6 == 5) {
            record.addStates(world);
            record.addCorners(world.draw().quads);
        }
    }
    return record;
}

class RandomGames : public testing::Test {
protected:
    template <class Check>
    void forEachSeed(Check check) {
        for (seed = 0; seed < seedCount() && !HasFailure(); ++seed) {
            SCOPED_TRACE(seed);
            project = projectFor(seed);
            pack = packOf(project);
            check();
        }
    }

    void expectSameAsUntreated(const Treatment& treatment) const {
        const Record expected = playRandomGame(pack, seed, {});
        const Record got = playRandomGame(pack, seed, treatment);
        ASSERT_EQ(got.facts, expected.facts);
        ASSERT_EQ(got.measures, expected.measures);
        ASSERT_EQ(got.shades, expected.shades);
    }

    std::uint32_t seed = 0;
    Project project;
    kinesprite::Pack pack;
};

TEST_F(RandomGames, ReadingChangesNothing) {
    forEachSeed([this] {
        expectSameAsUntreated({.afterCall = [](kinesprite::World& world) {
            const std::vector<std::uint8_t> before = world.save();
            Record seen;
            seen.addStates(world);
            seen.addQuads(world.draw().quads);
            seen.addView(world, KS_PASS_WORLD, {-50, -50, 50, 50});
            ASSERT_EQ(world.save(), before);
        }});
    });
}

TEST_F(RandomGames, OneWorkspaceDrawsAnyWorldAsItWouldItself) {
    const kinesprite::Pack otherPack = packOf(randomProject(1));
    kinesprite::World workspace(otherPack);
    const auto areSame = [](auto first, auto second) {
        return std::ranges::equal(std::as_bytes(first), std::as_bytes(second));
    };
    forEachSeed([&] {
        expectSameAsUntreated({.afterFrame = [&](kinesprite::World& world) {
            const kinesprite::View own = world.drawView();
            const kinesprite::View lent = world.drawView(KS_PASS_WORLD, std::nullopt, &workspace);
            ASSERT_TRUE(own.quads.empty() || own.quads.data() != lent.quads.data());
            ASSERT_TRUE(areSame(own.quads, lent.quads) && areSame(own.sources, lent.sources) &&
                        areSame(own.batches, lent.batches));
        }});
    });
}

TEST_F(RandomGames, AnyWayOfCuttingTimeGivesTheSame) {
    forEachSeed([this] {
        Random cuts(seed);
        expectSameAsUntreated({.cut = [&](Ticks left) {
            return std::min<Ticks>(left, cuts.oneIn(3) ? cuts.between(0, 1) : cuts.time() / 16);
        }});
    });
}

TEST_F(RandomGames, ARestoredWorldGoesOnTheSame) {
    forEachSeed([this] {
        const auto moveHouse = [this](kinesprite::World& world) {
            const std::vector<std::uint8_t> saved = world.save();
            world = kinesprite::World(pack, kWithLifeEvents);
            ASSERT_EQ(world.restore(saved), KS_OK);
            ASSERT_EQ(world.save(), saved);
        };
        expectSameAsUntreated({.afterCall = moveHouse, .afterFrame = moveHouse});
    });
}

TEST_F(RandomGames, ARolledBackWorldGoesOnTheSame) {
    forEachSeed([this] {
        kinesprite::World spare(pack);
        Meddler detour(pack, ~seed, Meddler::Calls::All);
        expectSameAsUntreated({.afterCall = [&](kinesprite::World& world) {
            ASSERT_EQ(spare.copyFrom(world), KS_OK);
            detour.spawn(world);
            detour.meddle(world);
            world.advance(detour.anyStep());
            world.draw();
            ASSERT_EQ(world.copyFrom(spare), KS_OK);
        }});
    });
}

TEST_F(RandomGames, ReloadingAnUnrelatedEditChangesNothing) {
    forEachSeed([this] {
        // Every clip, step, animation and node gets another number.
        addTree(project, "unrelated", node(AttachNode{addFlipbook(project, "new", 3)}));
        std::ranges::reverse(project.clips);
        std::ranges::reverse(project.animations);
        std::ranges::reverse(project.skins);
        std::ranges::reverse(project.characters);
        const kinesprite::Pack edited = packOf(project);
        expectSameAsUntreated({.afterFrame = [&](kinesprite::World& world) {
            ASSERT_EQ(world.setPack(world.pack().get() == pack.get() ? edited : pack), KS_OK);
        }});
    });
}

/// The actors and plays that there must be, going by the events alone.
struct LifeModel {
    void hear(const ks_event& event, const ks_event_source& source) {
        if (event.type == KS_EVENT_SPAWNED) {
            ASSERT_TRUE(actors.insert(event.actor).second);
        }
        // The artist's own events may come from a piece, which is no actor of the game's.
        ASSERT_TRUE(actors.contains(event.actor) || event.type <= KS_EVENT_NODE) << event.name;
        if (event.type == KS_EVENT_REMOVED) {
            actors.erase(event.actor);
        } else if (event.type == KS_EVENT_FINISHED || event.type == KS_EVENT_INTERRUPTED) {
            ASSERT_TRUE(source.play != 0 && endedPlays.insert(source.play).second) << event.name;
        }
    }

    void compareWith(kinesprite::World& world) {
        for (std::size_t index = 0; index < world.events().size(); ++index) {
            hear(world.events()[index], world.eventSources()[index]);
        }
        const std::span<const ks_actor> listed = world.actors();
        ASSERT_EQ(std::set(listed.begin(), listed.end()), actors);
        std::set<ks_play> running;
        for (const ks_actor actor : listed) {
            const ks_actor_state state = world.actor(actor).state().value();
            running.insert(std::begin(state.play), std::end(state.play));
        }
        running.erase(0);
        seenPlays.insert(running.begin(), running.end());
        for (const ks_play play : seenPlays) {
            ASSERT_NE(running.contains(play), endedPlays.contains(play)) << play;
        }
    }

    std::set<ks_actor> actors;
    std::set<ks_play> seenPlays, endedPlays;
};

TEST_F(RandomGames, EventsTellOfEveryActorAndEndEveryPlayOnceThroughAnyReload) {
    std::size_t endedPlays = 0;
    forEachSeed([&] {
        // Another random project has the same names, with nothing else in common.
        const kinesprite::Pack other = packOf(projectFor(seed + 1));
        Random reloads(seed);
        LifeModel model;
        playRandomGame(
            pack, seed,
            {.afterCall =
                 [&](kinesprite::World& world) {
                     if (reloads.oneIn(25)) {
                         ASSERT_EQ(world.setPack(reloads.oneIn(2) ? other : pack), KS_OK);
                     }
                 },
             .afterAdvance = [&](kinesprite::World& world) { model.compareWith(world); }});
        endedPlays += model.endedPlays.size();
    });
    EXPECT_GT(endedPlays, 10 * seedCount());
}

bool reachesInto(const ks_quad& quad, const ks_rect& bounds) {
    const auto [left, right] = std::ranges::minmax(quad.corners, {}, &ks_vertex::x);
    const auto [top, bottom] = std::ranges::minmax(quad.corners, {}, &ks_vertex::y);
    return left.x < bounds.right && right.x > bounds.left && top.y < bounds.bottom &&
           bottom.y > bounds.top;
}

TEST_F(RandomGames, AViewShowsJustTheQuadsThatReachIntoIt) {
    std::size_t shown = 0;
    forEachSeed([&] {
        const auto lookAtEachQuad = [&](kinesprite::World& world) {
            const std::span<const ks_quad> list = world.draw().quads;
            const std::vector<ks_quad> all(list.begin(), list.end());
            for (const ks_quad& target : all) {
                const ks_vertex corner = target.corners[shown % 4];
                const ks_rect bounds{corner.x - 1, corner.y - 1, corner.x + 1, corner.y + 1};
                std::vector<ks_quad> inside;
                std::ranges::copy_if(all, std::back_inserter(inside), [&](const ks_quad& quad) {
                    return reachesInto(quad, bounds);
                });
                Record expected, got;
                expected.addQuads(inside);
                got.addQuads(world.drawView(~0U, bounds).quads);
                ASSERT_EQ(got.measures, expected.measures);
                shown += inside.size();
            }
        };
        playRandomGame(pack, seed, {.afterCall = lookAtEachQuad, .afterFrame = lookAtEachQuad});
    });
    EXPECT_GT(shown, 10'000U);
}

/// The actor and all that hangs on it.
void describeFamily(kinesprite::Actor actor, std::vector<std::string>& lines) {
    const ks_actor_state state = actor.state().value();
    lines.push_back(QString("%1 after %2 at %3,%4 frame %5 visible %6")
                        .arg(state.playing[0])
                        .arg(state.time[0])
                        .arg(qRound(state.x * 7))
                        .arg(qRound(state.y * 7))
                        .arg(state.frame)
                        .arg(state.visible)
                        .toStdString());
    for (const kinesprite::Actor child : actor.children()) {
        if (child.state()->attached != 0) {
            describeFamily(child, lines);
        }
    }
}

/// Without the markers that remove parents: what has been removed is not running any more.
void editAtRandom(Node& tree, Random& random, const Project& project, int rarity) {
    const bool changes = random.oneIn(rarity);
    if (auto* attach = std::get_if<AttachNode>(&tree.data)) {
        attach->removeParent.reset();
        if (changes) {
            attach->offset = random.point(20);
            attach->release = random.oneIn(2)
                                  ? std::optional(Marker{Marker::Unit::Time, random.time()})
                                  : std::nullopt;
            attach->plays = random.oneIn(2) ? random.pick(project.clips)->id : attach->plays;
            attach->orphan = random.upTo(OrphanRule::Release);
        }
    } else if (const auto* emitter = std::get_if<EmitNode>(&tree.data)) {
        // These edits could make its pieces pile up.
        tree.data = ShakeNode{.duration = emitter->duration};
    } else if (auto* timed = std::get_if<TimedNode>(&tree.data); timed != nullptr && changes) {
        timed->duration = random.time();
    } else if (auto* delayed = std::get_if<DelayedNode>(&tree.data);
               delayed != nullptr && changes) {
        delayed->wait = random.time();
    } else if (changes && whatItHolds(tree.data) == Holds::ManyChildren) {
        std::ranges::reverse(tree.children);
        tree.children.push_back(node(AttachNode{random.pick(project.clips)->id}));
    }
    tree.muted = changes && random.oneIn(8) ? !tree.muted : tree.muted;
    for (Node& child : tree.children) {
        editAtRandom(child, random, project, rarity);
    }
}

TEST_F(RandomGames, AfterAnEditWhatRunsGoesOnAsIfItHadStartedOnTheNewPack) {
    std::size_t children = 0;
    forEachSeed([&] {
        Random random(seed);
        project.cues.clear();
        const auto edited = [&](int rarity) {
            for (auto& animation : project.animations) {
                editAtRandom(animation.edit().root, random, project, rarity);
            }
            return packOf(project);
        };
        const kinesprite::Pack before = edited(4);
        const kinesprite::Pack after = edited(2);
        for (int round = 0; round < 20; ++round) {
            std::array worlds{kinesprite::World(before), kinesprite::World(after)};
            const std::string name = random.pick(project.animations)->name.toStdString();
            const std::array leads{worlds[0].spawn(name.c_str()), worlds[1].spawn(name.c_str())};
            const auto advanceBoth = [&](Ticks step) {
                worlds[0].advance(step);
                worlds[1].advance(step);
                return leads[0].state()->playing[0] != nullptr &&
                       leads[1].state()->playing[0] != nullptr;
            };
            const bool bothRun = advanceBoth(random.time() * random.between(1, 3));
            ASSERT_EQ(worlds[0].setPack(after), KS_OK);
            for (Ticks step = 0; bothRun && step < ms(500) && advanceBoth(step); step += ms(70)) {
                std::vector<std::string> got, expected;
                describeFamily(leads[0], got);
                describeFamily(leads[1], expected);
                ASSERT_EQ(got, expected) << name << " at " << worlds[0].time();
                children += got.size() - 1;
            }
        }
    });
    EXPECT_GT(children, 1000U);
}

} // namespace
} // namespace ks::test
