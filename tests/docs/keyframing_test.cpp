#include "tests/docs/photo_test.h"
#include "tests/support/driver/canvas_places.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/input/pan_zoom.h"

namespace ks::test {
namespace {

using KeyframingPage = PhotoTest;

TEST_F(KeyframingPage, ShowsASoldierInTheMiddleOfASomersault) {
    constexpr QPointF kMiddle(0, -22);
    const auto goTo = [this](int ms) { editor.click(editor.onRuler(milliseconds(ms))); };
    const auto squashAt = [&](int ms, double by) {
        goTo(ms);
        dragHandle(editor, "Height", {0, by}, Qt::ShiftModifier);
    };
    openSample("soldier");
    editor.open("jump");
    editor.click("canvas.autoKey");
    auto& canvas = editor.find<CanvasView>("canvasView");
    canvas.stopFitting();
    canvas.panZoom().setDeviceZoom(3);
    canvas.panZoom().centreOn({70, -44});
    squashAt(200, 10);
    squashAt(300, -10);
    editor.press("I");
    goTo(600);
    drag(editor.onCanvas(kMiddle), editor.onCanvas(kMiddle + QPointF(70, -36)));
    goTo(900);
    drag(editor.onCanvas(kMiddle + QPointF(70, -36)), editor.onCanvas(kMiddle + QPointF(140, 0)));
    turnByHand(editor, {140, 0}, 360);
    dragHandle(editor, "Pivot of turning", kMiddle);
    editor.press("I");
    squashAt(1000, 10);
    squashAt(1200, -10);

    goTo(700);
    editor.press("F3");
    EXPECT_NEAR(leadSprite(editor.playback())->actor.state.rotation, -120, 1);
    photograph("keyframing.png");
}

} // namespace
} // namespace ks::test
