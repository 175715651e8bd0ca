#pragma once

#include "widgets/timeline/layout/node_geometry.h"

#include <QIcon>

class QPainter;

namespace ks {

class NodeView;

/// In the colour of its bar.
QIcon colouredNodeIcon(const NodeData& data);

/// Draws the left part of a row: its place in the tree, its name, and the mute and solo switches.
void drawRowName(QPainter& painter, const NodeView& view, const Row& row, const NodeHit& hovered);

} // namespace ks
