#include "tests/widgets/timeline/node_rows.h"

namespace ks::test {
namespace {

class EffectBars : public NodeRows {
protected:
    EmitNode burstOf(const QString& name) {
        EmitNode burst{Spray{.life = Range<Ticks>{milliseconds(100), milliseconds(200)}}};
        burst.plays = {findPlayable(start(), name)};
        return burst;
    }
};

TEST_F(EffectBars, ThePaletteAddsNodesThatShowAtOnce) {
    open({clip("a")});
    editor.playback().seek(milliseconds(100));
    editor.click("palette.emit");
    editor.click("palette.blend");
    EXPECT_EQ(tree(), "Composite(Clip:a Delayed:100ms(Emit:b) Blend)");
    EXPECT_EQ(dataOf<BlendNode>("Blend").mode, BlendMode::Add);
    editor.playback().seek(milliseconds(300));
    EXPECT_EQ(editor.playback().stage()->pieces().size(), 12U);
    editor.playback().seek(kTicksPerSecond);
    EXPECT_TRUE(editor.playback().stage()->pieces().empty());
}

TEST_F(EffectBars, TheirEndsDragTheirOwnDurations) {
    open({clip("a"), node(FlashNode{}), node(ShakeNode{})});
    drag(onEnd("Flash"), on("Flash", 250).movedBy(-1, 0));
    drag(onEnd("Shake"), on("Shake", 150).movedBy(-1, 0));
    EXPECT_EQ(tree(), "Composite(Clip:a Flash Shake)");
    EXPECT_EQ(dataOf<FlashNode>("Flash").duration, milliseconds(250));
    EXPECT_EQ(dataOf<ShakeNode>("Shake").duration, milliseconds(150));
}

TEST_F(EffectBars, ABurstSlidesByItsTailAndStretchesByItsGrip) {
    open({clip("a"), node(burstOf("b"))});
    drag(on("Emit", 150), on("Emit", 250));
    EXPECT_EQ(tree(), "Composite(Clip:a Delayed:100ms(Emit:b))");
    const QPointF grip = view().nodeGeometry().instantGripRect(row("Emit")).center();
    drag(inTracks(grip), inTracks(grip + QPointF(view().axis().widthOf(milliseconds(200)), 0)));
    EXPECT_EQ(dataOf<EmitNode>("Emit").duration, milliseconds(200));
    drag(onEnd("Emit"), on("Emit", 50));
    EXPECT_EQ(dataOf<EmitNode>("Emit").duration, 0);
}

TEST_F(EffectBars, PiecesPlayWhatIsDroppedOnTheirRow) {
    open({clip("a"), node(burstOf("a"))});
    dragAndDrop(editor.libraryRow("b"), on("Emit", 100));
    EXPECT_EQ(tree(), "Composite(Clip:a Emit:b)");
    dragAndDrop(editor.libraryRow("main"), on("Emit", 100));
    EXPECT_EQ(editor.history(), QStringList{"Set What Pieces Play"});
}

TEST_F(EffectBars, SoloSilencesAnEmit) {
    open({clip("a"), node(burstOf("b")), node(FlashNode{})});
    EXPECT_EQ(editor.playback().stage()->pieces().size(), 1U);
    editor.click(onName("Flash"));
    editor.press("Shift+M");
    EXPECT_TRUE(editor.playback().stage()->pieces().empty());
}

} // namespace
} // namespace ks::test
