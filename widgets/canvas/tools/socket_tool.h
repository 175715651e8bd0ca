#pragma once

#include "widgets/canvas/sprites.h"
#include "widgets/canvas/tools/tool.h"

namespace ks {

class SocketOptions;

/// Places the named sockets of the lead's frames, with what hangs on them in view.
class SocketTool : public Tool {
    Q_OBJECT

public:
    explicit SocketTool(CanvasView& view);

    QString hint() override;
    void addOptions(QToolBar& bar) override;
    void updateOptions() override;
    void setActive(bool active) override;
    void paint(Overlay& overlay) override;
    std::vector<Handle> handles() override;
    void hover() override;
    Drag press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    QStringList menuCommands() override;
    bool escape() override;
    bool handleEdit(EditCommand command) override;
    bool nudge(QPoint delta) override;

    /// Puts a new socket in the middle of the frame, asks for its name, and starts placing it.
    void addSocket();
    /// While placing, the socket follows the cursor, and a click sets it and goes to the next pose.
    bool isPlacing() const { return m_placing; }
    void setPlacing(bool placing);
    /// The picked socket, if the frame that shows has it.
    const Socket* picked() const;
    void toggleBehind();
    void copyToAll();

private:
    /// The picked socket as a click at that place would leave it.
    Socket socketAt(const Sprite& sprite, QPointF at) const;
    QPointF angleHandleAt(const Sprite& sprite, const Socket& socket) const;
    Drag placing(const Sprite& sprite);
    Drag moving(const Sprite& sprite, const Socket& socket) const;
    Drag turning(const Sprite& sprite, const Socket& socket) const;
    /// The frames that an edit of the socket reaches.
    std::vector<Id> editedFrames() const;
    QString freeName() const;
    void goToNextPose();
    int posesLacking() const;
    void rename();

    SocketOptions* m_options = nullptr;
    bool m_placing = false;
    /// A pose that lacks the socket takes its angle and side from the one placed before.
    Socket m_lastPlaced;
    /// What the preview is drafting.
    std::optional<std::pair<Id, Socket>> m_draft;
};

} // namespace ks
