#pragma once

#include "editing/host_scene.h"

#include <QObject>

class QAction;

namespace ks {

class EditorContext;
struct CanvasPicture;

/// Editing a child in place: the ways in and out, and what shows round the child meanwhile. The
/// child stays at the origin, so that every tool works on it as usual.
class ChildPlace : public QObject {
    Q_OBJECT

public:
    ChildPlace(EditorContext& context, QObject* parent);

    bool isActive() const;
    /// Opens the child of an Attach node that the open animation reaches, at the same moment.
    void enter(Id attach);
    void leave();
    /// Enabled only while there is a parent to go back to.
    QAction* backAction() const { return m_back; }

    /// Adds the child's stage to the picture, among the sprites of its host if it has one.
    void draw(CanvasPicture& picture, Stage& child);
    /// Where the parent is when the child appears. Null without one.
    QRectF parentBounds();

private:
    HostScene& scene();
    /// The picked node, if it is an Attach with a child.
    Id pickedAttach() const;
    void updateActions();

    EditorContext& m_context;
    QAction* m_enter;
    QAction* m_back;
    std::optional<HostScene> m_scene;
};

} // namespace ks
