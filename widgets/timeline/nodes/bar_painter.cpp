#include "widgets/timeline/nodes/bar_painter.h"

#include "project/edits/key_edits.h"
#include "project/edits/trail_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/look/node_style.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/cues/cue_painter.h"
#include "widgets/timeline/easing_presets.h"
#include "widgets/timeline/keys/key_commands.h"
#include "widgets/timeline/nodes/film_painter.h"
#include "widgets/timeline/nodes/node_text.h"
#include "widgets/timeline/nodes/node_view.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <span>

namespace ks {
namespace {

/// Marks that would be closer together than this are left out.
constexpr double kFinestMarks = 4;
constexpr double kEndlessFade = 150;

/// Calls `visit(count, time)` for each of `start + count * period` in view, up to `end`.
template <class Visit>
void forEachBeat(const TimeAxis& axis, Ticks start, Ticks period, Ticks end, const Visit& visit) {
    if (period <= 0 || period == kEndless || axis.widthOf(period) < kFinestMarks) {
        return;
    }
    end = std::min(end, axis.lastVisible());
    for (Ticks count = std::max<Ticks>((axis.firstVisible() - start) / period, 0);
         start + count * period < end; ++count) {
        visit(count, start + count * period);
    }
}

QPainterPath outlineOf(const QRectF& rect, bool endless) {
    QPainterPath path;
    if (!endless) {
        path.addRoundedRect(rect, 3, 3);
        return path;
    }
    const double shoulder = std::max(rect.right() - rect.height() / 2.5, rect.left() + 3);
    path.moveTo(rect.left() + 3, rect.top());
    path.lineTo(shoulder, rect.top());
    path.lineTo(rect.right(), rect.center().y());
    path.lineTo(shoulder, rect.bottom());
    path.arcTo(QRectF(rect.left(), rect.bottom() - 6, 6, 6), 270, -90);
    path.arcTo(QRectF(rect.left(), rect.top(), 6, 6), 180, -90);
    path.closeSubpath();
    return path;
}

} // namespace

BarPainter::BarPainter(QPainter& painter, const NodeView& view, const Row& row,
                       const NodeHit& hovered)
    : m_painter(painter), m_view(view), m_axis(view.axis()), m_row(row),
      m_bar(*view.nodeLayout().bar(row.id)), m_data(m_bar.node->data),
      m_geometry(view.nodeGeometry()), m_hovered(hovered.node == row.id ? hovered : NodeHit{}),
      m_rect(m_geometry.barRect(row)), m_color(nodeStyle(m_data).color),
      m_selected(view.isSelected(row.id)), m_endless(m_geometry.looksEndless(m_bar)),
      m_bracket(isContainer(m_data)) {}

void BarPainter::draw() {
    m_painter.save();
    m_painter.setFont(smallFont(m_painter.font()));
    m_painter.setOpacity(m_view.isSilent(m_row.id) ? 0.35 : 1);
    if (m_bar.start == kEndless) {
        drawNeverRuns();
    } else {
        drawLeadIn();
        drawEchoes();
        drawCutPart();
        drawHeldPart();
        drawPieceTail();
        m_bar.shownLength == 0 ? drawMoment() : drawBody();
        if (const auto* tween = std::get_if<TweenNode>(&m_data)) {
            drawKeys(*tween);
        } else if (const auto* attach = std::get_if<AttachNode>(&m_data)) {
            drawChildKeys(*attach);
            for (const MarkerKind kind : kMarkerKinds) {
                drawMarker(*attach, kind);
            }
        }
        drawPaceGrip();
    }
    m_painter.restore();
}

void BarPainter::drawNeverRuns() {
    const QColor warning = themeColors().warning;
    drawBox(m_painter, m_rect, faded(warning, 0.15), m_selected ? themeColors().text : warning);
    drawLabel(m_painter, m_rect, tr("never runs"), warning, Qt::AlignHCenter);
}

void BarPainter::drawMoment() {
    const ThemeColors& colors = themeColors();
    const bool empty = isContainer(m_data) && m_bar.node->children.empty();
    drawDiamond(m_painter, {m_rect.left() + 0.5, m_rect.center().y()}, m_bracket ? 4 : 7, m_color,
                m_selected ? colors.text : m_color);
    const QRectF grip = m_geometry.instantGripRect(m_row);
    if (!grip.isNull()) {
        drawBox(m_painter, grip, m_hovered.part == NodeHit::Part::End ? colors.text : m_color, {},
                2);
    }
    const double indent = grip.isNull() ? momentLabelIndent(m_view, *m_bar.node) : 22;
    drawLabel(m_painter, QRectF(m_rect.left() + indent, m_rect.top(), 400, m_rect.height()),
              empty ? tr("empty") : NodeText::summary(m_view, *m_bar.node),
              empty ? colors.mutedText : colors.text);
}

/// The wait of a Delayed that has no row of its own.
void BarPainter::drawLeadIn() {
    const NodeLayout& layout = m_view.nodeLayout();
    Ticks from = m_bar.start;
    for (const Bar* outer = layout.bar(m_bar.parent);
         outer && outer->unit == m_bar.unit && !layout.rowOf(outer->node->id);
         outer = layout.bar(outer->parent)) {
        from = outer->start;
    }
    if (from < m_bar.start) {
        const double left = std::round(m_axis.xOf(from));
        const double middle = std::floor(m_rect.center().y()) + 0.5;
        drawUpright(m_painter, left, middle - 4, middle + 4, faded(m_color, 0.7));
        m_painter.setPen(QPen(faded(m_color, 0.7), 1, Qt::DotLine));
        m_painter.drawLine(QPointF(left, middle), QPointF(m_rect.left(), middle));
    }
}

/// What a folded container holds, as a stripe for each leaf.
void BarPainter::drawMiniature() {
    const NodeLayout& layout = m_view.nodeLayout();
    std::vector<const Bar*> leaves;
    forEachNode(*m_bar.node, [&](const Node& node) {
        if (!isContainer(node.data) && layout.bar(node.id)->start != kEndless) {
            leaves.push_back(layout.bar(node.id));
        }
    });
    const std::size_t lanes = std::clamp<std::size_t>(leaves.size(), 1, 4);
    const double height = std::floor((m_rect.height() - 3) / static_cast<double>(lanes));
    for (std::size_t index = 0; index < leaves.size(); ++index) {
        const Bar& leaf = *leaves[index];
        const QRectF span =
            m_geometry.spanRect(m_row, leaf.start, std::max(leaf.start, leaf.cutEnd()));
        m_painter.fillRect(QRectF(span.left(), span.top() + 2 + height * (index % lanes),
                                  std::max(span.width(), 3.0), height - 1),
                           nodeStyle(leaf.node->data).color);
    }
}

/// The later passes of the node around it that repeats.
void BarPainter::drawEchoes() {
    const Ticks length = m_bar.cutEnd() - m_bar.start;
    forEachBeat(m_axis, m_bar.start, m_bar.repeatsEvery, m_bar.repeatsUntil,
                [&](Ticks pass, Ticks start) {
                    const QRectF echo = m_geometry.spanRect(
                        m_row, start,
                        std::min(addTicks(start, std::max<Ticks>(length, 0)), m_bar.repeatsUntil));
                    if (pass > 0 && echo.width() < 2) {
                        drawDiamond(m_painter, {echo.left() + 0.5, echo.center().y()}, 5,
                                    faded(m_color, 0.4), Qt::transparent);
                    } else if (pass > 0) {
                        drawBox(m_painter, echo.adjusted(1, 0, 0, 0),
                                faded(m_color, m_bracket ? 0.1 : 0.25));
                    }
                });
}

/// What would still play if nothing cut it off.
void BarPainter::drawCutPart() {
    if (m_bar.cutOff >= m_bar.shownEnd() ||
        (m_bar.shownEnd() == kEndless && m_bar.start < m_bar.cutOff)) {
        return;
    }
    const QRectF rest =
        m_geometry.spanRect(m_row, std::max(m_bar.start, m_bar.cutOff), m_bar.shownEnd());
    m_painter.setPen(QPen(faded(m_color, 0.55), 1, Qt::DashLine));
    m_painter.setBrush(faded(m_color, 0.07));
    m_painter.drawRoundedRect(rest.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

/// The rest of a Timed that is longer than this bar.
void BarPainter::drawHeldPart() {
    const Bar* parent = m_view.nodeLayout().bar(m_bar.parent);
    const bool isTimed = parent && std::holds_alternative<TimedNode>(parent->node->data);
    const Ticks end = isTimed ? std::min(parent->end(), parent->cutOff) : 0;
    if (end <= m_bar.shownEnd()) {
        return;
    }
    const QRectF rest = m_geometry.spanRect(m_row, m_bar.shownEnd(), end);
    m_painter.fillRect(QRectF(rest.left(), rest.center().y() - 1, rest.width(), 2),
                       faded(m_color, 0.6));
    m_painter.fillRect(QRectF(rest.right() - 2, rest.top() + 3, 2, rest.height() - 6), m_color);
}

void BarPainter::drawPieceTail() {
    const QRectF tail = m_geometry.tailRect(m_row);
    if (tail.width() >= 1) {
        QLinearGradient fade(tail.topLeft(), tail.topRight());
        fade.setColorAt(0, faded(m_color, 0.35));
        fade.setColorAt(1, faded(m_color, 0.1));
        m_painter.fillRect(tail.adjusted(0, 2, 0, -2), fade);
    }
}

void BarPainter::drawBody() {
    const ThemeColors& colors = themeColors();
    m_rect.setWidth(std::max(m_rect.width(), 3.0));
    const QPainterPath outline = outlineOf(m_rect.adjusted(0.5, 0.5, -0.5, -0.5), m_endless);
    const QColor fill = faded(m_color, m_bracket ? 0.2 : 1);
    QLinearGradient fade(std::max(m_rect.left(), m_rect.right() - kEndlessFade), 0, m_rect.right(),
                         0);
    fade.setColorAt(0, fill);
    fade.setColorAt(1, faded(fill, m_endless ? 0.25 : 1));
    m_painter.fillPath(outline, fade);

    m_painter.save();
    m_painter.setClipRect(m_rect.adjusted(1, 0, m_endless ? -NodeGeometry::kEndlessTip - 8 : -1, 0),
                          Qt::IntersectClip);
    const bool hasFilm = drawFilm(m_painter, m_view, m_bar, m_rect);
    const TimeRule& rule = m_view.nodeLayout().timeline().resolved(*m_bar.node).rule;
    const bool blinks = std::holds_alternative<BlinkNode>(m_data);
    drawBeat(hasFilm ? 0 : rule.period / (blinks ? 2 : 1), blinks);
    if (std::holds_alternative<DelayedNode>(m_data)) {
        drawWait(rule.wait);
    }
    m_row.folded ? drawMiniature() : drawDividers();
    m_painter.restore();

    const QColor edge = m_bracket ? faded(m_color, 0.55) : m_color;
    m_painter.strokePath(outline, m_selected ? QPen(colors.text, 1.6) : QPen(edge, 1));
    if (m_endless) {
        m_painter.save();
        m_painter.setFont(m_view.font());
        drawLabel(m_painter, m_rect.adjusted(0, 0, -9, -1), "∞", colors.text, Qt::AlignRight);
        m_painter.restore();
    }
    if (m_hovered.part == NodeHit::Part::End) {
        const double x = m_rect.right() - (m_endless ? NodeGeometry::kEndlessTip + 4 : 3);
        drawBox(m_painter, QRectF(x, m_rect.top(), 4, m_rect.height()), colors.text, {}, 2);
    }
    drawSummary(hasFilm || m_row.folded);
}

void BarPainter::drawWait(Ticks wait) {
    QRectF waiting = m_rect.adjusted(1, 1, -1, -1);
    waiting.setRight(std::min(waiting.right(), std::round(m_axis.xOf(m_bar.start + wait))));
    m_painter.fillRect(waiting, faded(themeColors().well, 0.6));
    m_painter.fillRect(waiting, QBrush(faded(m_color, 0.22), Qt::BDiagPattern));
    drawUpright(m_painter, waiting.right(), m_rect.top(), m_rect.bottom(), m_color);
}

/// Between passes, and between the members of a Sequential.
void BarPainter::drawDividers() {
    if (!m_bracket) {
        return;
    }
    const NodeLayout& layout = m_view.nodeLayout();
    const std::vector<Node>& children = m_bar.node->children;
    // Where they would cross the bar's words, they stay short.
    const double wordsEnd =
        m_rect.left() + 12 +
        m_painter.fontMetrics().horizontalAdvance(NodeText::summary(m_view, *m_bar.node));
    const auto divide = [&](double x) {
        drawUpright(m_painter, x, x < wordsEnd ? m_rect.bottom() - 3 : m_rect.top(),
                    m_rect.bottom(), m_color);
    };
    if (std::holds_alternative<SequentialNode>(m_data)) {
        for (const Node& child : children) {
            divide(m_axis.xOf(layout.bar(child.id)->start));
        }
    } else {
        const Ticks pass = layout.timeline().resolved(*m_bar.node).pass();
        forEachBeat(m_axis, m_bar.start, pass, m_bar.end(), [&](Ticks count, Ticks start) {
            const double x = m_axis.xOf(start);
            divide(x);
            if (x >= wordsEnd) {
                drawLabel(m_painter,
                          QRectF(x + 5, m_rect.top(), m_axis.widthOf(pass) - 6, m_rect.height()),
                          QString::number(count + 1), themeColors().mutedText);
            }
        });
    }
}

void BarPainter::drawBeat(Ticks period, bool alternates) {
    const QColor ink = themeColors().textOnNode;
    forEachBeat(m_axis, m_bar.start, period, m_bar.cutOff, [&](Ticks count, Ticks start) {
        const double x = std::round(m_axis.xOf(start));
        if (!alternates) {
            drawUpright(m_painter, x, m_rect.bottom() - 6, m_rect.bottom(), faded(ink, 0.5));
        } else if (count % 2 == 1) {
            m_painter.fillRect(QRectF(x, m_rect.top() + 1, std::round(m_axis.widthOf(period)),
                                      m_rect.height() - 2),
                               faded(ink, 0.16));
        }
    });
}

void BarPainter::drawKeys(const TweenNode& tween) {
    const ThemeColors& colors = themeColors();

    double from = m_rect.left();
    for (int key = 0; key < std::ssize(tween.keys); ++key) {
        const double to = m_geometry.keyCentre(m_row, key).x();
        const bool changes =
            tween.keys[key].value != keyBefore(tween, key).value || isBent(tween.keys[key]);
        if (changes && to - from > 24 && to > m_axis.left() && from < m_axis.right() &&
            to <= m_rect.right() + 1) {
            m_painter.setPen(QPen(faded(colors.textOnNode, 0.6), 1.2));
            m_painter.drawPolyline(easingPolyline(
                tween.keys[key].easing,
                QRectF(from + 8, m_rect.top() + 4, to - from - 16, m_rect.height() - 7)));
        }
        from = to;
    }
    for (int key = 0; key < std::ssize(tween.keys); ++key) {
        const bool aimed = m_hovered.part == NodeHit::Part::Key && m_hovered.key == key;
        const bool picked = m_view.keys().isSelected({m_row.id, key});
        drawDiamond(m_painter, m_geometry.keyCentre(m_row, key), aimed || picked ? 7 : 5.5,
                    picked ? colors.warning : QColor(Qt::white), m_color.darker(300));
    }
}

/// The keys that auto-key has set for a child lie in its own animation. Here they only show.
void BarPainter::drawChildKeys(const AttachNode& attach) {
    const Animation* played = m_view.nodeLayout().timeline().playable(attach.plays).animation;
    for (const Node& node : played ? std::span(played->root.children) : std::span<const Node>()) {
        const auto* tween = std::get_if<TweenNode>(&node.data);
        for (const TweenKey& key : tween ? std::span(tween->keys) : std::span<const TweenKey>()) {
            drawDiamond(m_painter, {m_axis.xOf(m_bar.start + key.time), m_rect.bottom() - 3}, 4,
                        Qt::white, m_color.darker(300));
        }
    }
}

void BarPainter::drawPaceGrip() {
    const QRectF grip = m_geometry.paceGripRect(m_row);
    if (!grip.isNull()) {
        const bool aimed = m_hovered.part == NodeHit::Part::Pace;
        drawBox(m_painter, grip, aimed ? themeColors().text : m_color);
        themedIcon("retime", aimed ? themeColors().well : themeColors().textOnNode)
            .paint(&m_painter, grip.toRect());
    }
}

void BarPainter::drawMarker(const AttachNode& attach, MarkerKind kind) {
    const ThemeColors& colors = themeColors();
    const bool releases = kind == MarkerKind::Release;

    const QRectF flag = m_geometry.markerRect(m_row, kind);
    const bool aimed = m_hovered.part == NodeHit::Part::Marker && m_hovered.marker == kind;
    const std::optional<Marker>& marker = markerOf(attach, kind);
    if (!marker) {
        if (!NodeGeometry::hasMarkerLane(m_row)) {
            return;
        }
        drawBox(m_painter, flag, aimed ? colors.hoverFill : QColor(),
                faded(colors.mutedText, 0.45));
        drawLabel(m_painter, flag, releases ? tr("+ release") : tr("+ remove parent"),
                  aimed ? colors.text : colors.mutedText, Qt::AlignHCenter);
        return;
    }
    const QColor color = releases ? colors.success : colors.error;
    const double x = std::round(m_axis.xOf(*m_view.nodeLayout().markerTime(m_bar, kind)));
    m_painter.fillRect(QRectF(x - 1, m_rect.top() - 1, 2, flag.bottom() - m_rect.top() + 1), color);
    drawBox(m_painter, flag, aimed ? color.lighter(115) : color,
            m_view.selectedMarker(m_row.id) == kind ? colors.text : QColor(), 2, 1.5);
    const QString text =
        marker->unit == Marker::Unit::Frame
            ? (releases ? tr("release %1") : tr("remove parent %1")).arg(marker->at)
        : releases ? tr("release")
                   : tr("remove parent");
    drawLabel(m_painter, flag, text,
              color.lightness() > 125 ? colors.textOnNode : QColor(Qt::white), Qt::AlignHCenter);
}

void BarPainter::drawSummary(bool besideBar) {
    const ThemeColors& colors = themeColors();
    const QString text = NodeText::summary(m_view, *m_bar.node);
    QRectF inside = m_rect.adjusted(7, 0, m_endless ? -NodeGeometry::kEndlessTip : -3, 0);
    inside.setLeft(std::max(inside.left(), m_axis.left() + 5));
    if (const QRectF grip = m_geometry.paceGripRect(m_row);
        !grip.isNull() &&
        grip.left() < inside.left() + m_painter.fontMetrics().horizontalAdvance(text)) {
        inside.setLeft(grip.right() + 12);
    }
    if (!besideBar && m_painter.fontMetrics().horizontalAdvance(text) <= inside.width()) {
        drawLabel(m_painter, inside, text, m_bracket ? faded(colors.text, 0.8) : colors.textOnNode);
    } else if (m_bar.repeatsEvery == 0) {
        drawLabel(m_painter, QRectF(m_rect.right() + 8, m_rect.top(), 400, m_rect.height()), text,
                  colors.mutedText);
    }
}

} // namespace ks
