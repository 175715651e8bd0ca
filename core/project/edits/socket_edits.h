#pragma once

#include "project/model/project.h"

#include <functional>

/// Edits of sockets and hitboxes. Within a frame, each is known by its name.
namespace ks {

/// Adds the socket to each frame, or replaces the one of that name.
void setSocket(Project& project, const std::vector<Id>& frames, const Socket& socket);
/// Changes it on those of the frames that have it. `change` must leave the name alone.
void changeSocket(Project& project, const std::vector<Id>& frames, const QString& name,
                  const std::function<void(Socket&)>& change);
void removeSocket(Project& project, const std::vector<Id>& frames, const QString& name);
/// Renames it on every frame, and in every node and cue. Refused if a frame has both names.
void renameSocket(Project& project, const QString& from, const QString& to);
/// Copies one socket, or all if `name` is empty, to the same place from each frame's origin.
void copySockets(Project& project, Id from, const std::vector<Id>& to, const QString& name = {});

// The same for hitboxes.

void setHitbox(Project& project, const std::vector<Id>& frames, const Hitbox& hitbox);
void changeHitbox(Project& project, const std::vector<Id>& frames, const QString& name,
                  const std::function<void(Hitbox&)>& change);
void removeHitbox(Project& project, const std::vector<Id>& frames, const QString& name);
/// Renames it on these frames only, since nothing else refers to a hitbox.
void renameHitbox(Project& project, const std::vector<Id>& frames, const QString& from,
                  const QString& to);
void copyHitboxes(Project& project, Id from, const std::vector<Id>& to, const QString& name = {});

/// Copies all the sockets and hitboxes of a frame that need not be in the project.
void copyMarksOf(Project& project, const Frame& from, const std::vector<Id>& to);

} // namespace ks
