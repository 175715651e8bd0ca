#include "compile/atlas/page_layout.h"
#include "project/edits/clip_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/projects.h"
#include "tests/support/worlds/pictures.h"

#include <gmock/gmock.h>

#include <bit>

namespace ks::test {
namespace {

constexpr QRgb kRed = qRgb(255, 0, 0);
constexpr QRgb kBlue = qRgb(0, 0, 255);

PictureSet mixedSizes(int count, int largest, std::uint32_t seed = 1) {
    Random random(seed);
    PictureSet set;
    for (int index = 0; index < count; ++index) {
        set.add(solidPicture({random.between(1, largest), random.between(1, largest)},
                             qRgb(index % 256, index / 256, 9)));
    }
    return set;
}

void expectApart(const Atlas& atlas, int gap, int rim) {
    for (const runtime::Region& region : atlas.regions) {
        const QRect place = placeOf(region);
        EXPECT_TRUE(atlas.pages[region.page].rect().contains(place.adjusted(-rim, -rim, rim, rim)));
        for (const runtime::Region& other : atlas.regions) {
            if (&other != &region && other.page == region.page) {
                EXPECT_FALSE(place.adjusted(-gap, -gap, gap, gap).intersects(placeOf(other)));
            }
        }
    }
}

TEST(Atlas, BilinearSamplesOnARedFramesEdgeHoldNoBlue) {
    PictureSet set;
    set.add(solidPicture({8, 8}, kRed));
    set.add(solidPicture({8, 8}, kBlue));
    set.project.atlas.padding = 2;
    set.project.atlas.extrude = 1;
    const Atlas atlas = set.pack();
    // A sample anywhere on the frame, its very edge included, mixes only these texels.
    const QRect reach = placeOf(atlas.regions[0]).adjusted(-1, -1, 1, 1);
    EXPECT_EQ(atlas.pages[0].copy(reach), solidPicture({10, 10}, kRed));
    expectApart(atlas, 4, 1);
}

TEST(Atlas, KeepsMixedSizesAPixelFromEachOtherAndTheEdge) {
    PictureSet set = mixedSizes(20, 40);
    set.project.atlas = {.padding = 1, .border = 1, .extrude = 0};
    expectApart(set.pack(), 1, 1);
}

TEST(Atlas, HonoursEverySettingTogether) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        PictureSet set = mixedSizes(30, 30, seed);
        const AtlasSettings settings = set.project.atlas = {.maxPageSize = random.between(64, 200),
                                                            .padding = random.between(0, 5),
                                                            .border = random.between(0, 4),
                                                            .extrude = random.between(0, 3),
                                                            .powerOfTwo = random.oneIn(2)};
        const Atlas atlas = set.pack();
        expectApart(atlas, settings.padding + 2 * settings.extrude,
                    settings.border + settings.extrude);
        for (const LeanPicture& page : atlas.pages) {
            EXPECT_LE(std::max(page.width(), page.height()), settings.maxPageSize);
            EXPECT_TRUE(!settings.powerOfTwo ||
                        std::has_single_bit(unsigned(page.width() * page.height())));
        }
        for (std::size_t index = 0; index < atlas.regions.size(); ++index) {
            const runtime::Region& region = atlas.regions[index];
            EXPECT_EQ(atlas.pages[region.page].copy(placeOf(region)),
                      set.art[set.project.sheets[index]->id].image);
        }
    }
}

TEST(Atlas, TrimsAndStoresEqualArtOnce) {
    const auto artAt = [](QPoint corner) {
        return paintedPicture({32, 32}, [=](int x, int y) {
            return QRect(corner, QSize(8, 8)).contains(x, y) ? kRed : qRgba(x, y, 0, 0);
        });
    };
    PictureSet set;
    set.addSheet({artAt({4, 20}), artAt({9, 1}), solidPicture({32, 32}, 0)});
    const Atlas atlas = set.pack();
    EXPECT_EQ(atlas.pictures, 1);
    EXPECT_THAT(atlas.regions,
                testing::ElementsAre(runtime::Region{0, 1, 1, 8, 8, 4, 20},
                                     runtime::Region{0, 1, 1, 8, 8, 9, 1}, runtime::Region{}));
    EXPECT_DOUBLE_EQ(atlas.occupancy, 0.64);

    set.project.atlas.trim = false;
    EXPECT_EQ(placeOf(set.pack().regions[2]).size(), QSize(32, 32));
}

TEST(Atlas, LeavesOutUnusedFramesOnlyWhenAsked) {
    Project project;
    const std::vector<Id> frames = addGridSheet(project, "hero", 5);
    addClip(project, "run", {frames[3], frames[1]});
    EXPECT_EQ(withExportedFrames(project), project);
    project.atlas.dropUnused = true;
    EXPECT_THAT(frameIds(*withExportedFrames(project).sheets[0]),
                testing::ElementsAre(frames[1], frames[3]));
}

TEST(Atlas, RefusesAFrameLargerThanAPageByName) {
    PictureSet set;
    set.add(solidPicture({62, 5}, kRed));
    set.project.atlas.maxPageSize = 64;
    EXPECT_EQ(set.pack().pages[0].size(), QSize(64, 7));
    set.add(solidPicture({5, 63}, kRed));
    EXPECT_THAT([&] { set.pack(); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("\"frame4\" is 5 x 63 pixels")));
}

TEST(Atlas, RefusesSettingsOutOfRange) {
    PictureSet set = mixedSizes(2, 5);
    set.project.atlas.extrude = 65;
    EXPECT_THAT([&] { set.pack(); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("extrusion")));
}

TEST(Atlas, FillsEachPageBeforeTheNext) {
    Progress progress;
    const std::vector<QSize> tiles(40, QSize(16, 16));
    const PageLayout layout =
        layOutPages(tiles, {.maxPageSize = 64, .padding = 0, .extrude = 0}, progress);
    EXPECT_EQ(layout.pages.size(), 3U);
    EXPECT_DOUBLE_EQ(occupancy(tiles, layout), 1);
}

TEST(Atlas, PacksFewAndManyRectanglesTightly) {
    for (const int count : {200, 4000}) {
        Random random(7);
        std::vector<QSize> sizes(count);
        std::ranges::generate(sizes,
                              [&] { return QSize{random.between(4, 48), random.between(4, 48)}; });
        Progress progress;
        EXPECT_GT(occupancy(sizes, layOutPages(sizes, {.padding = 0, .extrude = 0}, progress)),
                  0.95);
    }
}

TEST(Atlas, StopsWhenCancelled) {
    const PictureSet set = mixedSizes(5, 5);
    Progress progress;
    progress.cancel();
    EXPECT_THROW(buildAtlas(set.project, set.art, progress), Cancelled);
}

} // namespace
} // namespace ks::test
