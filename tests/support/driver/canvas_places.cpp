#include "tests/support/driver/canvas_places.h"

#include "widgets/canvas/canvas_view.h"

#include <QLineF>

namespace ks::test {

QPointF handlePlace(const EditorDriver& editor, const QString& name) {
    std::optional<QPointF> found;
    for (const Handle& each : editor.find<CanvasView>("canvasView").tool().handles()) {
        found = each.name == name ? each.at : found;
    }
    if (!found) {
        throw InputError("The canvas shows no handle named " + name);
    }
    return *found;
}

void dragHandle(const EditorDriver& editor, const QString& name, QPointF by,
                Qt::KeyboardModifiers keys) {
    const QPointF from = handlePlace(editor, name);
    drag(editor.onCanvas(from), editor.onCanvas(from + by), keys);
}

void turnByHand(const EditorDriver& editor, QPointF centre, int degrees) {
    constexpr int kMoves = 8;
    QLineF arm(centre, handlePlace(editor, "Rotation"));
    pressMouse(editor.onCanvas(arm.p2()), Qt::ShiftModifier);
    for (int move = 0; move < kMoves; ++move) {
        arm.setAngle(arm.angle() - static_cast<double>(degrees) / kMoves);
        moveMouse(editor.onCanvas(arm.p2()), Qt::ShiftModifier);
    }
    releaseMouse(editor.onCanvas(arm.p2()), Qt::ShiftModifier);
}

} // namespace ks::test
