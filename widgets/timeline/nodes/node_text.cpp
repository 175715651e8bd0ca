#include "widgets/timeline/nodes/node_text.h"

#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/view/timeline_view.h"

namespace ks {

QString NodeText::subject(const Project& project, const Node& node) {
    if (const auto* tween = std::get_if<TweenNode>(&node.data)) {
        return propertyName(tween->property).toLower();
    }
    if (const auto* event = std::get_if<EventNode>(&node.data)) {
        return event->name;
    }
    const auto* emitter = std::get_if<EmitNode>(&node.data);
    if (emitter && emitter->shows == PieceArt::Afterimage) {
        return tr("afterimage");
    }
    QStringList names;
    for (const NodeLink& link : linksOf(node.data)) {
        const QString name = shortNameOf(nameOf(project, link.id));
        names << (name.isEmpty() ? tr("(nothing)") : name);
    }
    return emitter && names.isEmpty() ? tr("(nothing)") : names.join(", ");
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
    return nodeSummary(node.data, view.context().document().project(),
                       [&view](Ticks time) { return view.timeText(time); });
}

} // namespace ks
