#include "compile/bake.h"
#include "compile/footage/footage.h"
#include "compile/preview.h"
#include "project/edits/clip_edits.h"
#include "render/stage.h"
#include "tests/core/formats/export/export_test.h"

namespace ks::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class EffectsInExports : public ExportTest {
protected:
    /// Pieces that fly right at 100 pixels a second, for half a second.
    EmitNode sparks(int count = 1, Ticks duration = 0) const {
        EmitNode emitter;
        emitter.plays = {spark};
        emitter.count = count;
        emitter.duration = duration;
        emitter.speed = {100, 100};
        emitter.life = Range<Ticks>{milliseconds(500), milliseconds(500)};
        return emitter;
    }

    Id addBodyWith(std::vector<Node> effects) {
        effects.insert(effects.begin(), node(ClipNode{body}));
        return addTree(project, "it", node(CompositeNode{}, std::move(effects)));
    }

    /// The second step of the body leaves a puff that lasts 300 ms.
    void addFootstep() {
        editClip(project, body).steps[1].events = {"footstep"};
        project.cues = {{.event = "footstep",
                         .plays = addFlipbook(project, "puff", 3, milliseconds(100), 1),
                         .sound = path("step.wav")}};
    }

    Footage footage(Id subject) const {
        Progress progress;
        return {performanceOf(project, source().art, subject), {}, progress};
    }

    const Id body = addFlipbook(project, "body", 2, milliseconds(100));
    const Id spark = addFlipbook(project, "spark", 1);
};

TEST_F(EffectsInExports, AnEmitAloneIsDrawnUntilItsLastPieceHasGone) {
    const Footage film = footage(addTree(project, "burst", node(sparks(2, milliseconds(200)))));
    EXPECT_EQ(film.length(), milliseconds(600));
    EXPECT_GT(film.view().right(), 48 + 6);
    EXPECT_GT(visiblePixels(film.picture(film.count() - 1)), 0);
}

TEST_F(EffectsInExports, ABurstBesideALoopIsShownWhole) {
    const Footage film = footage(addBodyWith({node(sparks())}));
    EXPECT_EQ(film.length(), milliseconds(700)) << "the burst, and then one loop";
    EXPECT_GT(film.view().right(), 48 + 6);
}

TEST_F(EffectsInExports, AStreamIsInFullFlowFromTheFirstPicture) {
    const Footage film = footage(
        addTree(project, "stream", node(RepeatNode{}, {node(sparks(1, milliseconds(200)))})));
    EXPECT_EQ(film.length(), 2 * kTicksPerSecond);
    EXPECT_EQ(visiblePixels(film.picture(0)), 3 * 14 * 14);
}

TEST_F(EffectsInExports, PiecesThatOutliveARemovedSpriteAreShownToTheirEnd) {
    const AttachNode bomb{.plays = addFlipbook(project, "bomb", 1, milliseconds(100), 1),
                          .removeParent = Marker{Marker::Unit::Time, milliseconds(50)}};
    EXPECT_EQ(footage(addBodyWith({node(bomb), node(sparks())})).length(), milliseconds(500));
}

TEST_F(EffectsInExports, AClipWithACueIsDrawnAtTheFrameRateAndLoopsWithItsPuffs) {
    ASSERT_EQ(footage(body).count(), 2U);
    addFootstep();
    project.frameRate = 20;
    EXPECT_EQ(footage(body).count(), 4U);
    EXPECT_EQ(footage(body).length(), milliseconds(200));
    EXPECT_EQ(footage(spark).count(), 1U);
}

TEST_F(EffectsInExports, ABakedClipShowsFlashShakeAndPiecesAsTheAnimationDid) {
    editClip(project, body).passes = 1;
    const Id it =
        addBodyWith({node(FlashNode{}), node(ShakeNode{}), node(sparks(3, milliseconds(300)))});
    project.frameRate = 20;
    ExportSource baked = source();
    Progress progress;
    bakeAnimations(baked.project, baked.art, progress);
    ASSERT_EQ(clipDuration(*findClip(baked.project, it)), milliseconds(700));
    Stage original(compilePreview(project, source().art).pack, "it");
    Stage flat(compilePreview(baked.project, baked.art).pack, "it");
    const auto pictureAt = [](Stage& stage, Ticks time) {
        stage.seek(time);
        return renderQuads(stage.draw(), stage.pack().pages, {-20, -20, 100, 40});
    };
    for (Ticks time = 0; time < milliseconds(700); time += milliseconds(50)) {
        EXPECT_EQ(pictureAt(flat, time), pictureAt(original, time)) << toSeconds(time);
    }
}

TEST_F(EffectsInExports, BakingDrawsCuesOnlyForFormatsThatCannotPlayThem) {
    editClip(project, body).passes = 1;
    addFootstep();
    const Id it = addBodyWith({});
    const ExportOutput pack = encode({"pack", path("a.kspack"), true});
    EXPECT_EQ(clipDuration(*findClip(pack.carried, it)), milliseconds(200));
    EXPECT_EQ(pack.carried.cues, project.cues);
    EXPECT_THAT(joinedNotes(pack), HasSubstr("Cues (footstep) are not baked"));
    const ExportOutput json = encode({"json", path("a.json"), true});
    EXPECT_EQ(clipDuration(*findClip(json.carried, it)), milliseconds(400));
}

TEST_F(EffectsInExports, AFaintGlowStillShowsInATransparentGif) {
    const Id it = addBodyWith({node(BlendNode{BlendMode::Add})});
    art = paintArt(project);
    QImage ember(32, 16, QImage::Format_RGBA8888);
    ember.fill(QColor(64, 0, 0));
    art.insert(project.sheets[0]->id, {ember, ember});
    const ExportSource read =
        exportAndImport({.format = "gif", .path = path("glow.gif"), .render = RenderSettings{it}});
    const QImage picture = framePixels(read, read.project.sheets.at(0)->frames.at(0).id);
    EXPECT_EQ(visiblePixels(picture), 16 * 16 / 4);
    EXPECT_EQ(picture.pixel(0, 0), qRgb(255, 0, 0));
}

TEST_F(EffectsInExports, EachFormatSaysWhatItCannotCarry) {
    addFootstep();
    const Id it = addBodyWith({node(BlendNode{BlendMode::Add})});
    for (const char* format : {"json", "sparrow", "libgdx", "godot4", "godot3", "frames"}) {
        EXPECT_THAT(joinedNotes(encode(format, "a.out")),
                    AllOf(HasSubstr("blend modes, shakes or pieces (in it)"),
                          HasSubstr("Cannot carry cues (footstep)"),
                          HasSubstr("Cannot carry sounds (step.wav)")));
    }
    EXPECT_THAT(joinedNotes(encode({"json", path("a.json"), true})),
                AllOf(HasSubstr("A baked clip cannot carry blend modes (in it)"),
                      Not(HasSubstr("shakes"))));
    EXPECT_THAT(
        joinedNotes(encode("pack", "a.kspack")),
        AllOf(HasSubstr("only the names of the sounds (step.wav)"), Not(HasSubstr("annot"))));
    const auto sharingNotes = [&](const RenderSettings& settings) {
        return joinedNotes(encode({.format = "apng", .path = path("a.apng"), .render = settings}));
    };
    EXPECT_THAT(sharingNotes({it}), HasSubstr("Blend modes (in it) are exact only over"));
    EXPECT_EQ(sharingNotes({.subject = it, .background = qRgb(0, 0, 0)}),
              "Cannot carry sounds (step.wav).");
    EXPECT_EQ(sharingNotes({spark}), "");
}

TEST_F(EffectsInExports, TheHeaderNamesTheSounds) {
    addFootstep();
    EXPECT_THAT(encode("header", "hero.h").files[0].bytes.toStdString(),
                HasSubstr("#define HERO_SOUND_STEP_WAV \"step.wav\""));
}

} // namespace
} // namespace ks::test
