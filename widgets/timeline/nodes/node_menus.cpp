#include "widgets/timeline/nodes/node_menus.h"

#include "project/edits/node_defaults.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/picker.h"
#include "widgets/common/look/node_style.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/easing_menu.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/nodes/name_painter.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace ks {
namespace {

QAction* addEntry(QMenu& menu, const QIcon& icon, const QString& text,
                  const std::function<void()>& run) {
    QAction* action = menu.addAction(icon, asMenuText(text));
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

} // namespace

std::vector<std::vector<NodeData>> NodeMenus::kindGroups() {
    std::vector<std::vector<NodeData>> groups(static_cast<std::size_t>(NodeFamily::Container) + 1);
    for (const NodeData& kind : startingNodes()) {
        std::vector<NodeData>& group = groups[static_cast<std::size_t>(nodeStyle(kind).family)];
        // A Use is to an animation what a Clip is to a clip, so it comes next to that.
        group.insert(std::holds_alternative<UseNode>(kind) ? group.begin() + 1 : group.end(), kind);
    }
    return groups;
}

bool NodeMenus::needsChoice(const NodeData& kind) {
    return isLink(kind) || std::holds_alternative<TweenNode>(kind);
}

QMenu* NodeMenus::makeChoices(const NodeData& kind, std::optional<Placement> where,
                              QWidget* parent) const {
    auto* menu = new QMenu(nodeStyle(kind).name, parent);
    menu->setObjectName("nodeChoices");
    menu->setIcon(colouredNodeIcon(kind));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menus = *this, menu, kind, where] {
        menu->clear();
        menus.fillChoices(*menu, kind, where);
    });
    return menu;
}

void NodeMenus::addAskingAt(const NodeData& kind, std::optional<Placement> where,
                            QPoint point) const {
    if (!needsChoice(kind)) {
        m_view.commands().add(kind, where);
        return;
    }
    QMenu* menu = makeChoices(kind, where, &m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, because a drop must be over before a menu can take the mouse.
    QTimer::singleShot(0, menu, [menu, point] { menu->popup(point); });
}

void NodeMenus::fillChoices(QMenu& menu, const NodeData& kind,
                            std::optional<Placement> where) const {
    NodeCommands& commands = m_view.commands();
    if (std::holds_alternative<TweenNode>(kind)) {
        for (const TweenProperty property : kTweenProperties) {
            addEntry(menu, {}, propertyName(property),
                     [=, &commands] { commands.add(startingTween(property), where); });
        }
        return;
    }
    const EditorContext& context = m_view.context();
    const Project& project = context.document().project();
    const bool attaches = std::holds_alternative<AttachNode>(kind);
    const bool uses = std::holds_alternative<UseNode>(kind);
    std::vector<PickerEntry> entries = pickerEntries(project, linksOf(kind).front().accepts);
    std::erase_if(entries, [&](const PickerEntry& entry) {
        return findAnimation(project, entry.id) &&
               leadsTo(project, entry.id, m_view.nodeLayout().animation());
    });
    if (entries.empty()) {
        menu.addAction(uses ? tr("No other animation can be used here") : tr("Make a clip first"))
            ->setEnabled(false);
        return;
    }
    addPicker(menu, context.thumbnails(), std::move(entries), kNoId,
              [=, &commands, &context](const PickerEntry& entry) {
                  const Project& now = context.document().project();
                  commands.add(attaches ? NodeData(attachingNode(now, entry.id))
                                        : playingNode(now, entry.id),
                               where);
              });
}

void NodeMenus::addKinds(QMenu& menu, const Placement& where) const {
    NodeCommands& commands = m_view.commands();
    for (const std::vector<NodeData>& group : kindGroups()) {
        menu.addSeparator();
        for (const NodeData& kind : group) {
            if (needsChoice(kind)) {
                menu.addMenu(makeChoices(kind, where, &menu));
            } else {
                addEntry(menu, colouredNodeIcon(kind), nodeStyle(kind).name,
                         [=, &commands] { commands.add(kind, where); });
            }
        }
    }
}

void NodeMenus::addMarkerEntries(QMenu& menu, Id node, Ticks time) const {
    NodeCommands& commands = m_view.commands();
    const auto& attach = std::get<AttachNode>(m_view.nodeLayout().bar(node)->node->data);
    for (const MarkerKind kind : kMarkerKinds) {
        if (markerOf(attach, kind)) {
            addEntry(menu, themedIcon("remove"), NodeCommands::markerEditName(kind, false),
                     [=, &commands] { commands.removeMarker(node, kind); });
        } else {
            addEntry(menu, themedIcon("add"),
                     kind == MarkerKind::Release ? tr("Release Here") : tr("Remove Parent Here"),
                     [=, &commands] { commands.addMarker(node, kind, time); });
        }
    }
}

void NodeMenus::addNodeEntries(QMenu& menu, Id node, Ticks time) const {
    using Relation = Placement::Relation;
    NodeCommands& commands = m_view.commands();
    const Node& picked = *m_view.nodeLayout().bar(node)->node;
    if (std::holds_alternative<TweenNode>(picked.data)) {
        addEntry(menu, themedIcon("key"), tr("Add Key Here"),
                 [=, &keys = m_view.keys()] { keys.addAt(node, time); });
    } else if (const auto* path = std::get_if<PathNode>(&picked.data)) {
        const auto set = [node](Project& project, const Easing& easing) {
            editNodeAs<PathNode>(project, node).easing = easing;
        };
        const QRectF bar = m_view.nodeGeometry().barRect(*m_view.nodeLayout().rowOf(node));
        EasingMenu(m_view, path->easing, set, bar.center())
            .addTo(*menu.addMenu(themedIcon("easing"), tr("Easing")));
    } else if (std::holds_alternative<AttachNode>(picked.data)) {
        addMarkerEntries(menu, node, time);
        m_view.addCommands(menu, {"node.editInPlace"});
    }
    Document& document = m_view.context().document();
    if (const Clip* clip = findClip(document.project(), linkOf(picked));
        clip && clip->passes == 0 && !std::holds_alternative<EmitNode>(picked.data)) {
        addEntry(menu, themedIcon("stop"), tr("Make %1 Play Once").arg(clip->name),
                 [&document, id = clip->id] {
                     document.edit(tr("Set Looping"),
                                   [id](Project& project) { editClip(project, id).passes = 1; });
                 });
    }
    if (const QString name = nameOf(m_view.nodeLayout().project(), linkOf(picked));
        !name.isEmpty()) {
        addEntry(menu, themedIcon("open"), tr("Open %1").arg(name),
                 [=, &commands] { commands.openLink(node); });
    }
    menu.addSeparator();
    if (isContainer(picked.data)) {
        addKinds(*menu.addMenu(themedIcon("add"), tr("Add Inside")), {Relation::Inside, node});
    }
    addKinds(*menu.addMenu(themedIcon("add"), tr("Add Alongside")), {Relation::Alongside, node});
    addKinds(*menu.addMenu(themedIcon("add"), tr("Add After")), {Relation::After, node});
    QMenu* wraps = menu.addMenu(themedIcon("wrap"), tr("Wrap In"));
    for (const NodeData& kind : startingNodes()) {
        if (isContainer(kind)) {
            m_view.addCommands(*wraps, {"node.wrap." + nodeStyle(kind).key});
        }
    }
    m_view.addCommands(menu, {"node.unwrap", "node.extract", "effects.save", "", "node.mute",
                              "node.solo", "", "edit.cut", "edit.copy", "edit.paste",
                              "edit.duplicate", "edit.delete"});
}

void NodeMenus::fillContextMenu(QMenu& menu, const NodeHit& hit, Ticks time) const {
    using Part = NodeHit::Part;
    if (hit.part == Part::Nothing || hit.part == Part::BesideBar) {
        addKinds(menu, {.wait = time});
        m_view.addCommands(menu, {"", "edit.paste"});
    } else {
        m_view.select(m_view.isSelected(hit.node) ? m_view.selectedNodes() : std::vector{hit.node});
        addNodeEntries(menu, hit.node, time);
    }
}

} // namespace ks
