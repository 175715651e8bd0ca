#include "tests/core/runtime/game_test.h"

namespace ks::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Reloads : public GameTest {
protected:
    /// Adds the animation, or replaces its tree.
    void define(const char* name, Node tree) {
        std::erase_if(project.animations, [&](const auto& known) { return known->name == name; });
        addTree(project, name, std::move(tree));
    }
    void reload() { ASSERT_EQ(world().setPack(packOf(project)), KS_OK); }
    static Marker at(std::int64_t time) { return {Marker::Unit::Time, ms(time)}; }
    Node withBody(Node tree) const {
        return node(CompositeNode{}, {node(ClipNode{idle}), std::move(tree)});
    }

    Id idle = addFlipbook(project, "idle", 2);
    Id puff = addFlipbook(project, "puff", 6, ms(100), 1);
};

TEST_F(Reloads, FireAMarkerThatHasMovedIntoThePast) {
    define("explode", node(AttachNode{.plays = puff, .removeParent = at(400)}));
    const auto enemy = spawn("explode");
    advance(ms(200));
    define("explode", node(AttachNode{.plays = puff, .removeParent = at(50)}));
    reload();
    EXPECT_THAT(advance(0), Contains("remove-parent@200"));
    EXPECT_FALSE(enemy.exists());
}

TEST_F(Reloads, ReleaseAChildWhereItWouldHaveLeftOrHangItUpAgain) {
    const auto releaseAt = [this](std::int64_t time) {
        define("drop", node(AttachNode{.plays = puff, .release = at(time), .velocityShare = 0}));
    };
    releaseAt(500);
    const auto plane = spawn("drop");
    plane.setVelocity(100, 0);
    advance(ms(300));
    const auto bomb = plane.children().at(0);
    releaseAt(100);
    reload();
    EXPECT_THAT(*bomb.state(), IsAt(10, 0));
    releaseAt(400);
    reload();
    EXPECT_THAT(stateAt(bomb, ms(500)), IsAt(40, 0));
}

TEST_F(Reloads, DoNotBringBackAChildThatTheGameTook) {
    define("armed", withBody(node(AttachNode{idle})));
    const std::array heroes{spawn("armed"), spawn("armed")};
    advance(ms(100));
    heroes[0].children().at(0).remove();
    heroes[1].children().at(0).attachTo(spawn("idle"));
    addFlipbook(project, "unrelated", 1);
    reload();
    EXPECT_THAT(heroes[0].children(), IsEmpty());
    EXPECT_THAT(heroes[1].children(), IsEmpty());
}

TEST_F(Reloads, ChangeWhatALastingChildPlays) {
    const Id axe = addFlipbook(project, "axe", 1);
    define("equip", node(AttachNode{.plays = idle, .waits = false}));
    const auto hero = spawn("equip");
    advance(ms(100));
    const auto weapon = hero.children().at(0);
    define("equip", node(AttachNode{.plays = axe, .offset = {3, 0}, .waits = false}));
    reload();
    EXPECT_STREQ(weapon.state().value().playing[0], "axe");
    EXPECT_THAT(*weapon.state(), IsAt(3, 0));
}

TEST_F(Reloads, TellLastingChildrenApartWhenTheirNodesAreShuffled) {
    const Id axe = addFlipbook(project, "axe", 1);
    const auto holding = [](Id plays, double x) {
        return node(AttachNode{.plays = plays, .offset = {x, 0}, .waits = false});
    };
    define("equip", node(CompositeNode{}, {holding(idle, 1), holding(axe, 2), holding(axe, 3)}));
    const auto hero = spawn("equip");
    advance(ms(100));
    const std::vector<kinesprite::Actor> held = hero.children();
    define("equip", node(CompositeNode{}, {holding(axe, 3), holding(axe, 9)}));
    reload();
    ASSERT_THAT(hero.children(), ElementsAre(held[1], held[2]));
    EXPECT_THAT(*held[1].state(), IsAt(9, 0));
    EXPECT_THAT(*held[2].state(), IsAt(3, 0));
}

TEST_F(Reloads, DoNotBringBackAShotThatTheGameRemoved) {
    const Node shot = node(AttachNode{.plays = puff, .release = Marker{}, .waits = false});
    define("gun", node(RepeatNode{}, {node(DelayedNode{ms(100)}, {shot})}));
    const auto gun = spawn("gun");
    advance(ms(350));
    std::vector<kinesprite::Actor> shots = gun.children();
    shots.at(1).remove();
    shots.erase(shots.begin() + 1);
    addFlipbook(project, "unrelated", 1);
    reload();
    EXPECT_EQ(gun.children(), shots);
}

TEST_F(Reloads, DoNotBringBackAChildThatTheGameHeldUpUntilItWasCutOff) {
    const Node drop =
        node(AttachNode{.plays = idle, .release = at(50), .orphan = OrphanRule::Remove});
    define("drop", withBody(node(TimedNode{ms(100)}, {drop})));
    const auto plane = spawn("drop");
    plane.children().at(0).setSpeed(0);
    advance(ms(200));
    addFlipbook(project, "unrelated", 1);
    reload();
    EXPECT_THAT(plane.children(), IsEmpty());
}

TEST_F(Reloads, MakeOnlyTheLivingChildrenOfAnOldStream) {
    define("gun", node(ClipNode{idle}));
    const auto gun = spawn("gun");
    world().advance(ms(3'600'000));
    define("gun", node(RepeatNode{}, {node(DelayedNode{ms(100)},
                                           {node(AttachNode{.plays = puff, .waits = false})})}));
    settings.max_events = 100;
    kinesprite::World small(packOf(project), settings);
    ASSERT_EQ(small.restore(world().save()), KS_OK);
    EXPECT_EQ(small.actor(gun.handle()).children().size(), 6U);
}

TEST_F(Reloads, LeaveASpriteWhereItsMotionHasMovedIt) {
    define("walk", node(line(100, 0, 100)));
    const auto hero = spawn(nullptr);
    hero.start("walk", {.size = sizeof(ks_play_settings), .motion = KS_MOTION_MOVES});
    advance(ms(500));
    define("walk", node(line(0, 200, 200)));
    reload();
    EXPECT_THAT(stateAt(hero, ms(750)), IsAt(50, 50));
    project.animations.clear();
    reload();
    EXPECT_THAT(*hero.state(), IsAt(50, 50));
}

TEST_F(Reloads, FindASocketAgainThatOneExportLacked) {
    frameOf(idle, 0).sockets = {{"hand", {12, 8}}};
    const auto gun = spawn("puff");
    ks_attach_settings inHand = KS_ATTACH_SETTINGS_INIT;
    inHand.socket = "hand";
    gun.attachTo(spawn("idle"), inHand);
    for (const char* name : {"fist", "hand"}) {
        frameOf(idle, 0).sockets[0].name = name;
        reload();
        EXPECT_EQ(gun.state()->visible != 0, name[0] == 'h');
    }
}

class SeveralPacks : public Reloads {
protected:
    SeveralPacks() {
        frameOf(idle, 0).sockets = {{"foot", {0, 0}}, {"hand", {12, 8}}};
        Project other;
        addFlipbook(other, "puff", 1);
        editFrame(other, findClip(other, addFlipbook(other, "boss", 1))->steps[0].frame).sockets = {
            {"hand", {18, 8}}};
        level = packOf(other);
    }

    kinesprite::Pack level;
};

TEST_F(SeveralPacks, PlayInOneWorldWithTheNewestNameFirst) {
    const auto before = spawn("puff");
    ASSERT_EQ(world().addPack(level), KS_OK);
    EXPECT_EQ(world().addPack(level), KS_ERROR_ARGUMENT);
    const auto after = spawn("puff");
    EXPECT_EQ(before.state()->pack, world().pack().get());
    EXPECT_EQ(after.state()->pack, level.get());
    EXPECT_STREQ(level.name(KS_KIND_FRAME, after.state()->frame), "puff_0");
    const std::span<const ks_view_batch> batches = world().drawView().batches;
    ASSERT_EQ(batches.size(), 2U);
    EXPECT_EQ(std::pair(batches[1].pack, batches[1].page), std::pair(level.get(), 0));
    EXPECT_EQ(world().draw().batches[1].page, 1);
}

TEST_F(SeveralPacks, ShareTheirSocketsNames) {
    world().addPack(level);
    const auto holder = spawn("idle");
    const auto gun = spawn("idle");
    ks_attach_settings inHand = KS_ATTACH_SETTINGS_INIT;
    inHand.socket = "hand";
    gun.attachTo(holder, inHand);
    EXPECT_THAT(*gun.state(), IsAt(4, 0));
    holder.play("boss");
    EXPECT_THAT(*gun.state(), IsAt(10, 0));
}

TEST_F(SeveralPacks, CarryOnByNameWhenOneIsRemoved) {
    EXPECT_EQ(world().removePack(world().pack()), KS_ERROR_ARGUMENT);
    EXPECT_EQ(world().removePack(level), KS_ERROR_NOT_FOUND);
    world().addPack(level);
    const auto smoke = spawn("puff");
    const auto boss = spawn("boss");
    advance(ms(250));
    ASSERT_EQ(world().removePack(level), KS_OK);
    level = {};
    EXPECT_EQ(smoke.state()->step, 2);
    EXPECT_EQ(boss.state()->playing[0], nullptr);
    EXPECT_EQ(world().draw().quads.size(), 1U);
}

using SavedWorlds = Reloads;

TEST_F(SavedWorlds, KeepHandlesAndTheEventsThatAreStillToCome) {
    const auto parent = spawn("idle");
    const auto child = spawn("puff");
    child.attachTo(parent);
    advance(ms(50));
    child.release();
    kinesprite::World loaded(packOf(project));
    ASSERT_EQ(loaded.restore(world().save()), KS_OK);
    EXPECT_EQ(loaded.time(), ms(50));
    loaded.advance(0);
    ASSERT_EQ(loaded.events().size(), 1U);
    EXPECT_STREQ(loaded.events()[0].value, "puff");
    EXPECT_EQ(loaded.events()[0].other, parent.handle());
}

TEST_F(SavedWorlds, AreRefusedWithAReasonAndChangeNothing) {
    spawn("idle");
    spawn("puff");
    const std::vector<std::uint8_t> good = world().save();
    settings.max_actors = 1;
    kinesprite::World other(world().pack(), settings);
    const auto survivor = other.spawn("idle", 5, 6);
    const auto expectRefusal = [&](const std::vector<std::uint8_t>& bytes, ks_result result,
                                   const char* words) {
        const char* reason = nullptr;
        EXPECT_EQ(other.restore(bytes, &reason), result);
        EXPECT_THAT(reason, HasSubstr(words));
        EXPECT_THAT(survivor.state().value(), IsAt(5, 6));
    };
    const auto changed = [&](std::size_t place) {
        std::vector<std::uint8_t> bytes = good;
        ++bytes[place];
        return bytes;
    };
    expectRefusal({}, KS_ERROR_BAD_SAVE, "not a saved");
    expectRefusal({good.begin(), good.end() - 1}, KS_ERROR_BAD_SAVE, "cut short");
    expectRefusal(changed(4), KS_ERROR_NEWER_SAVE, "newer");
    expectRefusal(changed(40), KS_ERROR_BAD_SAVE, "checksum");
    expectRefusal(good, KS_ERROR_LIMIT, "more actors");
}

} // namespace
} // namespace ks::test
