#pragma once

#include "editing/preview_scene.h"

#include <QPolygonF>

namespace ks {

class EditorContext;

/// Where an Emit of the open animation throws from, and where some of its pieces fly. It plays a
/// preview of its own, and lasts until the project changes.
class EmitFlight {
public:
    EmitFlight(EditorContext& context, Id node);

    Id node() const { return m_node; }
    /// From the space of the sprite or its socket to the world. While the preview plays, this is
    /// for the Emit's first moment, so that it holds still. Otherwise it is for the last moment up
    /// to the playhead at which the Emit ran. Nothing if it never runs.
    std::optional<QTransform> space();
    /// Of the pass that space() is for.
    const std::vector<QPolygonF>& trails();

private:
    Ticks passStart() const;
    std::vector<QPolygonF> trace(Ticks from);

    EditorContext& m_context;
    Id m_node;
    PreviewScene m_scene;
    /// It goes on after a child has removed the sprite.
    std::unique_ptr<Stage> m_survivor;
    NodeRun m_run;
    QString m_socket;
    Ticks m_life = 0;
    std::optional<Ticks> m_tracedPass;
    std::vector<QPolygonF> m_trails;
};

} // namespace ks
