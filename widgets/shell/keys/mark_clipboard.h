#pragma once

/// Sockets and hitboxes on the clipboard. They keep their place from the origin, whichever panel
/// they are copied in or pasted in. Each function returns whether it applied.
namespace ks {

class EditorContext;

/// Copies the socket or hitbox that was picked last.
bool copyPickedMark(EditorContext& context);
/// Pastes it on every selected frame, or else on the frame at the playhead.
bool pasteMark(EditorContext& context);

} // namespace ks
