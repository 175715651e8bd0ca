#include "project/edits/emit_edits.h"
#include "tests/support/common/outline.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/inspector/range_slider.h"

#include <QScrollArea>

namespace ks::test {
namespace {

class EffectPages : public ShellTest {
protected:
    /// Opens "hit" with this node added and picked.
    void show(const NodeData& data) {
        Project project = smallProject();
        const Id added = project.takeId();
        editAnimation(project, findPlayable(project, "hit")).root.children.push_back({added, data});
        openProject(project);
        editor.open("hit");
        pick(kindName(data));
    }
    void showBurst() {
        EmitNode burst = startingBurst();
        burst.plays = {findPlayable(smallProject(), "boom")};
        show(burst);
    }

    Id idOfKind(const QString& kind) const {
        return nodeNamed(editor.project(), editor.idOf("hit"), kind);
    }
    void pick(const QString& kind) const {
        editor.document().setSelection(Selection(editor.selection()).pickNodes({idOfKind(kind)}));
        flushEvents();
    }
    template <class Data>
    const Data& data() const {
        return std::get<Data>(findNode(editor.project(), idOfKind(kindName(Data())))->data);
    }
    std::string tree() const { return outline(editor.project(), editor.idOf("hit")); }

    /// `beside` pixels from a value on the slider of the speed.
    Place onSpeed(double value, int beside = 0) const {
        auto& slider = editor.find<RangeSlider>("emit.speedSlider");
        QWidget* holder = slider.parentWidget();
        while (qobject_cast<QScrollArea*>(holder) == nullptr) {
            holder = holder->parentWidget();
        }
        static_cast<QScrollArea*>(holder)->ensureWidgetVisible(&slider);
        return {&slider, QPoint(qRound(slider.xOf(value)) + beside, slider.height() / 2)};
    }
};

TEST_F(EffectPages, FlashBlendAndShakeHaveTheirFields) {
    show(ShakeNode{});
    editor.type("shake.amplitudeY", "5");
    EXPECT_EQ(data<ShakeNode>().amplitude, (Pair{2, 5}));
    editor.click("palette.flash");
    editor.choose("flash.fades", "Stays");
    EXPECT_FALSE(data<FlashNode>().fades);
    EXPECT_EQ(editor.textOf("flash.color"), "#ffffff");
    editor.click("palette.blend");
    editor.choose("blend.mode", "Screen");
    EXPECT_EQ(data<BlendNode>().mode, BlendMode::Screen);
}

TEST_F(EffectPages, AChildHasALookOfItsOwn) {
    show(FlashNode{});
    pick("Attach");
    editor.type("attach.scaleX", "2");
    editor.type("attach.rotation", "45");
    editor.choose("attach.blend", "Add");
    EXPECT_EQ(data<AttachNode>().scale, (Pair{2, 1}));
    EXPECT_EQ(data<AttachNode>().rotation, 45);
    EXPECT_EQ(data<AttachNode>().blend, BlendMode::Add);
}

TEST_F(EffectPages, TheEndsOfARangeDragAndPushEachOther) {
    showBurst();
    drag(onSpeed(120, 4), onSpeed(300, 4));
    EXPECT_EQ(data<EmitNode>().speed, (Range<double>{60, 300}));
    drag(onSpeed(160), onSpeed(200));
    // A pixel of the slider stands for several units, so a drag may end a step away.
    const Range<double> moved = data<EmitNode>().speed;
    EXPECT_NEAR(moved.least, 100, 5);
    EXPECT_EQ(moved.most - moved.least, 240);
    beginDrag(onSpeed(moved.least, -4), onSpeed(380, -4));
    EXPECT_NEAR(data<EmitNode>().speed.least, 380, 5);
    EXPECT_EQ(data<EmitNode>().speed.most, data<EmitNode>().speed.least);
    editor.press("Esc");
    releaseMouse(onSpeed(380));
    EXPECT_EQ(editor.history(), (QStringList{"Set Speed", "Set Speed"}));
    editor.type("emit.speedMost", "30");
    EXPECT_EQ(data<EmitNode>().speed, (Range<double>{30, 30}));
    editor.type("emit.lifeLeast", "2s");
    EXPECT_EQ(data<EmitNode>().life, (Range<Ticks>{2 * kTicksPerSecond, 2 * kTicksPerSecond}));
}

TEST_F(EffectPages, OneChoiceMakesASteadyStreamAndAnotherEndsIt) {
    showBurst();
    editor.choose("emit.timing", "A steady stream");
    EXPECT_EQ(tree(), "Composite(Clip:walk Attach:boom Repeat:0(Emit:boom))");
    editor.playback().seek(60 * kTicksPerSecond);
    EXPECT_FALSE(editor.playback().stage()->pieces().empty());
    editor.choose("emit.timing", "All at once");
    EXPECT_EQ(tree(), "Composite(Clip:walk Attach:boom Emit:boom)");
    EXPECT_FALSE(editor.shows("emit.duration"));
}

TEST_F(EffectPages, TickingALoopingClipGivesThePiecesALife) {
    showBurst();
    editor.click("emit.untilEnd");
    EXPECT_EQ(data<EmitNode>().life, std::nullopt);
    editor.choose("emit.plays", "walk");
    EXPECT_EQ(data<EmitNode>().plays, (std::vector{editor.idOf("boom"), editor.idOf("walk")}));
    EXPECT_EQ(data<EmitNode>().life, kUsualPieceLife);
}

TEST_F(EffectPages, AnotherSeedGivesOtherPiecesUntilItIsUndone) {
    showBurst();
    const auto firstPiece = [this] {
        editor.playback().pause();
        editor.playback().seek(milliseconds(200));
        const ks_actor_state piece = editor.playback().stage()->pieces().at(0).state;
        return QPointF(piece.x, piece.y);
    };
    const QPointF before = firstPiece();
    editor.click("emit.anotherSeed");
    EXPECT_NE(firstPiece(), before);
    editor.press("Ctrl+Z");
    EXPECT_EQ(firstPiece(), before);
}

TEST_F(EffectPages, AClickPicksOneOfTheSeedsThatPlaySideBySide) {
    showBurst();
    pick("Composite");
    editor.click("emit.compareSeeds");
    waitUntil("two seeds to look different", [this] {
        const QRect art(10, 10, 220, 150);
        return editor.find("seed1").grab(art).toImage() != editor.find("seed2").grab(art).toImage();
    });
    editor.click("moreSeeds");
    EXPECT_EQ(editor.textOf("seed2"), "Seed 7");
    editor.click("seed2");
    EXPECT_EQ(data<EmitNode>().seed, 7);
    EXPECT_FALSE(editor.shows("seedChooser"));
    EXPECT_EQ(editor.history(), QStringList{"Pick a Seed"});
}

} // namespace
} // namespace ks::test
