#pragma once

#include <QPoint>

#include <cstdint>

namespace ks {

/// The window owns their actions: "edit.cut", "edit.copy", "edit.paste", "edit.duplicate",
/// "edit.delete", "edit.rename" and "edit.selectAll".
enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Duplicate, Delete, Rename, SelectAll };

/// A second base class for a panel that takes the Edit menu's commands. The window offers each
/// to the visible panels, the one that last had the focus first, until one returns true.
class EditTarget {
public:
    virtual ~EditTarget() = default;

    virtual bool handleEdit(EditCommand /*command*/) { return false; }
    /// An arrow key: 1 px, or 10 with Shift. If no panel takes it, left and right step the preview.
    virtual bool nudge(QPoint /*delta*/) { return false; }
};

} // namespace ks
