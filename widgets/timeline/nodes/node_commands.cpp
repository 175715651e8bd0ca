#include "widgets/timeline/nodes/node_commands.h"

#include "project/edits/cue_edits.h"
#include "project/edits/emit_edits.h"
#include "project/edits/library_edits.h"
#include "project/edits/node_defaults.h"
#include "project/edits/own_duration.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/timeline/layout/film.h"
#include "widgets/timeline/nodes/node_drops.h"
#include "widgets/timeline/nodes/node_menus.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>

namespace ks {

NodeCommands::NodeCommands(NodeView& view) : QObject(&view), m_view(view) {
    addKindCommands();
    addSelectionCommands();
    connect(&view.context().playback(), &Playback::optionsChanged, this,
            &NodeCommands::updateActions);
}

Document& NodeCommands::document() const {
    return m_view.context().document();
}

Id NodeCommands::animation() const {
    return m_view.nodeLayout().animation();
}

const Bar* NodeCommands::selectedBar() const {
    return m_view.nodeLayout().bar(document().selection().node());
}

void NodeCommands::addKindCommands() {
    for (const NodeData& kind : startingNodes()) {
        const NodeStyle style = nodeStyle(kind);
        const bool wraps = isContainer(kind);
        QAction* action = m_view.context().commands().add(
            {.id = (wraps ? "node.wrap." : "node.add.") + style.key,
             .text = style.name,
             .menu = Menu::Animation,
             .group = 20,
             .shortcut = std::holds_alternative<CompositeNode>(kind) ? "Ctrl+G" : "",
             .icon = "node-" + style.key,
             .tip = style.description,
             .submenu = wraps ? tr("Wrap In") : tr("Add Node")},
            this, [this, kind, wraps] { wraps ? wrap(kind) : add(kind); });
        if (NodeMenus::needsChoice(kind)) {
            action->setMenu(NodeMenus(m_view).makeChoices(kind, std::nullopt, &m_view));
        }
        m_needAnimation << action;
    }
}

void NodeCommands::addSelectionCommands() {
    const auto add = [this](CommandSpec spec, const std::function<void()>& run) {
        spec.menu = Menu::Animation;
        m_needSelection << m_view.context().commands().add(spec, this, run);
        return m_needSelection.back();
    };
    m_unwrap = add(
        {.id = "node.unwrap",
         .text = tr("Unwrap"),
         .group = 21,
         .shortcut = "Ctrl+Shift+G",
         .icon = "unwrap",
         .tip = tr("Replaces a container by what it holds, or a Use by a copy of its animation.")},
        [this] { unwrap(); });
    add({.id = "node.extract",
         .text = tr("Save as Animation"),
         .group = 21,
         .icon = "node-use",
         .tip = tr("Moves the selected nodes into a new animation, which any sprite can Use.")},
        [this] { extract(); });
    m_mute = add({.id = "node.mute",
                  .text = tr("Mute"),
                  .group = 22,
                  .shortcut = "M",
                  .icon = "mute",
                  .tip = tr("A muted node takes its time but does nothing."),
                  .checkable = true},
                 [this] { toggleMute(m_view.selectedNodes()); });
    m_solo = add({.id = "node.solo",
                  .text = tr("Solo"),
                  .group = 22,
                  .shortcut = "Shift+M",
                  .icon = "solo",
                  .tip = tr("Previews the selected nodes alone."),
                  .checkable = true},
                 [this] { toggleSolo(m_view.selectedNodes()); });
}

void NodeCommands::updateActions() {
    const Bar* bar = selectedBar();
    for (QAction* action : m_needAnimation) {
        action->setEnabled(animation() != kNoId);
    }
    for (QAction* action : m_needSelection) {
        action->setEnabled(bar != nullptr);
    }
    m_unwrap->setEnabled(nodeToUnwrap() != kNoId);

    m_mute->setChecked(bar && bar->node->muted);
    m_solo->setChecked(bar && m_view.context().playback().soloed().contains(bar->node->id));
}

Placement NodeCommands::defaultPlace(bool atPlayhead) const {
    const Bar* bar = selectedBar();
    if (bar && bar->parent != kNoId && isContainer(bar->node->data) &&
        (!holdsOneChild(bar->node->data) || bar->node->children.empty())) {
        return {Placement::Relation::Inside, bar->node->id};
    }
    return {.wait = atPlayhead ? m_view.context().playback().startForNewNode() : 0};
}

void NodeCommands::add(const NodeData& data, std::optional<Placement> where) {
    const bool event = std::holds_alternative<EventNode>(data);
    const Id before = document().selection().node();
    const bool atPlayhead =
        event || std::holds_alternative<AttachNode>(data) || hasOwnDuration(data);
    const auto make = [&](Project& project) {
        return std::vector<Node>{
            {.data = data == NodeData(startingBurst()) ? burstFor(project, animation()) : data}};
    };
    insert(tr("Add %1").arg(nodeStyle(data).name), make, where.value_or(defaultPlace(atPlayhead)));
    if (event && document().selection().node() != before) {
        renameEvent(document().selection().node());
    }
}

void NodeCommands::insert(const QString& name, const Maker& make, Placement where) {
    using Relation = Placement::Relation;
    m_view.setFocus();
    document().edit(name, [&](Project& project, Selection& selection) {
        std::vector<Id> added;
        for (Node& node : make(project)) {
            added.push_back(addNode(project, animation(), std::move(node), where));
            if (where.relation == Relation::After ||
                (where.relation == Relation::Alongside && where.anchor != kNoId)) {
                where.anchor = added.back();
            }
        }
        selection.pickNodes(added);
    });
}

void NodeCommands::wrap(const NodeData& container) {
    if (!selectedBar()) {
        add(container);
        return;
    }
    m_view.setFocus();
    document().edit(tr("Wrap in %1").arg(nodeStyle(container).name), [&](Project& project,
                                                                         Selection& selection) {
        selection.pickNodes({wrapNodes(project, animation(), selection.nodes, container)});
    });
}

Id NodeCommands::nodeToUnwrap() const {
    const Bar* bar = selectedBar();
    if (bar && !isContainer(bar->node->data) && !std::holds_alternative<UseNode>(bar->node->data)) {
        bar = m_view.nodeLayout().bar(bar->parent);
    }
    const bool holdsAll = bar && bar->parent == kNoId && !holdsOneChild(bar->node->data) &&
                          isContainer(bar->node->data);
    return bar && !holdsAll ? bar->node->id : kNoId;
}

void NodeCommands::unwrap() {
    const Id node = nodeToUnwrap();
    const QString name = nodeStyle(m_view.nodeLayout().bar(node)->node->data).name;
    document().edit(tr("Unwrap %1").arg(name), [&](Project& project, Selection& selection) {
        selection.pickNodes(unwrapNode(project, animation(), node));
    });
}

void NodeCommands::extract() {
    const QString suggestion = uniqueName(document().project(), tr("motion"));
    m_view.askForName(
        selectedBar()->node->id, tr("Name of the new animation"), suggestion, {},
        [this](const QString& name) {
            document().edit(tr("Save as Animation"), [&](Project& project, Selection& selection) {
                const Id subtree = gatherNodes(project, animation(), selection.nodes);
                const Id made = extractAnimation(project, animation(), subtree, cleanName(name));
                forEachNode(findAnimation(project, animation())->root, [&](const Node& node) {
                    if (linkOf(node) == made) {
                        selection.pickNodes({node.id});
                    }
                });
            });
        });
}

void NodeCommands::toggleMute(const std::vector<Id>& nodes) {
    const bool mutes = !m_view.nodeLayout().bar(nodes.back())->node->muted;
    document().edit(mutes ? tr("Mute") : tr("Unmute"),
                    [&](Project& project) { muteNodes(project, animation(), nodes, mutes); });
    updateActions();
}

void NodeCommands::toggleSolo(const std::vector<Id>& nodes) {
    Playback& playback = m_view.context().playback();
    const QSet<Id> toggled(nodes.begin(), nodes.end());
    const QSet<Id> soloed = playback.soloed();
    playback.setSoloed(soloed.contains(nodes.back()) ? soloed - toggled : soloed + toggled);
}

bool NodeCommands::openLink(Id node) {
    const Id link = linkOf(*m_view.nodeLayout().bar(node)->node);
    if (nameOf(document().project(), link).isEmpty()) {
        return false;
    }
    document().setSelection(Selection(document().selection()).open(link));
    return true;
}

void NodeCommands::renameEvent(Id node) {
    const QString before = std::get<EventNode>(m_view.nodeLayout().bar(node)->node->data).name;
    m_view.askForName(node, tr("Event name"), before, eventNames(document().project()),
                      [this, node](const QString& name) {
                          document().edit(tr("Rename Event"), [&](Project& project) {
                              renameEventNode(project, node, name);
                          });
                      });
}

QString NodeCommands::markerEditName(MarkerKind kind, bool placed) {
    if (kind == MarkerKind::Release) {
        return placed ? tr("Set Release Marker") : tr("Delete Release Marker");
    }
    return placed ? tr("Set Remove-Parent Marker") : tr("Delete Remove-Parent Marker");
}

void NodeCommands::addMarker(Id attach, MarkerKind kind, std::optional<Ticks> time) {
    const NodeLayout& layout = m_view.nodeLayout();
    const Bar& bar = *layout.bar(attach);
    const Playback& playback = m_view.context().playback();
    // Setting the release marker took the playhead there, so that says nothing about the next.
    const std::optional<Ticks> released = layout.markerTime(bar, MarkerKind::Release);
    if (!time && !playback.isPlaying() && playback.time() > bar.start &&
        playback.time() < bar.shownEnd() && playback.time() != released) {
        time = playback.time();
    }
    const Film film(layout.timeline(), *bar.node);
    // Without a time: where a fireball is about at its largest, and the parent goes just after.
    const Clip* lead = layout.timeline().leadingClip(linkOf(*bar.node));
    const std::int64_t third = lead ? (std::ssize(lead->steps) + 1) / 3 : 0;
    const std::int64_t usual = released ? film.frameAt(*released - bar.start) : third;
    const Ticks guess = film.start(usual + (kind == MarkerKind::RemoveParent ? 1 : 0));
    const Marker marker = film.markerNear(time ? *time - bar.start : guess == kEndless ? 0 : guess);
    document().edit(markerEditName(kind, true), [&](Project& project) {
        setMarker(editNodeAs<AttachNode>(project, attach), kind, marker);
    });
}

void NodeCommands::removeMarker(Id attach, MarkerKind kind) {
    document().edit(markerEditName(kind, false), [&](Project& project) {
        setMarker(editNodeAs<AttachNode>(project, attach), kind, std::nullopt);
    });
}

void NodeCommands::previewMarker(Id attach, MarkerKind kind) {
    Playback& playback = m_view.context().playback();
    const Bar* bar = m_view.nodeLayout().bar(attach);
    const auto time = bar ? m_view.nodeLayout().markerTime(*bar, kind) : std::nullopt;
    if (time && *time != kEndless && !playback.isPlaying()) {
        playback.seek(*time);
    }
}

void NodeCommands::removeSelection(const QString& name) {
    document().edit(name, [&](Project& project, Selection& selection) {
        deleteNodes(project, animation(), selection.nodes);
    });
}

bool NodeCommands::paste() {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    if (!NodeDrops::hasNodes(mime)) {
        return false;
    }
    insert(
        tr("Paste Nodes"), [mime](Project& project) { return NodeDrops::nodesOf(project, *mime); },
        defaultPlace(false));
    return true;
}

bool NodeCommands::handleEdit(EditCommand command) {
    if (command == EditCommand::Paste) {
        return paste();
    }
    if (command == EditCommand::SelectAll) {
        m_view.select(m_view.nodeLayout().solidBars());
        return true;
    }
    const Bar* bar = selectedBar();
    if (!bar) {
        return false;
    }
    const Id node = bar->node->id;
    const Project& project = document().project();
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy:
        QGuiApplication::clipboard()->setMimeData(NodeDrops::toMimeData(
            project, copyNodes(project, animation(), m_view.selectedNodes())));
        if (command == EditCommand::Cut) {
            removeSelection(tr("Cut Nodes"));
        }
        return true;
    case EditCommand::Duplicate:
        document().edit(tr("Duplicate Nodes"), [&](Project& edited, Selection& selection) {
            selection.pickNodes(duplicateNodes(edited, animation(), selection.nodes));
        });
        return true;
    case EditCommand::Delete:
        if (const auto marker = m_view.selectedMarker(node)) {
            removeMarker(node, *marker);
        } else if (document().selection().focus == Selection::Focus::Waypoint) {
            return false;
        } else {
            removeSelection(m_view.selectedNodes().size() > 1
                                ? tr("Delete Nodes")
                                : tr("Delete %1").arg(nodeStyle(bar->node->data).name));
        }
        return true;
    default:
        break;
    }
    if (!std::holds_alternative<EventNode>(bar->node->data)) {
        return false;
    }
    renameEvent(node);
    return true;
}

} // namespace ks
