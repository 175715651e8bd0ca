#pragma once

#include "editing/document.h"
#include "editing/playback.h"
#include "widgets/canvas/overlay.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/edit_target.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/drag.h"

#include <functional>
#include <optional>
#include <vector>

class QLabel;
class QToolBar;

namespace ks {

class CanvasView;

/// A point to grab. The view draws it, and offers it the mouse before the tool.
struct Handle {
    QPointF at;
    Mark shape = Mark::Square;
    QColor color;
    bool picked = false;
    Qt::CursorShape cursor = Qt::SizeAllCursor;
    std::function<Drag(Qt::KeyboardModifiers)> grab;
    std::function<void()> doubleClicked;
    /// Shown while the mouse is over it, where its shape alone would not tell.
    QString name;
};

/// A command of a tool. It is in a menu, so it may be given while another tool is in use.
struct ToolCommand {
    CommandSpec spec;
    std::function<bool()> isEnabled;
    std::function<void()> run;
    /// Makes it a switch.
    std::function<bool()> isChecked;
};

/// One way of editing on the canvas. Places are in the world.
class Tool : public QObject, public EditTarget {
public:
    explicit Tool(CanvasView& view);

    /// One line on what the mouse does now.
    virtual QString hint() = 0;
    /// Adds the tool's commands, and its controls to its own bar, once.
    virtual void addOptions(QToolBar& bar) = 0;
    /// Brings those up to date.
    virtual void updateOptions();
    virtual void setActive(bool /*active*/) {}

    /// Behind the sprites. It is kept until the view moves or drops its backdrop.
    virtual void paintBackdrop(Overlay& /*overlay*/) {}
    virtual void paint(Overlay& overlay) = 0;
    /// Later ones lie on top.
    virtual std::vector<Handle> handles() { return {}; }
    virtual Qt::CursorShape cursorAt(QPointF /*at*/) { return Qt::CrossCursor; }
    /// The mouse moved or left; see CanvasView::mouse().
    virtual void hover() {}
    virtual Drag press(QPointF at, Qt::KeyboardModifiers modifiers) = 0;
    /// Returns false to have it count as another press.
    virtual bool doubleClick(QPointF /*at*/) { return false; }
    /// Esc outside a drag. Returns false to have the canvas go back to the Select tool.
    virtual bool escape() { return false; }

    /// A right click, away from any handle, picks what is there.
    virtual void pickAt(QPointF /*at*/) {}
    /// The ids of the commands that a right click offers. An empty one is a separator.
    virtual QStringList menuCommands() = 0;

    QAction* addCommand(ToolCommand command);

protected:
    /// Dim text for the tool's bar, which is cut off where there is no room.
    static QLabel* addTitle(QToolBar& bar, const QString& name);

    CanvasView& view() const { return m_view; }
    EditorContext& context() const;
    Document& document() const { return context().document(); }
    Playback& playback() const { return context().playback(); }
    const Project& project() const { return document().project(); }
    const Selection& selection() const { return document().selection(); }
    /// Null unless an animation is open.
    const Animation* animation() const;

private:
    CanvasView& m_view;
    std::vector<std::pair<QAction*, ToolCommand>> m_commands;
};

} // namespace ks
