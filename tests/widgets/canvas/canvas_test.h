#pragma once

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/canvas_places.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/canvas/canvas_view.h"
#include "widgets/canvas/sprites.h"
#include "widgets/common/input/pan_zoom.h"

namespace ks::test {

/// The editor with the clips "hero" (4 frames) and "gun", whose frames are 16x16 and centred.
class CanvasTest : public EditorTest {
protected:
    CanvasTest() {
        addFlipbook(project, "hero", 4);
        addFlipbook(project, "gun", 1);
    }

    /// Opens `project` and one of its clips or animations, with the origin in the middle.
    void start(const QString& playable, int zoom = 6) {
        openProject(project);
        editor.open(playable);
        view().stopFitting();
        view().panZoom().setDeviceZoom(zoom);
        view().panZoom().centreOn({});
        flushEvents();
    }

    CanvasView& view() const { return editor.find<CanvasView>("canvasView"); }
    Place at(double x, double y) const { return editor.onCanvas({x, y}); }
    const Frame& heroFrame(int index) const { return editor.project().sheets[0]->frames[index]; }
    std::vector<Sprite> sprites() const { return spritesOf(editor.playback()); }

    QPointF handle(const QString& name) const { return handlePlace(editor, name); }
    void dragHandle(const QString& name, QPointF by, Qt::KeyboardModifiers keys = {}) const {
        test::dragHandle(editor, name, by, keys);
    }

    /// The first node of that kind in the open animation.
    template <class Kind>
    const Kind& first() const {
        const Kind* found = nullptr;
        if (const Animation* open = findAnimation(editor.project(), editor.selection().subject)) {
            forEachNode(open->root, [&](const Node& each) {
                found = found ? found : std::get_if<Kind>(&each.data);
            });
        }
        if (!found) {
            throw InputError("The open animation has no such node.");
        }
        return *found;
    }

    Project project;
};

} // namespace ks::test
