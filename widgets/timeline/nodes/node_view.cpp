#include "widgets/timeline/nodes/node_view.h"

#include "project/edits/own_duration.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/cues/cue_drops.h"
#include "widgets/timeline/cues/cue_painter.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/keys/key_drags.h"
#include "widgets/timeline/nodes/bar_painter.h"
#include "widgets/timeline/nodes/name_painter.h"
#include "widgets/timeline/nodes/node_commands.h"
#include "widgets/timeline/nodes/node_drags.h"
#include "widgets/timeline/nodes/node_drops.h"
#include "widgets/timeline/nodes/node_menus.h"
#include "widgets/timeline/view/name_prompt.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// Below the last row, so that there is always somewhere to drop a new one.
constexpr double kSpareHeight = 22;
constexpr Ticks kShortestFit = 2 * kTicksPerSecond;

std::shared_ptr<NodeLayout> emptyLayout() {
    return std::make_shared<NodeLayout>(std::make_shared<Timeline>(Project{}), kNoId);
}

} // namespace

NodeView::NodeView(EditorContext& context, QWidget* parent)
    : TimelineView(context, parent), m_layout(emptyLayout()), m_commands(new NodeCommands(*this)),
      m_keys(new KeyCommands(*this)) {
    setObjectName("nodeView");
    setAccessibleName(tr("Nodes of the animation"));
    // Else the bars would shift each time that a new row calls for the scroll bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&context.document(), &Document::opened, this, [this] {
        m_folded.clear();
        refresh();
    });
    refresh();
}

std::shared_ptr<NodeLayout> NodeView::layOut() const {
    const Document& document = context().document();
    const Animation* open = findAnimation(document.project(), document.selection().subject);
    const RowFilter filter{
        m_folded, options().compact, {selectedNodes().begin(), selectedNodes().end()}};
    return open ? std::make_shared<NodeLayout>(document.openTimeline(), open->id, filter)
                : emptyLayout();
}

void NodeView::rebuild() {
    const std::shared_ptr<NodeLayout> layout = layOut();
    if (isPressed() && layout->animation() == m_layout->animation()) {
        layout->keepRowsOf(*m_layout);
    }
    m_layout = layout;
    if (!isDragging()) {
        revealSelection();
    }
    m_commands->updateActions();
    m_keys->follow();
}

/// A node that was picked elsewhere, or just added, is unfolded and scrolled to.
void NodeView::revealSelection() {
    const Id node = context().document().selection().node();
    if (std::exchange(m_revealed, node) == node) {
        return;
    }
    m_pickedMarker = {};
    if (!m_layout->bar(node)) {
        return;
    }
    if (!m_layout->rowOf(node)) {
        m_folded.removeIf(
            [&](Id folded) { return folded != node && m_layout->isWithin(node, folded); });
        m_layout = layOut();
    }
    if (!isPressed()) {
        const Row& row = *m_layout->rowOf(node);
        scrollToShow(row.top, row.bottom() + kSpareHeight);
    }
}

const std::vector<Id>& NodeView::selectedNodes() const {
    return context().document().selection().nodes;
}

bool NodeView::isSelected(Id node) const {
    return std::ranges::find(selectedNodes(), node) != selectedNodes().end();
}

QRectF NodeView::keyFrame() {
    double top = m_layout->height();
    double bottom = 0;
    if (m_keys->selected().size() > 1) {
        const QSet<Id> tweens(selectedNodes().begin(), selectedNodes().end());
        for (const Row& row : m_layout->rows()) {
            top = tweens.contains(row.id) ? std::min<double>(top, row.top) : top;
            bottom = tweens.contains(row.id) ? row.bottom() : bottom;
        }
    }
    return KeyDrags(*this, *this).frame(top, bottom);
}

NodeHit NodeView::hitAt(QPointF point) {
    using Part = NodeHit::Part;
    const NodeHit hit = nodeGeometry().hit(point);
    const std::optional<bool> isEnd = KeyDrags::sideAt(keyFrame(), point);
    return isEnd && hit.part != Part::Key && point.x() >= axis().left()
               ? NodeHit{*isEnd ? Part::KeysEnd : Part::KeysStart}
               : hit;
}

void NodeView::select(std::vector<Id> nodes) {
    Document& document = context().document();
    document.setSelection(Selection(document.selection()).pickNodes(std::move(nodes)));
}

void NodeView::pick(Id node, Qt::KeyboardModifiers modifiers) {
    std::vector<Id> nodes;
    const Row* from = selectedNodes().empty() ? nullptr : m_layout->rowOf(selectedNodes().front());
    if (modifiers.testFlag(Qt::ControlModifier)) {
        nodes = selectedNodes();
    } else if (modifiers.testFlag(Qt::ShiftModifier) && from) {
        const Row* to = m_layout->rowOf(node);
        for (const Row* row = from; row != to; row += from < to ? 1 : -1) {
            nodes.push_back(row->id);
        }
    }
    if (std::erase(nodes, node) == 0) {
        nodes.push_back(node);
    }
    select(nodes);
}

std::optional<MarkerKind> NodeView::selectedMarker(Id node) const {
    const bool picked = m_pickedMarker.node == node &&
                        m_layout->markerTime(*m_layout->bar(node), m_pickedMarker.marker);
    return picked ? std::optional(m_pickedMarker.marker) : std::nullopt;
}

void NodeView::pickMarker(Id node, MarkerKind kind) {
    select({node});
    m_pickedMarker = {.part = NodeHit::Part::Marker, .node = node, .marker = kind};
}

bool NodeView::isSilent(Id node) const {
    const Bar& bar = *m_layout->bar(node);
    const QSet<Id>& soloed = context().playback().soloed();
    const auto related = [&](Id solo) {
        return m_layout->isWithin(node, solo) || m_layout->isWithin(solo, node);
    };
    const bool leftOut = !soloed.isEmpty() && !std::holds_alternative<ClipNode>(bar.node->data) &&
                         std::none_of(soloed.begin(), soloed.end(), related);
    return bar.muted || leftOut;
}

void NodeView::toggleFold(Id node) {
    if (!m_folded.remove(node)) {
        m_folded.insert(node);
    }
    refresh();
}

void NodeView::askForName(Id node, const QString& label, const QString& name,
                          const QStringList& suggestions,
                          const std::function<void(const QString&)>& named) {
    // The prompt lies on the rows, which the graph hides.
    if (QAction* graph = context().commands().find("timeline.graph"); graph->isChecked()) {
        graph->trigger();
    }
    const Row* row = m_layout->rowOf(node);
    const QPointF corner(row ? std::max(axis().left(), nodeGeometry().barRect(*row).left()) + 10
                             : 0,
                         row ? row->top : 0);
    auto* prompt = new NamePrompt(label, name, suggestions, *this);
    connect(prompt, &NamePrompt::named, this, named);
    context().reveal(EditorContext::View::Timeline);
    prompt->showAt(toViewport(corner));
}

bool NodeView::handleEdit(EditCommand command) {
    return m_keys->handleEdit(command) || m_commands->handleEdit(command);
}

std::optional<TimeRange> NodeView::selectedRange() const {
    if (const KeyGroup& keys = m_keys->group(); keys.first() < keys.last()) {
        return TimeRange{keys.first(), keys.last()};
    }
    TimeRange range{kEndless, 0};
    for (const Id node : selectedNodes()) {
        if (const Bar* bar = m_layout->bar(node)) {
            range = {std::min(range.start, bar->start), std::max(range.end, bar->cutEnd())};
        }
    }
    range.end = std::min(range.end, context().playback().length());
    return range.start < range.end ? std::optional(range) : std::nullopt;
}

Ticks NodeView::endTime() const {
    return m_layout->rows().empty() ? 0 : m_layout->timeline().duration(m_layout->animation());
}

double NodeView::rowsHeight() const {
    return m_layout->height() + kSpareHeight;
}

Ticks NodeView::fittedSpan() const {
    const Ticks used =
        m_layout->rows().empty() ? 0 : std::max(usedSpan(), context().playback().length());
    return std::max(addTicks(used, used / 6), kShortestFit);
}

void NodeView::drawRowBackground(QPainter& painter, const Row& row, const QRectF& area) const {
    const ThemeColors& colors = themeColors();
    const QRectF band(area.left(), row.top, area.width(), row.height);
    if (isSelected(row.id)) {
        painter.fillRect(band, faded(colors.selectionFill, area.left() < axis().left() ? 1 : 0.5));
    } else if (m_hovered.node == row.id) {
        painter.fillRect(band, faded(colors.hoverFill, 0.6));
    }
    painter.fillRect(QRectF(band.left(), band.bottom() - 1, band.width(), 1),
                     faded(colors.text, 0.05));
}

/// Dims what the sprite no longer does once a child has removed it.
void NodeView::drawRemoval(QPainter& painter, const QRectF& area) const {
    const Ticks removal = m_layout->removalTime();
    const double x = std::round(axis().xOf(removal));
    for (const Row& row : m_layout->rows()) {
        const bool shows =
            removal != kEndless && row.bottom() >= area.top() && row.top <= area.bottom();
        const Bar* bar = shows ? m_layout->bar(row.id) : nullptr;
        if (!bar ||
            (std::holds_alternative<AttachNode>(bar->node->data) && bar->start <= removal)) {
            continue;
        }
        const QRectF after(x, row.top, std::max(area.right() - x, 0.0), row.height);
        painter.fillRect(after.intersected(area), faded(themeColors().well, 0.55));
        painter.fillRect(QRectF(x, row.top, 1, row.height).intersected(area),
                         faded(themeColors().error, 0.45));
    }
}

void NodeView::drawRows(QPainter& painter, const QRectF& area) {
    const ThemeColors& colors = themeColors();
    const QRectF names = area.intersected(QRectF(0, area.top(), axis().left(), area.height()));
    const QRectF bars =
        area.intersected(QRectF(axis().left(), area.top(), axis().right(), area.height()));
    painter.fillRect(names, colors.panel);
    for (const Row& row : m_layout->rows()) {
        if (row.bottom() < area.top() || row.top > area.bottom() || !m_layout->bar(row.id)) {
            continue;
        }
        if (!names.isEmpty()) {
            drawRowBackground(painter, row, names);
            drawRowName(painter, *this, row, m_hovered);
        }
        painter.save();
        painter.setClipRect(bars, Qt::IntersectClip);
        drawRowBackground(painter, row, bars);
        BarPainter(painter, *this, row, m_hovered).draw();
        drawCuesOfRow(painter, *this, row);
        painter.restore();
    }
    drawRemoval(painter, bars);
    painter.save();
    painter.setClipRect(bars, Qt::IntersectClip);
    KeyDrags::drawFrame(painter, keyFrame());
    painter.restore();
    drawUpright(painter, axis().left() - 1, area.top(), area.bottom(), colors.border);
    if (m_layout->rows().size() <= 2 && !m_layout->rows().empty() &&
        !m_layout->rows().front().folded) {
        drawHint(painter,
                 QRectF(QPointF(axis().left(), m_layout->height()),
                        QPointF(axis().right(), visibleHeight())),
                 tr("Add a node from the palette above, or drag clips and animations here from the "
                    "library."));
    }
}

Drag NodeView::dragAt(const Pointer& pointer) {
    using Part = NodeHit::Part;
    const NodeHit hit = hitAt(pointer.position);
    m_pickedMarker = {};
    switch (hit.part) {
    case Part::Fold:
        return {.click = [this, hit] { toggleFold(hit.node); }};
    case Part::Mute:
        return {.click = [this, hit] { m_commands->toggleMute({hit.node}); }};
    case Part::Solo:
        return {.click = [this, hit] { m_commands->toggleSolo({hit.node}); }};
    case Part::Name:
        return NodeDrags::moveRow(*this, hit.node, pointer);
    case Part::Body:
        return NodeDrags::moveBar(*this, hit.node, pointer);
    case Part::End:
        return NodeDrags::trim(*this, hit.node, pointer);
    case Part::Key:
        return KeyDrags(*this, *this).move({hit.node, hit.key}, pointer);
    case Part::KeysStart:
    case Part::KeysEnd:
        return KeyDrags(*this, *this).stretch(hit.part == Part::KeysEnd, pointer);
    case Part::Pace:
        return NodeDrags::retime(*this, hit.node, pointer);
    case Part::Marker:
        return NodeDrags::moveMarker(*this, hit.node, hit.marker, pointer);
    default:
        return NodeDrags::selectByBox(*this, pointer);
    }
}

void NodeView::doubleClickAt(const Pointer& pointer) {
    using Part = NodeHit::Part;
    const NodeHit hit = nodeGeometry().hit(pointer.position);
    if (hit.part == Part::Nothing || hit.part == Part::Marker) {
        return;
    }
    const Bar bar = *m_layout->bar(hit.node);
    if (hit.part == Part::Fold || hit.part == Part::Mute || hit.part == Part::Solo) {
        dragAt(pointer).click();
    } else if (hit.part == Part::Key) {
        if (!m_keys->isSelected({hit.node, hit.key})) {
            m_keys->select({{hit.node, hit.key}});
        }
        m_keys->easingMenu(*this, {hit.node, hit.key}, pointer.position).showCurveEditor();
    } else if (std::holds_alternative<TweenNode>(bar.node->data) && hit.part != Part::Name) {
        m_keys->addAt(hit.node,
                      snapper(pointer, landmarks()).snap(axis().timeAt(pointer.x())).time);
    } else if (hit.part == Part::BesideBar) {
        return;
    } else if (isContainer(bar.node->data)) {
        toggleFold(hit.node);
    } else if (std::holds_alternative<EventNode>(bar.node->data)) {
        m_commands->renameEvent(hit.node);
    } else if (std::holds_alternative<EmitNode>(bar.node->data) ||
               !m_commands->openLink(hit.node)) {
        context().reveal(EditorContext::View::Inspector);
    }
}

QString NodeView::hintFor(const NodeHit& hit) const {
    using Part = NodeHit::Part;
    switch (hit.part) {
    case Part::Name:
        return nodeStyle(m_layout->bar(hit.node)->node->data).description;
    case Part::Mute:
        return tr("Mute: the node takes its time but does nothing, in the export too.");
    case Part::Solo:
        return tr("Solo: preview this node alone.");
    case Part::Body:
        return std::holds_alternative<TweenNode>(m_layout->bar(hit.node)->node->data)
                   ? tr("Double-click to add a key. Drag sideways to delay the Tween.")
                   : tr("Drag sideways to delay it, onto another bar to follow that, or between "
                        "rows to run alongside.");
    case Part::End:
        return hasOwnDuration(m_layout->bar(hit.node)->node->data)
                   ? tr("Drag to set how long it lasts.")
                   : tr("Drag to cut it off. Shift-drag changes its pace, or how often it "
                        "repeats.");
    case Part::Key:
        return tr("Drag to move the key. Shift-click, Ctrl-click or drag a box to select more. "
                  "Double-click to edit its easing.");
    case Part::KeysStart:
    case Part::KeysEnd:
        return tr("Drag to stretch the selected keys.");
    case Part::Pace:
        return tr("Drag to make all that is in the group slower or faster.");
    case Part::Marker:
        return tr("Drag the marker to a frame of the child, or off the row to remove it.");
    case Part::BesideBar:
        return tr(
            "Right-click to add a node. The wheel zooms; over the names, or with Alt, it scrolls.");
    default:
        return {};
    }
}

TimelineView::Hover NodeView::hoverAt(const Pointer& pointer) {
    using Part = NodeHit::Part;
    const NodeHit hit = hitAt(pointer.position);
    if (std::exchange(m_hovered, hit) != hit) {
        viewport()->update();
    }
    const bool small = hit.part == Part::Key || hit.part == Part::Marker;
    const bool stretches =
        hit.part == Part::Pace || hit.part == Part::KeysStart || hit.part == Part::KeysEnd;
    return {hit.part == Part::End    ? Qt::SplitHCursor
            : stretches              ? Qt::SizeHorCursor
            : hit.part == Part::Body ? Qt::OpenHandCursor
            : small                  ? Qt::PointingHandCursor
                                     : Qt::ArrowCursor,
            hintFor(hit)};
}

void NodeView::fillMenu(QMenu& menu, const Pointer& pointer) {
    const NodeHit hit = nodeGeometry().hit(pointer.position);
    m_pickedMarker = {};
    const Ticks time = pointer.x() < axis().left()
                           ? 0
                           : snapper(pointer, landmarks()).snap(axis().timeAt(pointer.x())).time;
    if (hit.part == NodeHit::Part::Key) {
        m_keys->fillMenu(menu, *this, {hit.node, hit.key}, pointer.position);
    } else {
        NodeMenus(*this).fillContextMenu(menu, hit, time);
    }
}

std::function<void()> NodeView::offerDrop(const QMimeData& mime, const Pointer& pointer) {
    const std::function<void()> cue = CueDrops::offer(*this, mime, pointer);
    return cue ? cue : NodeDrops::offer(*this, mime, pointer);
}

} // namespace ks
