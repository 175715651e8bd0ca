#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/projects/projects.h"

namespace ks::samples {

void buildTitleScreen(SampleBuilder& sample) {
    Clip& titleClip = sample.clip("title", sample.sheet("title", titleFrames(), 1).frames, 40);
    titleClip.steps.front().duration = milliseconds(1640);
    const Id title = titleClip.id;

    Sheet& logoSheet = sample.sheet("logo", {startBadge()});
    logoSheet.frames.front().offset = {};
    const Id logo = sample.clip("logo", logoSheet.frames, 1000).id;
    const Id window = sample.still("window", roseWindow());

    const Id drop = sample.animation(
        "title-drop", together({show(title), through({{0, 0}, {0, 450}, {0, 250}}, 200)}));
    const Id blink =
        sample.animation("logo-blink", together({show(logo), leaf(BlinkNode{milliseconds(400)})}));
    const Node rolling =
        together({leaf(RotateNode{milliseconds(1500)}), through({{0, 0}, {-580, 0}, {0, 0}}, 400)});
    const Id roll = sample.animation(
        "window-roll",
        together({show(window), inTurn({timed(4000, leaf(InvisibleNode{})), rolling})}));

    sample.headline("title-screen", together({leaf(AttachNode{drop, {200, -50}}),
                                              leaf(AttachNode{blink, {10, 500}}),
                                              leaf(AttachNode{roll, {600, 300}})}));
}

} // namespace ks::samples
