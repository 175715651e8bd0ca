#include "editing/opened_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/library/library_outline.h"

namespace ks::test {
namespace {

/// Counts clicks, drags and typed entries. It reaches only rows that show, as a person does.
class CastJob : public EditorTest {
protected:
    void clickFolder(const QString& folder) {
        const LibraryPlace place{LibraryGroup::Clips, kNoId, folder};
        ASSERT_TRUE(editor.libraryShows(place)) << folder.toStdString();
        editor.click(editor.libraryRow(place));
        ++actions;
    }

    void click(const QString& name) {
        editor.click(name);
        ++actions;
    }

    /// A click into the field, and the entry.
    void type(const QString& name, const QString& text) {
        editor.type(name, text);
        actions += 2;
    }

    void choose(const QString& name, const QString& item) {
        editor.choose(name, item);
        actions += 2;
    }

    int actions = 0;
};

TEST_F(CastJob, SetsUpAWholeCastAndExportsOneHero) {
    editor.dropFiles({writeCast(path("cast"))});
    ++actions;
    click("reviewDone");

    clickFolder("cast");
    type("clip.rate", "20");

    type("libraryFilter", "hit");
    choose("clip.looping", "Once");
    type("libraryFilter", "");

    clickFolder("cast/Heroes");
    click("anchor.feet");
    click("hitbox.add");
    type("hitbox.name", "body");
    click("hitbox.fit");

    clickFolder("cast/Heroes/Monk");
    click("inspector.file.exportSelection");
    type("exportPath", path("monk.kspack"));
    click("exportAll");
    EXPECT_LE(actions, 30);

    const Project& project = editor.project();
    ASSERT_EQ(project.clips.size(), 17U);
    for (const auto& clip : project.clips) {
        EXPECT_EQ(clip->passes, clip->name.endsWith("/Hit") ? 1 : 0) << clip->name.toStdString();
        EXPECT_EQ(std::ranges::count(clip->steps, milliseconds(50), &Step::duration),
                  std::ssize(clip->steps));
    }
    for (const auto& sheet : project.sheets) {
        const bool isHero = sheet->name.startsWith("cast/Heroes/");
        for (const Frame& frame : sheet->frames) {
            const QRect drawn = drawnBounds(editor.document().art()[sheet->id].image, frame);
            EXPECT_EQ(frame.hitboxes,
                      (isHero ? std::vector<Hitbox>{{"body", drawn}} : std::vector<Hitbox>()));
            EXPECT_NEAR(-frame.offset.y(), isHero ? drawn.bottom() + 1 : frame.rect.height() / 2, 2)
                << frame.name.toStdString();
        }
    }
    const Project monk = openFile(path("monk.kspack")).project;
    EXPECT_EQ(monk.clips.size(), 4U);
    EXPECT_EQ(findClip(monk, findPlayable(monk, "cast/Heroes/Monk/Hit"))->passes, 1);
    EXPECT_EQ(FrameIndex(monk).size(), 18);
}

} // namespace
} // namespace ks::test
