#pragma once

#include "project/model/animation.h"

#include <QColor>
#include <QIcon>

namespace ks {

/// How a kind of node is shown, the same in every panel.
struct NodeStyle {
    /// Not translated, such as "path": for ids and object names. Its icon is "node-" + key.
    QString key;
    /// Such as "Path".
    QString name;
    /// One sentence on what it does.
    QString description;
    /// For its bar, in the current theme. Text on it is ThemeColors::textOnNode.
    QColor color;
};

NodeStyle nodeStyle(const NodeData& data);
QIcon nodeIcon(const NodeData& data);
/// Such as "Position".
QString propertyName(TweenProperty property);

} // namespace ks
