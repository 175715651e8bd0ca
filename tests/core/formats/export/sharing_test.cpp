#include "compile/footage/footage.h"
#include "project/edits/clip_edits.h"
#include "project/time/timeline.h"
#include "tests/core/formats/export/export_test.h"

#include <QBuffer>
#include <QImageReader>

#include <numeric>

namespace ks::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

struct Film {
    std::vector<QImage> pictures;
    std::vector<int> delays;

    int length() const { return std::accumulate(delays.begin(), delays.end(), 0); }
};

class Sharing : public ExportTest {
protected:
    ExportTarget target(const QString& format, const RenderSettings& settings) const {
        return {.format = format, .path = path("out." + format), .render = settings};
    }

    Film film(const QString& format, const RenderSettings& settings) const {
        const ExportSource read = exportAndImport(target(format, settings));
        Film result;
        for (const Step& step : read.project.clips.at(0)->steps) {
            result.pictures.push_back(framePixels(read, step.frame));
            result.delays.push_back(int(step.duration / kTicksPerMillisecond));
        }
        return result;
    }

    Footage footage(const RenderSettings& settings) const {
        Progress progress;
        return {performanceOf(project, source().art, settings.subject), settings, progress};
    }

    /// A sprite that moves 60 pixels right and 30 up in a second.
    Id addFlight() {
        const PathNode path{.waypoints = {{{0, 0}}, {{60, -30}}}, .duration = kTicksPerSecond};
        return addTree(project, "flight",
                       node(CompositeNode{true},
                            {node(ClipNode{addFlipbook(project, "plane", 1)}), node(path)}));
    }

    /// A clip of two opaque frames that have this many colours each.
    Id addColourfulClip(int colours, bool framesShareThem) {
        const Id clip = addClip(project, "colours", addGridSheet(project, "art", 2, {32, 32}));
        QImage image(64, 32, QImage::Format_RGBA8888);
        for (int at = 0; at < 2048; ++at) {
            const int frame = at / 1024;
            const int index = (at + frame * 7) % colours + (framesShareThem ? 0 : frame * colours);
            image.setPixel(at % 32 + frame * 32, at / 32 % 32,
                           qRgb(index % 16 * 4, index / 16 % 16 * 4, index / 256 * 4));
        }
        art.insert(project.sheets[0]->id, {image, image});
        return clip;
    }

    std::vector<QImage> stepPixels(Id clip) const {
        std::vector<QImage> pictures;
        for (const Step& step : findClip(project, clip)->steps) {
            pictures.push_back(framePixels(source(), step.frame));
        }
        return pictures;
    }
};

class Animated : public Sharing, public testing::WithParamInterface<const char*> {};

TEST_P(Animated, AClipKeepsItsPixelsAndDurations) {
    const Id clip = addFlipbook(project, "run", 3);
    editClip(project, clip).steps[1].duration = milliseconds(250);
    const Film read = film(GetParam(), {clip});
    EXPECT_EQ(read.pictures, stepPixels(clip));
    EXPECT_THAT(read.delays, ElementsAre(100, 250, 100));
}

TEST_P(Animated, ARangeOfEightFramesGivesThree) {
    const Id clip = addFlipbook(project, "run", 8);
    const Film read = film(GetParam(), {clip, 1, {}, milliseconds(200), milliseconds(500)});
    EXPECT_THAT(read.delays, ElementsAre(100, 100, 100));
    EXPECT_EQ(read.pictures[0], stepPixels(clip)[2]);
}

TEST_P(Animated, TheTotalTimeStaysRightAtAnyRate) {
    const Id quick = addFlipbook(project, "quick", 60, kTicksPerSecond / 60);
    const Id quicker = addFlipbook(project, "quicker", 125, milliseconds(8));
    const Id flight = addFlight();
    for (const RenderSettings& settings :
         {RenderSettings{quick}, {quicker}, {flight}, {flight, 1, 24}, {flight, 1, 144}}) {
        const Film read = film(GetParam(), settings);
        EXPECT_EQ(read.length(), 1000);
        EXPECT_THAT(read.delays, Each(testing::Ge(GetParam() == std::string("gif") ? 20 : 11)));
    }
}

TEST_P(Animated, AVeryLongStepKeepsItsTime) {
    const Id clip = addFlipbook(project, "slow", 2, 700 * kTicksPerSecond);
    EXPECT_EQ(film(GetParam(), {clip}).length(), 1'400'000);
}

TEST_P(Animated, TheBoundsHoldTheWholeFlightAndNothingLingers) {
    const Film read = film(GetParam(), {addFlight(), 2, 10});
    ASSERT_EQ(read.pictures.size(), 10U);
    EXPECT_EQ(read.pictures[0].size(), QSize(16 + 54, 16 + 27) * 2);
    for (const QImage& picture : read.pictures) {
        EXPECT_EQ(visiblePixels(picture), 28 * 28);
    }
}

TEST_P(Animated, TheBackgroundFillsWhatIsEmpty) {
    const QRgb sky = qRgb(32, 48, 64);
    const Film read = film(GetParam(), {.subject = addFlight(), .frameRate = 5, .background = sky});
    for (const QImage& picture : read.pictures) {
        EXPECT_EQ(picture.pixel(0, 0), sky);
        EXPECT_EQ(visiblePixels(picture), picture.width() * picture.height());
    }
    EXPECT_EQ(read.pictures[4].pixel(8, read.pictures[4].height() - 8), sky);
}

INSTANTIATE_TEST_SUITE_P(Formats, Animated, testing::Values("gif", "apng", "webp"),
                         [](const auto& info) { return std::string(info.param); });

TEST_F(Sharing, QtReadsTheGifAsALoopOfTheSamePictures) {
    const Id clip = addFlipbook(project, "run", 3, milliseconds(50));
    QByteArray bytes = encode(target("gif", {clip})).files[0].bytes;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    for (const QImage& expected : stepPixels(clip)) {
        constexpr auto kComparable = QImage::Format_ARGB32_Premultiplied;
        EXPECT_EQ(reader.read().convertToFormat(kComparable),
                  expected.convertToFormat(kComparable));
        EXPECT_EQ(reader.nextImageDelay(), 50);
    }
    EXPECT_EQ(reader.loopCount(), -1);
}

TEST_F(Sharing, GifColoursAreExactUpTo255InEachPicture) {
    for (const bool shared : {true, false}) {
        project = {};
        const Id clip = addColourfulClip(255, shared);
        EXPECT_EQ(film("gif", {clip}).pictures, stepPixels(clip));
        EXPECT_EQ(joinedNotes(encode(target("gif", {clip}))), "");
    }
}

TEST_F(Sharing, MoreGifColoursAreMergedWithNearOnesAndNoted) {
    const Id clip = addColourfulClip(600, true);
    const QImage read = film("gif", {clip}).pictures[0];
    const QImage wanted = stepPixels(clip)[0];
    for (qsizetype at = 0; at < wanted.sizeInBytes(); ++at) {
        ASSERT_NEAR(read.constBits()[at], wanted.constBits()[at], 6);
    }
    EXPECT_THAT(joinedNotes(encode(target("gif", {clip}))), HasSubstr("255 colours"));
}

TEST_F(Sharing, ALoopEndsWhereAllItsPartsAreBackInStep) {
    const Id clip = addFlipbook(project, "run", 3);
    const Id spin =
        addTree(project, "spin",
                node(CompositeNode{}, {node(ClipNode{clip}), node(RotateNode{milliseconds(400)})}));
    const Footage loop = footage({spin, 1, 24});
    EXPECT_EQ(loop.length(), milliseconds(1200));
    EXPECT_EQ(loop.count(), 29U);
    EXPECT_NEAR(double(loop.length() - loop.startOf(28)), double(loop.startOf(1)), 1);
    EXPECT_NE(loop.picture(28), loop.picture(0));
}

TEST_F(Sharing, ALoopThatFiresBulletsStartsWithThemAlreadyInFlight) {
    const Node shot = node(AttachNode{.plays = addFlight(), .waits = false});
    const Id gun =
        addTree(project, "gun", node(RepeatNode{}, {node(DelayedNode{milliseconds(400)}, {shot})}));
    const Footage loop = footage({gun, 1, 10});
    EXPECT_EQ(loop.length(), milliseconds(400));
    const Footage later = footage({gun, 1, 10, 40 * kTicksPerSecond, milliseconds(40'400)});
    for (std::size_t index = 0; index < loop.count(); ++index) {
        EXPECT_EQ(loop.picture(index), later.picture(index));
    }
}

TEST_F(Sharing, APingPongLoopDoesNotDoubleItsEnds) {
    const Id clip = addFlipbook(project, "wave", 3, kDefaultStepDuration, 0, Direction::PingPong);
    const std::vector<QImage> steps = stepPixels(clip);
    EXPECT_THAT(film("apng", {clip}).pictures, ElementsAre(steps[0], steps[1], steps[2], steps[1]));
}

TEST_F(Sharing, AChildThatOutlivesItsParentIsDrawnToItsEnd) {
    const Id smoke = addFlipbook(project, "smoke", 5, kDefaultStepDuration, 1);
    EXPECT_EQ(footage({addTree(project, "puff", node(AttachNode{.plays = smoke, .waits = false}))})
                  .length(),
              milliseconds(500));
}

TEST_F(Sharing, ASequenceASheetAndAPictureHoldTheSteps) {
    const Id clip = addFlipbook(project, "run", 5);
    const std::vector<QImage> steps = stepPixels(clip);
    const auto read = [](const OutputFile& file) {
        return QImage::fromData(file.bytes).convertToFormat(QImage::Format_RGBA8888);
    };
    const ExportOutput sequence = encode(target("sequence", {clip}));
    const ExportOutput sheet = encode(target("sheet", {clip}));
    ASSERT_EQ(sequence.files.size(), 5U);
    EXPECT_EQ(sequence.files[4].path, path("out_0004.png"));
    for (int step = 0; step < 5; ++step) {
        EXPECT_EQ(read(sequence.files[step]), steps[step]);
        EXPECT_EQ(read(sheet.files[0]).copy(step % 3 * 16, step / 3 * 16, 16, 16), steps[step]);
    }
    EXPECT_THAT(joinedNotes(sheet), HasSubstr("5 cells of 16 x 16, 3 to a row"));
    EXPECT_THAT(joinedNotes(sequence), HasSubstr("Play 10 pictures a second"));
    EXPECT_EQ(read(encode(target("png", {clip, 1, {}, milliseconds(350)})).files[0]), steps[3]);
}

TEST_F(Sharing, WhatCannotBeDrawnIsAClearError) {
    const Id flight = addFlight();
    const auto expectError = [&](const RenderSettings& settings, const char* text) {
        EXPECT_THAT([&] { encode(target("gif", settings)); },
                    testing::ThrowsMessage<Error>(HasSubstr(text)));
    };
    expectError({flight, 1, {}, 5 * kTicksPerSecond}, "nothing to draw");
    expectError({flight, 1, {}, 0, 86'400 * kTicksPerSecond}, "more than 100000 pictures");
    expectError({flight, 65}, "scale must be");
    expectError({addTree(project, "motion", node(BlinkNode{}))}, "\"motion\" shows nothing");
    const PathNode far{.waypoints = {{{0, 0}}, {{90'000, 0}}}, .duration = kTicksPerSecond};
    expectError(
        {addTree(project, "far", node(CompositeNode{true}, {node(UseNode{flight}), node(far)}))},
        "the limit is 16384");
}

} // namespace
} // namespace ks::test
