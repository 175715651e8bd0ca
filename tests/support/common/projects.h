#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

#include <ostream>

namespace ks::test {

/// Adds a grid sheet, 16 cells to the row, of centred frames "NAME_0", "NAME_1" and so on.
/// It has no files until writeArt(). Returns the frames.
std::vector<Id> addGridSheet(Project& project, const QString& name, int frames,
                             QSize cell = {16, 16});

/// Adds such a sheet and a clip of the same name that shows all of it. Returns the clip.
Id addFlipbook(Project& project, const QString& name, int frames,
               Ticks stepDuration = kDefaultStepDuration, int passes = 0,
               Direction direction = Direction::Forward);

/// A node without an id, as in `node(TimedNode{time}, {node(BlinkNode{})})`.
Node node(NodeData data, std::vector<Node> children = {});

/// Adds an animation and gives its nodes ids. Returns the animation.
Id addTree(Project& project, const QString& name, Node root);

/// Pixels for every sheet. Each frame has a pattern of its own inside a transparent rim. A skin's
/// picture is its sheet's in other colours, and twice as large if its id is a multiple of 3.
ArtLibrary paintArt(const Project& project);

/// Paints the art, saves it in `folder` as one PNG for each sheet, and links the sheets to those.
ArtLibrary writeArt(Project& project, const QString& folder);

/// A game's worth of content: `frames` frames with sockets and hitboxes, a tenth as many clips and
/// a twentieth as many animations. `frames` is a multiple of 100.
Project largeProject(int frames);

} // namespace ks::test

namespace ks {

/// Lets GoogleTest show a project as its file, and so a difference as a diff.
void PrintTo(const Project& project, std::ostream* out);

} // namespace ks
