#include "widgets/timeline/nodes/node_text.h"

#include "project/edits/node_defaults.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/view/timeline_view.h"

namespace ks {
namespace {

class Summary {
    Q_DECLARE_TR_FUNCTIONS(NodeText)

public:
    explicit Summary(const TimelineView& view) : m_view(view) {}

    QString operator()(const ClipNode& clip) const {
        return clip.speed == 1 ? QString() : tr("%1× speed").arg(clip.speed, 0, 'g', 3);
    }
    QString operator()(const PathNode& path) const {
        const QString pace = path.duration ? time(*path.duration) : tr("%1 px/s").arg(path.speed);
        return tr("%1 waypoints, %2").arg(path.waypoints.size()).arg(pace);
    }
    QString operator()(const TweenNode& /*tween*/) const { return {}; }
    QString operator()(const RotateNode& rotate) const {
        return tr("a turn every %1").arg(time(rotate.period));
    }
    QString operator()(const BlinkNode& blink) const {
        return tr("every %1").arg(time(blink.interval));
    }
    QString operator()(const InvisibleNode& /*invisible*/) const { return tr("hidden"); }
    QString operator()(const ColorNode& color) const {
        return color.cycles ? tr("cycles every %1").arg(time(color.period))
                            : QColor(color.tint).name();
    }
    QString operator()(const PulsateNode& pulsate) const {
        return swing(pulsate.factor, pulsate.period);
    }
    QString operator()(const StretchNode& stretch) const {
        return swing(stretch.factor, stretch.period);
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
        return tr("for %1").arg(time(timed.duration));
    }
    QString operator()(const DelayedNode& delay) const {
        return tr("wait %1").arg(time(delay.wait));
    }
    QString operator()(const SequentialNode& /*sequence*/) const { return tr("one after another"); }
    QString operator()(const CompositeNode& composite) const {
        return composite.endsWithShortest ? tr("together, until the first ends") : tr("together");
    }
    QString operator()(const RepeatNode& repeat) const {
        return repeat.count == 0 ? tr("for ever") : tr("×%1").arg(repeat.count);
    }
    QString operator()(const UseNode& use) const {
        return shortNameOf(nameOf(m_view.context().document().project(), use.animation));
    }

private:
    QString time(Ticks ticks) const { return m_view.timeText(ticks); }
    QString swing(double factor, Ticks period) const {
        return tr("to %1× every %2").arg(factor).arg(time(period));
    }

    const TimelineView& m_view;
};

} // namespace

QString NodeText::subject(const Project& project, const Node& node) {
    if (const auto* tween = std::get_if<TweenNode>(&node.data)) {
        return propertyName(tween->property).toLower();
    }
    if (const auto* event = std::get_if<EventNode>(&node.data)) {
        return event->name;
    }
    if (!isLink(node.data)) {
        return {};
    }
    const QString name = shortNameOf(nameOf(project, linkOf(node)));
    return name.isEmpty() ? tr("(nothing)") : name;
}

QString NodeText::title(const Project& project, const Node& node) {
    return (nodeStyle(node.data).name + ' ' + subject(project, node)).trimmed();
}

QString NodeText::contents(const Project& project, const Node& node) {
    QStringList names;
    forEachNode(node, [&](const Node& leaf) {
        if (!isContainer(leaf.data) && names.size() < 4) {
            names << (isLink(leaf.data) ? subject(project, leaf) : nodeStyle(leaf.data).name);
        }
    });
    return names.join(", ");
}

QString NodeText::summary(const TimelineView& view, const Node& node) {
    return std::visit(Summary(view), node.data);
}

} // namespace ks
