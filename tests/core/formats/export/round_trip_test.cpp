#include "project/edits/clip_edits.h"
#include "tests/core/formats/export/export_test.h"
#include "tests/support/common/random_project.h"

namespace ks::test {
namespace {

/// The formats that are both written and read.
class RoundTrip : public ExportTest, public testing::WithParamInterface<const char*> {
protected:
    static bool carriesEverything() { return GetParam() == std::string_view("json"); }

    ExportSource roundTrip() const {
        return exportAndImport({GetParam(), path("out/héros." + extension())});
    }

    void expectUnchanged() const {
        const ExportSource before = source();
        const ExportSource after = roundTrip();
        const FrameIndex oldFrames(before.project);
        const FrameIndex newFrames(after.project);
        ASSERT_EQ(newFrames.size(), oldFrames.size());
        auto again = after.project.sheets[0]->frames.begin();
        for (const auto& sheet : project.sheets) {
            for (const Frame& frame : sheet->frames) {
                SCOPED_TRACE(frame.name.toStdString());
                EXPECT_EQ(again->name, frame.name);
                EXPECT_EQ(again->offset, frame.offset);
                EXPECT_EQ(framePixels(after, again->id), framePixels(before, frame.id));
                EXPECT_TRUE(!carriesEverything() ||
                            (again->sockets == frame.sockets && again->hitboxes == frame.hitboxes));
                ++again;
            }
        }
        ASSERT_EQ(after.project.clips.size(), project.clips.size());
        for (std::size_t index = 0; index < project.clips.size(); ++index) {
            EXPECT_EQ(describe(*after.project.clips[index], newFrames),
                      describe(*project.clips[index], oldFrames));
        }
    }

    static QString extension() {
        return QHash<QString, QString>{{"sparrow", "xml"}, {"libgdx", "atlas"}}.value(GetParam(),
                                                                                      "json");
    }

private:
    static QString describe(const Clip& clip, const FrameIndex& frames) {
        QString text;
        QDebug out(&text);
        out << clip.name << int(clip.direction) << clip.passes;
        for (const Step& step : clip.steps) {
            out << frames.entry(step.frame).index << step.duration << step.offset << step.flipX
                << step.flipY << (carriesEverything() ? step.events : QStringList());
        }
        return text;
    }
};

TEST_P(RoundTrip, RandomProjectsComeBackUnchanged) {
    for (std::uint32_t seed = 0; seed < 15; ++seed) {
        SCOPED_TRACE(seed);
        project = randomProject(seed);
        for (auto& clip : project.clips) {
            for (Step& step : clip.edit().steps) {
                step = carriesEverything() ? step : Step{step.frame, step.duration};
            }
        }
        expectUnchanged();
    }
}

TEST_P(RoundTrip, HostileNamesComeBackUnchanged) {
    const std::vector<Id> frames = addGridSheet(project, "art", int(hostileNames().size()));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const QString name = hostileNames()[qsizetype(index)];
        Frame& frame = editFrame(project, frames[index]);
        frame.name = name;
        frame.sockets = {{name, {1.5, 2}, 30, true}};
        frame.hitboxes = {{name, {1, 2, 3, 4}}};
        Clip& clip = editClip(project, addClip(project, "clip", {frames[index], frames[0]}));
        clip.name = name;
        clip.steps[0].events = {name};
    }
    expectUnchanged();
}

TEST_P(RoundTrip, EmptyEqualAndUnusedFramesComeBack) {
    const std::vector<Id> frames = addGridSheet(project, "art", 4);
    addClip(project, "run", {frames[2], frames[0], frames[2]}, kTicksPerSecond / 60);
    editFrame(project, frames[3]).rect = findFrame(project, frames[0])->rect;
    art = paintArt(project);
    editFrame(project, frames[2]).rect = {0, 0, 9, 1};
    expectUnchanged();
}

TEST_P(RoundTrip, TheFilesLoadAfterTheirFolderMoves) {
    addFlipbook(project, "run", 3);
    for (const OutputFile& file : encode(GetParam(), "out/hero." + extension()).files) {
        EXPECT_FALSE(file.bytes.contains("out/")) << file.path.toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip, testing::Values("json", "sparrow", "libgdx"),
                         [](const auto& info) { return std::string(info.param); });

/// The formats whose first file leads to all the pages.
class PagedRoundTrip : public RoundTrip {};

TEST_P(PagedRoundTrip, ClipsThatSpanPagesComeBackUnchanged) {
    std::vector<Id> frames = addGridSheet(project, "art", 14);
    std::ranges::reverse(frames);
    editClip(project, addClip(project, "run", frames)).direction = Direction::PingPongReverse;
    addFlipbook(project, "jump", 3);
    addFlipbook(project, "fall", 3);
    project.atlas.maxPageSize = 40;
    ASSERT_GT(encode(GetParam(), "out").atlas->pages.size(), 2U);
    expectUnchanged();
}

INSTANTIATE_TEST_SUITE_P(Formats, PagedRoundTrip, testing::Values("json", "libgdx"),
                         [](const auto& info) { return std::string(info.param); });

} // namespace
} // namespace ks::test
