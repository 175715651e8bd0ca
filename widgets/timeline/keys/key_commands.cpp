#include "widgets/timeline/keys/key_commands.h"

#include "project/edits/copies.h"
#include "project/edits/key_edits.h"
#include "project/edits/keying.h"
#include "project/edits/trail_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/timeline/nodes/node_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace ks {
namespace {

constexpr auto kKeysMimeType = "application/x-kinesprite-keys";
constexpr int kKeyCommandGroup = 24;

} // namespace

KeyCommands::KeyCommands(NodeView& view) : QObject(&view), m_view(view) {
    addCommands();
}

Document& KeyCommands::document() const {
    return m_view.context().document();
}

const TweenNode& KeyCommands::tweenOf(Id node) const {
    return std::get<TweenNode>(m_view.nodeLayout().bar(node)->node->data);
}

void KeyCommands::addCommands() {
    const auto add = [this](CommandSpec spec, const std::function<void()>& run) {
        spec.menu = Menu::Animation;
        spec.group = kKeyCommandGroup;
        return m_view.context().commands().add(spec, this, run);
    };
    m_add = add(
        {.id = "node.addKey",
         .text = tr("Add Key at Playhead"),
         .shortcut = "I",
         .icon = "key",
         .tip = tr("Keys the selected Tweens as they are now, or else the sprite's whole pose.")},
        [this] { addAtPlayhead(); });
    m_reverse =
        add({.id = "key.reverse",
             .text = tr("Reverse Keys"),
             .icon = "reverse",
             .submenu = tr("Selected Keys")},
            [this] {
                document().edit(tr("Reverse Keys"), [this](Project& project, Selection& selection) {
                    selection.pickKeys(group().reverse(project));
                });
            });
    m_needPositions = {
        add({.id = "key.smooth",
             .text = tr("Smooth the Trail"),
             .icon = "easing",
             .tip = tr("Bends the trail into a curve through the selected position keys."),
             .submenu = tr("Selected Keys")},
            [this] { reshapeTrail(tr("Smooth the Trail"), smoothKey); }),
        add({.id = "key.straighten",
             .text = tr("Straighten the Trail"),
             .icon = "path",
             .tip = tr("Makes corners of the selected position keys."),
             .submenu = tr("Selected Keys")},
            [this] { reshapeTrail(tr("Straighten the Trail"), straightenKey); })};
}

void KeyCommands::follow() {
    const NodeLayout& layout = m_view.nodeLayout();
    m_selected = document().selection().keys;
    std::ranges::sort(m_selected);
    m_group.emplace(layout.timeline(), m_selected.empty() ? kNoId : layout.animation(), m_selected);
    m_add->setEnabled(layout.animation() != kNoId);
    m_reverse->setEnabled(group().first() < group().last());
    const bool hasPositions = std::ranges::any_of(m_selected, [this](KeyRef key) {
        return tweenOf(key.node).property == TweenProperty::Position;
    });
    for (QAction* action : m_needPositions) {
        action->setEnabled(hasPositions);
    }
}

bool KeyCommands::isSelected(KeyRef key) const {
    return std::ranges::binary_search(m_selected, key);
}

Ticks KeyCommands::timeOf(KeyRef key) const {
    return addTicks(m_view.nodeLayout().bar(key.node)->start,
                    tweenOf(key.node).keys[key.index].time);
}

void KeyCommands::select(std::vector<KeyRef> keys) {
    document().setSelection(Selection(document().selection()).pickKeys(std::move(keys)));
}

std::vector<KeyRef> KeyCommands::keysWithin(std::span<const Bar> bars, Ticks from, Ticks to) const {
    std::vector<KeyRef> keys;
    for (const Bar& bar : bars) {
        const auto* tween = std::get_if<TweenNode>(&bar.node->data);
        for (KeyRef key{bar.node->id, 0}; tween && key.index < std::ssize(tween->keys);
             ++key.index) {
            if (timeOf(key) >= from && timeOf(key) <= to) {
                keys.push_back(key);
            }
        }
    }
    return keys;
}

void KeyCommands::selectAll() {
    select(keysWithin(m_view.nodeLayout().bars(), 0, kEndless));
}

void KeyCommands::pick(KeyRef key, Qt::KeyboardModifiers modifiers) {
    std::vector<KeyRef> keys = document().selection().keys;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (std::erase(keys, key) == 0) {
            keys.push_back(key);
        }
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !keys.empty()) {
        const KeyRef anchor = keys.front();
        const auto [top, bottom] =
            std::minmax({m_view.nodeLayout().bar(anchor.node), m_view.nodeLayout().bar(key.node)});
        const auto [from, to] = std::minmax({timeOf(anchor), timeOf(key)});
        keys = keysWithin({top, bottom + 1}, from, to);
        std::iter_swap(keys.begin(), std::ranges::find(keys, anchor));
    } else {
        keys = {key};
    }
    select(std::move(keys));
}

void KeyCommands::addAt(Id tween, Ticks time) {
    const Ticks start = m_view.nodeLayout().bar(tween)->start;
    document().edit(tr("Add Key"), [&](Project& project, Selection& selection) {
        selection.pickKey(tween, addKey(editNodeAs<TweenNode>(project, tween), time - start));
    });
}

void KeyCommands::addAtPlayhead() {
    m_view.context().playback().pause();
    const Ticks time = m_view.context().playback().startForNewNode();
    const NodeLayout& layout = m_view.nodeLayout();
    std::vector<KeyingSpot> spots;
    for (const Id node : m_view.selectedNodes()) {
        const auto* tween = std::get_if<TweenNode>(&layout.bar(node)->node->data);
        // With auto-key on, the last drag has selected a key that says nothing about this one.
        if (tween && (m_selected.empty() || !m_view.context().playback().autoKeys())) {
            spots.push_back(findKeyingSpot(layout.timeline(), layout.animation(), tween->property,
                                           time, {node}));
        }
    }
    if (spots.empty()) {
        for (const TweenProperty property : kTweenProperties) {
            const KeyingSpot spot =
                findKeyingSpot(layout.timeline(), layout.animation(), property, time);
            if (spot.tween != kNoId || property == TweenProperty::Position || hasPivot(property)) {
                spots.push_back(spot);
            }
        }
    }
    document().edit(tr("Add Key"), [&](Project& project, Selection& selection) {
        std::vector<KeyRef> added;
        for (KeyingSpot& spot : spots) {
            const int key = addKey(editTweenAt(project, spot), spot.time);
            added.push_back({spot.tween, key});
        }
        selection.pickKeys(added);
    });
}

void KeyCommands::reshapeTrail(const QString& name, void (*change)(TweenNode&, int)) {
    document().edit(name, [&](Project& project) {
        group().forEachKey(project, [change](TweenNode& tween, int key) {
            if (tween.property == TweenProperty::Position) {
                change(tween, key);
            }
        });
    });
}

void KeyCommands::remove(const QString& name) {
    document().edit(name, [this](Project& project, Selection& selection) {
        group().remove(project);
        selection.pickNodes(selection.nodes);
    });
}

bool KeyCommands::paste() {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    if (!mime || !mime->hasFormat(kKeysMimeType)) {
        return false;
    }
    m_view.context().playback().pause();
    const Ticks time = m_view.context().playback().startForNewNode();
    document().edit(tr("Paste Keys"), [&](Project& project, Selection& selection) {
        selection.pickKeys(pasteKeys(project, selection.subject,
                                     pasteNodes(project, mime->data(kKeysMimeType)), time,
                                     selection.nodes));
    });
    return true;
}

bool KeyCommands::handleEdit(EditCommand command) {
    if (command == EditCommand::Paste || m_selected.empty()) {
        return command == EditCommand::Paste && paste();
    }
    const bool isOne = m_selected.size() == 1;
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy: {
        auto* mime = new QMimeData;
        mime->setData(kKeysMimeType,
                      copyOfNodes(document().project(), group().copies(document().project())));
        QGuiApplication::clipboard()->setMimeData(mime);
        if (command == EditCommand::Cut) {
            remove(isOne ? tr("Cut Key") : tr("Cut Keys"));
        }
        return true;
    }
    case EditCommand::Duplicate:
        document().edit(isOne ? tr("Duplicate Key") : tr("Duplicate Keys"),
                        [this](Project& project, Selection& selection) {
                            selection.pickKeys(group().duplicate(project));
                        });
        return true;
    case EditCommand::Delete:
        remove(isOne ? tr("Delete Key") : tr("Delete Keys"));
        return true;
    case EditCommand::SelectAll:
        selectAll();
        return true;
    default:
        return false;
    }
}

EasingMenu KeyCommands::easingMenu(TimelineView& shownIn, KeyRef key, QPointF anchor,
                                   std::optional<int> part) const {
    const auto set = [keys = group(), part](Project& project, const Easing& easing) {
        keys.forEachKey(project, [&](TweenNode& tween, int each) {
            if (!part || hasTwoAxes(tween.property)) {
                setKeyEasing(tween, easedKey(tween, each), easing, part);
            }
        });
    };
    const TweenNode& tween = tweenOf(key.node);
    return {shownIn, easingOfPart(tween, easedKey(tween, key.index), part.value_or(0)), set,
            anchor};
}

void KeyCommands::fillMenu(QMenu& menu, TimelineView& shownIn, KeyRef key, QPointF anchor) {
    if (!isSelected(key)) {
        select({key});
    }
    easingMenu(shownIn, key, anchor).addTo(menu);
    const TweenProperty property = tweenOf(key.node).property;
    if (hasTwoAxes(property)) {
        easingMenu(shownIn, key, anchor, 0).addTo(*menu.addMenu(tr("Ease x Alone")));
        easingMenu(shownIn, key, anchor, 1).addTo(*menu.addMenu(tr("Ease y Alone")));
    }
    if (property == TweenProperty::Position) {
        shownIn.addCommands(menu, {"", "key.smooth", "key.straighten"});
    }
    shownIn.addCommands(
        menu, {"", "key.reverse", "edit.cut", "edit.copy", "edit.duplicate", "edit.delete"});
}

} // namespace ks
