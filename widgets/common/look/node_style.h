#pragma once

#include "project/model/project.h"

#include <QColor>
#include <QIcon>

#include <functional>

namespace ks {

/// Menus and the palette offer the kinds of node in these groups.
enum class NodeFamily : std::uint8_t { Sprite, Motion, Effect, Container };

/// How a kind of node is shown, the same in every panel.
struct NodeStyle {
    /// Not translated, such as "path": for ids and object names. Its icon is "node-" + key.
    QString key;
    /// Such as "Path".
    QString name;
    /// One sentence on what it does.
    QString description;
    NodeFamily family = NodeFamily::Sprite;
    /// For its bar, in the current theme. Text on it is ThemeColors::textOnNode.
    QColor color;
};

NodeStyle nodeStyle(const NodeData& data);
QIcon nodeIcon(const NodeData& data);
/// A few words on its settings, for its bar.
QString nodeSummary(const NodeData& data, const Project& project,
                    const std::function<QString(Ticks)>& timeText);
/// Translates a name or a label from project/model/node_fields.h.
QString nodeWord(const char* text);
/// Such as "Position".
QString propertyName(TweenProperty property);

} // namespace ks
