#include "tests/support/common/outline.h"

#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/time/time_text.h"

namespace ks::test {
namespace {

QString outlinedDetail(const Project& project, const Node& node) {
    if (const auto* timed = std::get_if<TimedNode>(&node.data)) {
        return exactTime(timed->duration);
    }
    if (const auto* delayed = std::get_if<DelayedNode>(&node.data)) {
        return exactTime(delayed->wait);
    }
    if (const auto* repeat = std::get_if<RepeatNode>(&node.data)) {
        return QString::number(repeat->count);
    }
    const auto* event = std::get_if<EventNode>(&node.data);
    return event ? event->name : nameOf(project, linkOf(node));
}

QString outlinedNode(const Project& project, const Node& node) {
    QString text = (node.muted ? "~" : "") + kindName(node.data);
    if (const QString detail = outlinedDetail(project, node); !detail.isEmpty()) {
        text += ':' + detail;
    }
    QStringList children;
    for (const Node& child : node.children) {
        children << outlinedNode(project, child);
    }
    return isContainer(node.data) ? text + '(' + children.join(' ') + ')' : text;
}

} // namespace

std::string outline(const Project& project, Id animation) {
    return outlinedNode(project, findAnimation(project, animation)->root).toStdString();
}

Id nodeNamed(const Project& project, Id animation, const QString& name) {
    const Node& root = findAnimation(project, animation)->root;
    Id found = kNoId;
    forEachNode(root, [&](const Node& node) {
        const bool matches = kindName(node.data) == name || nameOf(project, linkOf(node)) == name;
        found = found == kNoId && matches ? node.id : found;
    });
    if (found == kNoId) {
        throw Error("There is no " + name + " in " + outlinedNode(project, root));
    }
    return found;
}

} // namespace ks::test
