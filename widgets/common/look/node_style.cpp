#include "widgets/common/look/node_style.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <array>

namespace ks {
namespace {

struct NodeLook {
    const char* key;
    const char* name;
    const char* description;
    QColor ThemeColors::* color;
};

/// In the order of NodeData.
constexpr std::array<NodeLook, std::variant_size_v<NodeData>> kNodeLooks{{
    {"clip", QT_TRANSLATE_NOOP("Node", "Clip"), QT_TRANSLATE_NOOP("Node", "Shows a clip."),
     &ThemeColors::clipNode},
    {"path", QT_TRANSLATE_NOOP("Node", "Path"),
     QT_TRANSLATE_NOOP("Node", "Moves the sprite through waypoints."), &ThemeColors::motionNode},
    {"tween", QT_TRANSLATE_NOOP("Node", "Tween"),
     QT_TRANSLATE_NOOP("Node", "Eases position, rotation, scale, tint or opacity through keys."),
     &ThemeColors::motionNode},
    {"rotate", QT_TRANSLATE_NOOP("Node", "Rotate"),
     QT_TRANSLATE_NOOP("Node", "Turns the sprite once a period, for ever."),
     &ThemeColors::motionNode},
    {"blink", QT_TRANSLATE_NOOP("Node", "Blink"),
     QT_TRANSLATE_NOOP("Node", "Shows and hides the sprite in turn, for ever."),
     &ThemeColors::effectNode},
    {"invisible", QT_TRANSLATE_NOOP("Node", "Invisible"),
     QT_TRANSLATE_NOOP("Node", "Hides the sprite."), &ThemeColors::effectNode},
    {"color", QT_TRANSLATE_NOOP("Node", "Color"),
     QT_TRANSLATE_NOOP("Node", "Tints the sprite, or cycles round the colour wheel."),
     &ThemeColors::effectNode},
    {"pulsate", QT_TRANSLATE_NOOP("Node", "Pulsate"),
     QT_TRANSLATE_NOOP("Node", "Swings the sprite's size, for ever."), &ThemeColors::effectNode},
    {"stretch", QT_TRANSLATE_NOOP("Node", "Stretch"),
     QT_TRANSLATE_NOOP("Node", "Swings the sprite's width or height, for ever."),
     &ThemeColors::effectNode},
    {"attach", QT_TRANSLATE_NOOP("Node", "Attach"),
     QT_TRANSLATE_NOOP("Node", "Spawns a child sprite that rides on this one."),
     &ThemeColors::attachNode},
    {"event", QT_TRANSLATE_NOOP("Node", "Event"),
     QT_TRANSLATE_NOOP("Node", "Reports a name and a value to the game."), &ThemeColors::eventNode},
    {"timed", QT_TRANSLATE_NOOP("Node", "Timed"),
     QT_TRANSLATE_NOOP("Node", "Runs what it holds and cuts it off after a time."),
     &ThemeColors::containerNode},
    {"delayed", QT_TRANSLATE_NOOP("Node", "Delayed"),
     QT_TRANSLATE_NOOP("Node", "Waits, then runs what it holds."), &ThemeColors::containerNode},
    {"sequential", QT_TRANSLATE_NOOP("Node", "Sequential"),
     QT_TRANSLATE_NOOP("Node", "Runs what it holds one after another."),
     &ThemeColors::containerNode},
    {"composite", QT_TRANSLATE_NOOP("Node", "Composite"),
     QT_TRANSLATE_NOOP("Node", "Runs what it holds at the same time."),
     &ThemeColors::containerNode},
    {"repeat", QT_TRANSLATE_NOOP("Node", "Repeat"),
     QT_TRANSLATE_NOOP("Node", "Runs what it holds several times, or for ever."),
     &ThemeColors::containerNode},
    {"use", QT_TRANSLATE_NOOP("Node", "Use"),
     QT_TRANSLATE_NOOP("Node", "Runs another animation of the project."), &ThemeColors::clipNode},
}};

constexpr std::array kPropertyNames{
    QT_TRANSLATE_NOOP("Node", "Position"), QT_TRANSLATE_NOOP("Node", "Rotation"),
    QT_TRANSLATE_NOOP("Node", "Scale"), QT_TRANSLATE_NOOP("Node", "Tint"),
    QT_TRANSLATE_NOOP("Node", "Opacity")};

} // namespace

NodeStyle nodeStyle(const NodeData& data) {
    const NodeLook& look = kNodeLooks[data.index()];
    return {look.key, QCoreApplication::translate("Node", look.name),
            QCoreApplication::translate("Node", look.description), themeColors().*look.color};
}

QIcon nodeIcon(const NodeData& data) {
    return themedIcon(QString("node-") + kNodeLooks[data.index()].key);
}

QString propertyName(TweenProperty property) {
    return QCoreApplication::translate("Node", kPropertyNames[static_cast<std::size_t>(property)]);
}

} // namespace ks
