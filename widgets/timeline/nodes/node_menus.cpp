#include "widgets/timeline/nodes/node_menus.h"

#include "project/edits/node_defaults.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/picker.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/easing_editor.h"
#include "widgets/timeline/easing_presets.h"
#include "widgets/timeline/nodes/name_painter.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScreen>

#include <algorithm>

namespace ks {
namespace {

constexpr std::array kTweenProperties{TweenProperty::Position, TweenProperty::Rotation,
                                      TweenProperty::Scale, TweenProperty::Tint,
                                      TweenProperty::Opacity};

QAction* addEntry(QMenu& menu, const QIcon& icon, const QString& text,
                  const std::function<void()>& run) {
    QAction* action = menu.addAction(icon, QString(text).replace('&', "&&"));
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

/// `NodeType` is Node or const Node.
template <class NodeType>
auto& easingOf(NodeType& node, int key) {
    if (key < 0) {
        return std::get<PathNode>(node.data).easing;
    }
    // Nothing leads up to a key at the very start, so it stands for the way that leaves it.
    auto& keys = std::get<TweenNode>(node.data).keys;
    return keys[keys[key].time == 0 && keys.size() > 1 ? 1 : key].easing;
}

Document::Edit easingEdit(Id node, int key, const Easing& easing) {
    return [=](Project& project) { easingOf(editNode(project, node), key) = easing; };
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

void NodeMenus::addEasings(QMenu& menu, Id node, int key) const {
    Document& document = m_view.context().document();
    const Easing current = easingOf(*m_view.nodeLayout().bar(node)->node, key);
    for (const EasingPreset& preset : easingPresets()) {
        QAction* action = addEntry(menu, easingIcon(preset.easing), preset.name, [=, &document] {
            document.edit(tr("Set Easing"), easingEdit(node, key, preset.easing));
        });
        action->setCheckable(true);
        action->setChecked(isSameCurve(preset.easing, current));
    }
    menu.addSeparator();
    addEntry(menu, themedIcon("easing"), tr("Edit Curve…"),
             [menus = *this, node, key] { menus.showCurveEditor(node, key); });
}

void NodeMenus::showCurveEditor(Id node, int key) const {
    Document& document = m_view.context().document();
    auto* popup = new QFrame(&m_view, Qt::Popup);
    popup->setObjectName("easingPopup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* editor = new EasingEditor;
    editor->setEasing(easingOf(*m_view.nodeLayout().bar(node)->node, key));
    auto* column = new QVBoxLayout(popup);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(editor);

    QObject::connect(editor, &EasingEditor::dragStarted, popup,
                     [&document] { document.beginGesture(tr("Edit Curve")); });
    QObject::connect(editor, &EasingEditor::dragFinished, &document, &Document::commitGesture);
    QObject::connect(editor, &EasingEditor::dragCancelled, &document, &Document::cancelGesture);
    QObject::connect(&document, &Document::gestureEnded, editor, &EasingEditor::cancelDrag);
    QObject::connect(editor, &EasingEditor::edited, popup, [=, &document](const Easing& easing) {
        document.isInGesture() ? document.updateGesture(easingEdit(node, key, easing))
                               : document.edit(tr("Set Easing"), easingEdit(node, key, easing));
    });
    // The key that it edits may be gone by then.
    QObject::connect(&document, &Document::selectionChanged, popup, &QWidget::close);

    const Row& row = *m_view.nodeLayout().rowOf(node);
    const NodeGeometry geometry = m_view.nodeGeometry();
    const QPointF anchor = key < 0 ? geometry.barRect(row).center() : geometry.keyCentre(row, key);
    const QRect screen = m_view.screen()->availableGeometry();
    QRect place(0, 0, 220, 250);
    place.moveCenter(m_view.viewport()->mapToGlobal(m_view.toViewport(anchor)) -
                     QPoint(0, place.height() / 2 + 16));
    place.moveTo(std::max(screen.left(), std::min(place.left(), screen.right() - place.width())),
                 std::max(screen.top(), place.top()));
    popup->setGeometry(place);
    popup->show();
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
                 [=, &commands] { commands.addKeyAt(node, time); });
    } else if (std::holds_alternative<PathNode>(picked.data)) {
        addEasings(*menu.addMenu(themedIcon("easing"), tr("Easing")), node, -1);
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
    Document& document = m_view.context().document();
    if (hit.part == Part::Nothing || hit.part == Part::BesideBar) {
        addKinds(menu, {.wait = time});
        m_view.addCommands(menu, {"", "edit.paste"});
    } else if (hit.part == Part::Key) {
        document.setSelection(Selection(document.selection()).pickKey(hit.node, hit.key));
        addEasings(menu, hit.node, hit.key);
        addEntry(menu, themedIcon("delete"), tr("Delete Key"),
                 [&view = m_view] { view.handleEdit(EditCommand::Delete); });
    } else {
        m_view.select(m_view.isSelected(hit.node) ? m_view.selectedNodes() : std::vector{hit.node});
        addNodeEntries(menu, hit.node, time);
    }
}

} // namespace ks
