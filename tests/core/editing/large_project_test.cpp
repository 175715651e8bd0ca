#include "editing/history.h"
#include "formats/import/art_import.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/common/cast_art.h"

namespace ks::test {
namespace {

class LongHistory : public testing::Test {
protected:
    LongHistory() { addFlipbook(now.project, "tiles", 10'000); }

    void nudge(History& history, const std::vector<Id>& frames) {
        const Snapshot before = now;
        nudgeFrameOffsets(now.project, frames, {1, 0});
        history.record("Nudge", before, now, {});
    }

    Snapshot now;
    const std::function<void(Snapshot)> restore = [this](Snapshot reached) {
        now = std::move(reached);
    };
};

TEST_F(LongHistory, SharesTheFramesThatAnEditLeftAlone) {
    History history(restore);
    const Project first = now.project;
    for (int step = 0; step < 200; ++step) {
        nudge(history, {first.sheets[0]->frames[step * 50].id});
    }
    const Project last = now.project;
    // A copy for each step would be 200 times this.
    EXPECT_LT(history.bytes(), 6 * std::span(first.sheets[0]->frames).size_bytes());
    history.stack().setIndex(0);
    EXPECT_TRUE(now.project == first);
    history.stack().setIndex(200);
    EXPECT_TRUE(now.project == last);
}

TEST_F(LongHistory, ForgetsItsOldestStepsPastTheCap) {
    constexpr std::size_t kCap = 10 << 20;
    History history(restore, kCap);
    const std::vector<Id> all = frameIds(*now.project.sheets[0]);
    const int start = now.project.sheets[0]->frames[0].offset.x();
    for (int step = 0; step < 20; ++step) {
        nudge(history, all);
        EXPECT_LE(history.bytes(), kCap);
    }
    const int kept = history.stack().count();
    EXPECT_GT(kept, 2);
    EXPECT_LT(kept, 20);
    history.stack().setIndex(0);
    EXPECT_EQ(now.project.sheets[0]->frames[0].offset.x(), start + 20 - kept);
}

using BackgroundWork = DocumentFixture;

TEST_F(BackgroundWork, AnEditDuringASaveStaysUnsaved) {
    document.edit("Nudge", nudge(1));
    std::optional<QString> failure;
    document.startSaving(path, [&](const QString& reason) { failure = reason; });
    document.edit("Nudge", nudge(1));
    ASSERT_TRUE(eventually([&] { return failure.has_value(); }));
    EXPECT_EQ(failure, QString());
    EXPECT_EQ(shiftIn(loadProject(path)), 1);
    EXPECT_TRUE(document.isModified());
    document.undo();
    EXPECT_FALSE(document.isModified());
}

TEST_F(BackgroundWork, BringsTheArtOfManySheetsAndFollowsThemAll) {
    writeStrips(folder.filePath("art"), 150);
    Project grown = original;
    addArt(grown, readArt({folder.filePath("art")}));
    saveProject(grown, path);
    const auto showsAll = [&](const QImage& strip) {
        return !document.isLoadingArt() &&
               std::ranges::count_if(document.art(), [&](const SheetArt& art) {
                   return art.image.whole() == strip;
               }) == 150;
    };
    ASSERT_TRUE(eventually([&] { return showsAll(walkerStrip(6)); }));
    writeStrips(folder.filePath("art"), 150, 1);
    ASSERT_TRUE(eventually([&] { return showsAll(walkerStrip(6, 1)); }));
    EXPECT_FALSE(document.isModified());
}

} // namespace
} // namespace ks::test
