#pragma once

#include "project/queries/lookup.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/timeline/nodes/node_view.h"

#include <gmock/gmock.h>

namespace ks::test {

/// The timeline of an animation, in a project whose clips "a" and "b" play once and last 400 and
/// 200 ms.
class NodeRows : public EditorTest {
protected:
    NodeRows() {
        addFlipbook(m_start, "a", 4, milliseconds(100), 1);
        addFlipbook(m_start, "b", 2, milliseconds(100), 1);
    }

    /// The project that open() starts from.
    Project& start() { return m_start; }
    Node clip(const QString& name) const { return node(ClipNode{findPlayable(m_start, name)}); }
    /// Opens an animation with a Composite around these nodes, paused at its start.
    void open(std::vector<Node> nodes) {
        addTree(m_start, "main", node(CompositeNode{}, std::move(nodes)));
        openProject(m_start);
        editor.open("main");
        editor.playback().goToStart();
    }

    NodeView& view() const { return editor.find<NodeView>("nodeView"); }
    std::string tree() const { return outline(editor.project(), editor.idOf("main")); }
    Id id(const QString& name) const {
        return nodeNamed(editor.project(), editor.idOf("main"), name);
    }
    template <class Data>
    const Data& dataOf(const QString& name) const {
        return std::get<Data>(findNode(editor.project(), id(name))->data);
    }

    const Row& row(const QString& name) const { return *view().nodeLayout().rowOf(id(name)); }
    Place inTracks(QPointF point) const { return {view().viewport(), view().toViewport(point)}; }
    Place on(const QString& name, int ms) const { return editor.onRow(id(name), milliseconds(ms)); }
    Place onName(const QString& name) const { return inTracks({110, row(name).top + 10.0}); }
    Place onEnd(const QString& name) const {
        const QRectF bar = view().nodeGeometry().barRect(row(name));
        return inTracks({bar.right() - 1, bar.center().y()});
    }
    Place belowRows(int ms) const {
        return inTracks({view().axis().xOf(milliseconds(ms)), view().nodeLayout().height() + 10.0});
    }

private:
    Project m_start;
};

} // namespace ks::test
