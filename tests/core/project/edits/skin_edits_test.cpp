#include "project/art/ramps.h"
#include "project/edits/skin_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/error.h"
#include "tests/support/common/doll_art.h"
#include "tests/support/common/projects.h"

#include <QColor>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

TEST(SkinEdits, ExportTargetsAndSlotsFollowTheirSkins) {
    Project project;
    addFlipbook(project, "walk", 2);
    const Id hat = addSkinOfSheets(project, {project.sheets[0]->id}, "hat");
    project.exportTargets.push_back({.wear = {"hat"}});
    renameSkin(project, hat, " cap ");
    EXPECT_EQ(project.exportTargets[0].wear, QStringList{"cap"});
    moveSkinToSlot(project, hat, "head");
    moveSlot(project, "head", 0);
    renameSlot(project, "head", "top");
    EXPECT_EQ(slotsOf(project), (QStringList{"top", "body"}));
    EXPECT_THROW(renameSlot(project, "top", "body"), Error);
    EXPECT_THROW(renameSlot(project, "body", "trunk"), Error);
    deleteSkin(project, hat);
    EXPECT_EQ(project.slotOrder, QStringList());
    EXPECT_EQ(project.exportTargets[0].wear, QStringList());
}

TEST(Ramps, HoldTheShadesThatTouch) {
    constexpr Shades kOtherReds{0xff701818, 0xffb03828, 0xffe07050};
    const std::vector<Ramp> ramps = rampsOf({heroStrip(3, kRedShades), heroStrip(2, kOtherReds)});
    ASSERT_EQ(ramps.size(), 3U);
    EXPECT_EQ(ramps[0], (Ramp{{kRedShades.begin(), kRedShades.end()}, kRedShades[1]}));
    EXPECT_EQ(ramps[1], (Ramp{{kOtherReds.begin(), kOtherReds.end()}, kOtherReds[1]}));
    EXPECT_EQ(ramps[2], (Ramp{{kCapColor}, kCapColor}));
}

TEST(Ramps, AShiftKeepsTheShadingAndCanBeTakenBack) {
    for (const Shades& shades : {kRedShades, Shades{0xff909090, 0xffffffff, 0xffd0d0d0}}) {
        const Ramp ramp = rampsOf({heroStrip(1, shades)}).at(shades == kRedShades ? 0 : 1);
        ASSERT_EQ(ramp.colors.size(), 3U);
        ColorSwaps swaps;
        shiftRamp(swaps, ramp, 0xff40a040);
        EXPECT_EQ(swaps.at(ramp.main), 0xff40a040);
        EXPECT_TRUE(std::ranges::is_sorted(
            ramp.colors, {}, [&](QRgb color) { return QColor(swaps.at(color)).lightness(); }));
        EXPECT_NEAR(QColor(swaps.at(ramp.colors[0])).hue(), 120, 15);
        shiftRamp(swaps, ramp, ramp.main);
        EXPECT_TRUE(swaps.empty());
    }
}

} // namespace
} // namespace ks::test
