#pragma once

#include "project/edits/frame_edits.h"
#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

/// Moves frames against their sprite's position, which sets xoffset and yoffset.
class OffsetTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void paint(Overlay& overlay) override;
    Qt::CursorShape cursorAt(QPointF /*at*/) override { return Qt::SizeAllCursor; }
    Drag press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    void pickAt(QPointF at) override;
    QStringList menuCommands() override;
    bool nudge(QPoint delta) override;

private:
    /// The sprite that was last pressed, or else the lead.
    std::optional<Sprite> target() const;
    void anchor(Anchor anchor);

    Id m_attachNode = kNoId;
    bool m_wholeClip = false;
};

} // namespace ks
