#include "compile/pack_bytes.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"
#include "runtime/pack/schema.h"
#include "tests/core/runtime/game_test.h"
#include "tests/support/common/random_project.h"

namespace ks::test {
namespace {

using testing::HasSubstr;

kinesprite::Pack tryLoading(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A pack with a right checksum, whatever its tables say.
kinesprite::Pack loadForged(const runtime::Tables& tables, std::string_view extraTag = "note") {
    const auto [bytes, version] = encodeTables(tables);
    return tryLoading(
        joinSections({{runtime::kPlainTablesTag, bytes}, {extraTag, "later"}}, version));
}

runtime::Tables oneAnimation(std::vector<runtime::NodeRow> nodes) {
    runtime::Tables tables;
    tables.animations = {{"only", static_cast<std::uint32_t>(nodes.size())}};
    tables.nodes = std::move(nodes);
    return tables;
}

TEST(BadPacks, AnyCutOrChangedByteIsRefused) {
    const QByteArray whole = packBytesOf(randomProject(1));
    ASSERT_TRUE(tryLoading(whole));
    EXPECT_FALSE(tryLoading(whole + '\0'));
    for (qsizetype at = 0; at < whole.size(); ++at) {
        ASSERT_FALSE(tryLoading(whole.first(at))) << at;
        QByteArray changed = whole;
        changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
        ASSERT_FALSE(tryLoading(changed)) << at;
    }
}

TEST(BadPacks, ANewerPackSaysSoAndOptionalSectionsAreSkipped) {
    QByteArray bytes = packBytesOf(randomProject(1));
    bytes[4] = runtime::kPackVersion + 1;
    EXPECT_EQ(tryLoading(bytes).result(), KS_ERROR_NEWER_PACK);
    EXPECT_EQ(loadForged({}, "MESH").result(), KS_ERROR_NEWER_PACK);
    EXPECT_EQ(loadForged({}, "mesh").result(), KS_OK);
}

TEST(BadPacks, ARightChecksumDoesNotLetCyclesOrExcessIn) {
    for (const runtime::NodeRow& row :
         std::vector<runtime::NodeRow>{{runtime::UseRow{0}}, {runtime::AttachRow{0}}}) {
        EXPECT_THAT(loadForged(oneAnimation({row})).error(), HasSubstr("itself"));
    }
    const auto nested = [](std::size_t levels) {
        std::vector<runtime::NodeRow> rows(levels, {.childCount = 1});
        rows.back().childCount = 0;
        return loadForged(oneAnimation(rows));
    };
    EXPECT_TRUE(nested(limits::kNesting));
    EXPECT_THAT(nested(limits::kNesting + 1).error(), HasSubstr("nested"));
    EXPECT_THAT(nested(100'000).error(), HasSubstr("nested"));
    const std::vector<runtime::NodeRow> outOfRange{{runtime::AttachRow{.x = std::nan("")}},
                                                   {runtime::AttachRow{.inherit = InheritAll + 1}},
                                                   {runtime::AttachRow{.release = {-2}}},
                                                   {runtime::UseRow{1}},
                                                   {runtime::ClipNodeRow{0}},
                                                   {runtime::ClipNodeRow{.speed = 0}},
                                                   {runtime::TweenRow{TweenProperty{5}}},
                                                   {RotateNode{0}},
                                                   {StretchNode{Axis{2}}},
                                                   {TimedNode{-1}},
                                                   {DelayedNode{limits::kDuration + 1}},
                                                   {RepeatNode{-1}},
                                                   {RepeatNode{}, 2},
                                                   {BlinkNode{}, 1}};
    for (const runtime::NodeRow& row : outOfRange) {
        EXPECT_THAT(loadForged(oneAnimation({row})).error(), HasSubstr("range"))
            << &row - outOfRange.data();
    }
    EXPECT_THAT(loadForged({.pages = {{1 << 20, 1 << 20}}}).error(), HasSubstr("limit"));
}

TEST(BadPacks, ARightChecksumDoesNotLetABadCastIn) {
    using runtime::Tables;
    const auto errorAfter = [](void (*spoil)(Tables&)) {
        Tables tables{.frames = {{"a"}},
                      .regions = {{}, {}},
                      .clips = {{.name = "walk", .stepCount = 1, .facingCount = 2}},
                      .steps = {{0, 1}},
                      .facings = {{0}, {90}},
                      .otherFrames = {{0}},
                      .slotRows = {{"body"}},
                      .skins = {{"red", 0, 1}},
                      .skinFrames = {{}},
                      .characters = {{"hero", 1, 1}},
                      .states = {{"idle", 0}},
                      .bridges = {{}}};
        spoil(tables);
        return std::string(loadForged(tables).error());
    };
    EXPECT_EQ(errorAfter([](Tables&) {}), "success");
    EXPECT_THAT(errorAfter([](Tables& all) { all.otherFrames.clear(); }), HasSubstr("facings"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.otherFrames = {{1}}; }), HasSubstr("facings"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.skins[0].slot = 1; }), HasSubstr("skin"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.skinFrames = {{1}}; }), HasSubstr("skin"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.skinFrames = {{0, 9}}; }), HasSubstr("skin"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.regions[1].width = 1; }), HasSubstr("skin"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.states[0].plays = 1; }), HasSubstr("state"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.bridges[0].to = 1; }), HasSubstr("bridge"));
    EXPECT_THAT(errorAfter([](Tables& all) { all.states[0].testCount = 1; }), HasSubstr("agree"));
}

TEST(PackTables, ShortFormsOfColumnsLoseNothing) {
    for (const int rows : {1, 2, 120, 255, 256}) {
        for (const char* pattern : {"run_%1", "%1", "%1.png", "9%1"}) {
            runtime::Tables tables;
            for (int row = 0; row < rows; ++row) {
                tables.frames.push_back(
                    {QString(pattern).arg(row + 7).toStdString(), 5, 0, row - 3});
                tables.regions.emplace_back();
            }
            const kinesprite::Pack pack = loadForged(tables);
            ASSERT_TRUE(pack) << pack.error();
            for (std::size_t row = 0; row < tables.frames.size(); ++row) {
                const runtime::FrameRow& read = pack.get()->tables().frames[row];
                ASSERT_EQ(read.name, tables.frames[row].name);
                ASSERT_THAT((std::array{read.width, read.height, read.xoffset}),
                            ElementsAre(5, 0, tables.frames[row].xoffset));
            }
        }
    }
}

using BadCalls = GameTest;

TEST_F(BadCalls, NaNAndHugeNumbersAreRefusedAndChangeNothing) {
    addFlipbook(project, "run", 2);
    const auto actor = spawn("run", 1, 2);
    for (const float bad : {std::nanf(""), HUGE_VALF, -1e30F}) {
        const std::array<ks_point, 1> route{{{bad, 0}}};
        ks_attach_settings hold = KS_ATTACH_SETTINGS_INIT;
        hold.velocity_share = bad;
        EXPECT_THAT(
            (std::array{actor.setPosition(bad, 0), actor.setVelocity(0, bad),
                        actor.setOrigin(bad, 0), actor.setRotation(bad), actor.setScale(1, bad),
                        actor.setDepth(bad), actor.setSpeed(bad), actor.followPath(route, 10, 1),
                        actor.attachTo(actor, hold), world().advance(ks_seconds(bad))}),
            testing::Each(KS_ERROR_ARGUMENT));
        EXPECT_FALSE(spawn("run", bad).exists());
    }
    EXPECT_EQ(world().advance(KS_ENDLESS), KS_ERROR_ARGUMENT);
    EXPECT_EQ(actor.play("run", KS_LAYERS), KS_ERROR_ARGUMENT);
    EXPECT_EQ(actor.play(nullptr), KS_ERROR_ARGUMENT);
    EXPECT_EQ(actor.play("walk"), KS_ERROR_NOT_FOUND);
    EXPECT_THAT(world().draw().quads[0].corners[0], IsAt(1 - 7, 2 - 7));
    EXPECT_FALSE(kinesprite::World(kinesprite::Pack()));
    EXPECT_EQ(kinesprite::Actor().remove(), KS_ERROR_ARGUMENT);
}

TEST_F(BadCalls, AttachmentsThatMultiplyStopAtTheLimit) {
    settings.max_actors = 1000;
    Id plays = addFlipbook(project, "spark", 1);
    for (int generation = 0; generation < 9; ++generation) {
        const Node child = node(AttachNode{plays});
        plays = addTree(project, QStringLiteral("wave%1").arg(generation),
                        node(CompositeNode{}, {child, child, child}));
    }
    spawn("wave8");
    EXPECT_EQ(world().advance(ms(16)), KS_ERROR_LIMIT);
    EXPECT_EQ(world().actors().size(), 1000U);
    ks_result result = KS_OK;
    world().spawn(KS_SPAWN_SETTINGS_INIT, &result);
    EXPECT_EQ(result, KS_ERROR_LIMIT);
}

TEST_F(BadCalls, AFloodOfEventsStopsAtTheLimitAndTimeStillMoves) {
    settings.max_events = 1000;
    addFlipbook(project, "flicker", 1, 1);
    spawn("flicker");
    EXPECT_EQ(world().advance(ms(3'600'000)), KS_ERROR_LIMIT);
    EXPECT_EQ(world().events().size(), 1000U);
    EXPECT_EQ(world().time(), ms(3'600'000));
    EXPECT_EQ(advance(10).size(), 10U);
}

} // namespace
} // namespace ks::test
