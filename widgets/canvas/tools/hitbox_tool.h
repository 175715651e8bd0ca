#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

/// Draws, moves and resizes the named hitboxes of the frame that the lead shows.
class HitboxTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void paint(Overlay& overlay) override;
    std::vector<Handle> handles() override;
    Qt::CursorShape cursorAt(QPointF at) override;
    Drag press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    bool doubleClick(QPointF at) override;
    void pickAt(QPointF at) override;
    QStringList menuCommands() override;
    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;

private:
    /// The picked hitbox, if the frame that shows has it.
    const Hitbox* picked() const;
    /// The smallest one there.
    const Hitbox* hitboxAt(QPointF at) const;
    Drag drawing(const Sprite& sprite);
    /// `edges` says which sides follow the mouse; all four move it.
    Drag reshaping(const Sprite& sprite, const Hitbox& hitbox, Qt::Edges edges) const;
    /// The frames that an edit of the hitbox reaches.
    std::vector<Id> editedFrames() const;
    void rename();

    void copyTo(const std::vector<Id>& frames);
};

} // namespace ks
