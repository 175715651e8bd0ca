#include "widgets/common/look/node_style.h"

#include "project/model/node_fields.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <array>

namespace ks {
namespace {

struct Look {
    NodeFamily family;
    QString description;
    /// Unless it has that of its family.
    QColor ThemeColors::* color = nullptr;
};

class Looks {
    Q_DECLARE_TR_FUNCTIONS(Node)
    using enum NodeFamily;

public:
    Look operator()(const ClipNode& /*clip*/) const { return {Sprite, tr("Shows a clip.")}; }
    Look operator()(const UseNode& /*use*/) const {
        return {Sprite, tr("Runs another animation of the project.")};
    }
    Look operator()(const AttachNode& /*attach*/) const {
        return {Sprite, tr("Spawns a child sprite that rides on this one."),
                &ThemeColors::attachNode};
    }
    Look operator()(const EventNode& /*event*/) const {
        return {Sprite, tr("Reports a name and a value to the game."), &ThemeColors::eventNode};
    }
    Look operator()(const PathNode& /*path*/) const {
        return {Motion, tr("Moves the sprite through waypoints.")};
    }
    Look operator()(const TweenNode& /*tween*/) const {
        return {Motion, tr("Eases position, rotation, scale, tint or opacity through keys.")};
    }
    Look operator()(const RotateNode& /*rotate*/) const {
        return {Motion, tr("Turns the sprite once a period, for ever.")};
    }
    Look operator()(const BlinkNode& /*blink*/) const {
        return {Effect, tr("Shows and hides the sprite in turn, for ever.")};
    }
    Look operator()(const InvisibleNode& /*invisible*/) const {
        return {Effect, tr("Hides the sprite.")};
    }
    Look operator()(const ColorNode& /*color*/) const {
        return {Effect, tr("Tints the sprite, or cycles round the colour wheel.")};
    }
    Look operator()(const PulsateNode& /*pulsate*/) const {
        return {Effect, tr("Swings the sprite's size, for ever.")};
    }
    Look operator()(const StretchNode& /*stretch*/) const {
        return {Effect, tr("Swings the sprite's width or height, for ever.")};
    }
    Look operator()(const FlashNode& /*flash*/) const {
        return {Effect, tr("Floods the sprite and its children with a colour for a moment.")};
    }
    Look operator()(const BlendNode& /*blend*/) const {
        return {Effect, tr("Makes the sprite glow on, or darken, what is behind it.")};
    }
    Look operator()(const ShakeNode& /*shake*/) const {
        return {Effect, tr("Jolts the sprite at random.")};
    }
    Look operator()(const EmitNode& /*emitter*/) const {
        return {Effect, tr("Throws off pieces, such as sparks, smoke or debris.")};
    }
    Look operator()(const TimedNode& /*timed*/) const {
        return {Container, tr("Runs what it holds and cuts it off after a time.")};
    }
    Look operator()(const DelayedNode& /*delayed*/) const {
        return {Container, tr("Waits, then runs what it holds.")};
    }
    Look operator()(const SequentialNode& /*sequential*/) const {
        return {Container, tr("Runs what it holds one after another.")};
    }
    Look operator()(const CompositeNode& /*composite*/) const {
        return {Container, tr("Runs what it holds at the same time.")};
    }
    Look operator()(const RepeatNode& /*repeat*/) const {
        return {Container, tr("Runs what it holds several times, or for ever.")};
    }
};

constexpr std::array kFamilyColors{&ThemeColors::clipNode, &ThemeColors::motionNode,
                                   &ThemeColors::effectNode, &ThemeColors::containerNode};

class Summaries {
    Q_DECLARE_TR_FUNCTIONS(Node)

public:
    QString operator()(const ClipNode& clip) const {
        return clip.speed == 1 ? QString() : tr("%1× speed").arg(clip.speed, 0, 'g', 3);
    }
    QString operator()(const PathNode& path) const {
        const QString pace =
            path.duration ? timeText(*path.duration) : tr("%1 px/s").arg(path.speed);
        return tr("%n waypoints, %1", "%n waypoint, %1", static_cast<int>(path.waypoints.size()))
            .arg(pace);
    }
    QString operator()(const TweenNode& /*tween*/) const { return {}; }
    QString operator()(const RotateNode& rotate) const {
        return tr("a turn every %1").arg(timeText(rotate.period));
    }
    QString operator()(const BlinkNode& blink) const {
        return tr("every %1").arg(timeText(blink.interval));
    }
    QString operator()(const InvisibleNode& /*invisible*/) const { return tr("hidden"); }
    QString operator()(const ColorNode& color) const {
        return color.cycles ? tr("cycles every %1").arg(timeText(color.period))
                            : QColor(color.tint).name();
    }
    QString operator()(const PulsateNode& pulsate) const {
        return swing(pulsate.factor, pulsate.period);
    }
    QString operator()(const StretchNode& stretch) const {
        return swing(stretch.factor, stretch.period);
    }
    QString operator()(const FlashNode& flash) const { return QColor(flash.color).name(); }
    QString operator()(const BlendNode& blend) const {
        return nodeWord(schema::kBlend.choices.at(static_cast<std::size_t>(blend.mode)));
    }
    QString operator()(const ShakeNode& shake) const {
        return tr("%1 px").arg(std::max(shake.amplitude.x, shake.amplitude.y));
    }
    QString operator()(const EmitNode& emitter) const {
        const QString pieces = tr("%n pieces", "%n piece", emitter.count);
        return emitter.socket.isEmpty() ? pieces : tr("%1 from %2").arg(pieces, emitter.socket);
    }
    QString operator()(const AttachNode& attach) const {
        if (!attach.socket.isEmpty()) {
            return tr("on %1").arg(attach.socket);
        }
        const QString offset = QString::asprintf("%+g, %+g", attach.offset.x(), attach.offset.y());
        return attach.offset.isNull() ? QString() : tr("at %1").arg(offset);
    }
    QString operator()(const EventNode& event) const {
        return event.value.isEmpty() ? event.name : event.name + " = " + event.value;
    }
    QString operator()(const TimedNode& timed) const {
        return tr("for %1").arg(timeText(timed.duration));
    }
    QString operator()(const DelayedNode& delay) const {
        return tr("wait %1").arg(timeText(delay.wait));
    }
    QString operator()(const SequentialNode& /*sequence*/) const { return tr("one after another"); }
    QString operator()(const CompositeNode& composite) const {
        return composite.endsWithShortest ? tr("together, until the first ends") : tr("together");
    }
    QString operator()(const RepeatNode& repeat) const {
        return repeat.count == 0 ? tr("for ever") : tr("×%1").arg(repeat.count);
    }
    QString operator()(const UseNode& use) const {
        return shortNameOf(nameOf(project, use.animation));
    }

    QString swing(double factor, Ticks period) const {
        return tr("to %1× every %2").arg(factor).arg(timeText(period));
    }

    const Project& project;
    const std::function<QString(Ticks)>& timeText;
};

constexpr std::array kPropertyNames{
    QT_TRANSLATE_NOOP("Node", "Position"), QT_TRANSLATE_NOOP("Node", "Rotation"),
    QT_TRANSLATE_NOOP("Node", "Scale"), QT_TRANSLATE_NOOP("Node", "Tint"),
    QT_TRANSLATE_NOOP("Node", "Opacity")};

} // namespace

NodeStyle nodeStyle(const NodeData& data) {
    const Look look = std::visit(Looks(), data);
    const auto color =
        look.color ? look.color : kFamilyColors[static_cast<std::size_t>(look.family)];
    const QString name = kindName(data);
    return {name.toLower(), nodeWord(qPrintable(name)), look.description, look.family,
            themeColors().*color};
}

QIcon nodeIcon(const NodeData& data) {
    return themedIcon("node-" + kindName(data).toLower());
}

QString nodeSummary(const NodeData& data, const Project& project,
                    const std::function<QString(Ticks)>& timeText) {
    return std::visit(Summaries{project, timeText}, data);
}

QString nodeWord(const char* text) {
    return QCoreApplication::translate("ks::schema", text);
}

QString propertyName(TweenProperty property) {
    return QCoreApplication::translate("Node", kPropertyNames[static_cast<std::size_t>(property)]);
}

} // namespace ks
