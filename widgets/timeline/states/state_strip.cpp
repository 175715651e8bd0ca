#include "widgets/timeline/states/state_strip.h"

#include "editing/trial.h"
#include "project/queries/folders.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/states/state_rows.h"
#include "widgets/timeline/view/painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace ks {
namespace {

/// A short recording leaves room on the right, so that the strip does not rescale at once.
constexpr Ticks kShortestStrip = 10 * kTicksPerSecond;
constexpr int kStripMargin = 6;

QString titleOfSpan(const StateSpan& span) {
    return span.bridge.isEmpty() ? span.state : leafOf(span.bridge);
}

} // namespace

StateStrip::StateStrip(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_history(context.playback()), m_drags(*this) {
    setObjectName("stateStrip");
    setAccessibleName(tr("Recorded moves"));
    setFixedHeight(fontMetrics().height() + 12);
    const Playback& playback = context.playback();
    const auto repaint = [this] { update(); };
    connect(&playback, &Playback::timeChanged, this, repaint);
    connect(&playback, &Playback::previewChanged, this, repaint);
    connect(&playback, &Playback::movesChanged, this, repaint);
}

Ticks StateStrip::shownSpan() const {
    const RecordedMoves& moves = m_context.playback().trial().moves();
    return std::max(kShortestStrip, moves.end() - moves.start());
}

double StateStrip::xOf(Ticks time) const {
    const Ticks start = m_context.playback().trial().moves().start();
    return kStripMargin +
           toSeconds(time - start) / toSeconds(shownSpan()) * (width() - 2 * kStripMargin);
}

Ticks StateStrip::timeAt(double x) const {
    return m_context.playback().trial().moves().start() +
           fromSeconds((x - kStripMargin) / (width() - 2 * kStripMargin) * toSeconds(shownSpan()));
}

const StateSpan* StateStrip::spanAt(Ticks time) {
    const std::vector<StateSpan>& spans = m_history.spans();
    const auto next = std::ranges::upper_bound(spans, time, {}, &StateSpan::start);
    const bool isRecorded = time <= m_context.playback().trial().moves().end();
    return next == spans.begin() || !isRecorded ? nullptr : &*(next - 1);
}

bool StateStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const StateSpan* span = spanAt(timeAt(help->x()));
    QToolTip::showText(help->globalPos(), span ? plainToolTip(titleOfSpan(*span)) : QString(),
                       this);
    return true;
}

void StateStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ThemeColors& colors = themeColors();
    const Playback& playback = m_context.playback();
    const RecordedMoves& moves = playback.trial().moves();
    const Character* character = openCharacter(m_context);
    const QRectF track = QRectF(rect()).adjusted(kStripMargin, 4, -kStripMargin, -4);
    drawBox(painter, track, colors.well);
    painter.setFont(smallFont(font()));
    if (!character || moves.isEmpty()) {
        drawLabel(painter, track,
                  tr("While you try the character, its last half minute is recorded here."),
                  colors.mutedText, Qt::AlignHCenter);
        return;
    }
    const std::vector<StateSpan>& spans = m_history.spans();
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const StateSpan& span = spans[index];
        const Ticks end = index + 1 < spans.size() ? spans[index + 1].start : moves.end();
        if (end <= moves.start() || span.state.isEmpty()) {
            continue;
        }
        const double left = std::round(xOf(std::max(span.start, moves.start())));
        const QRectF box(left, track.top(), std::max(std::round(xOf(end)) - left, 1.0),
                         track.height());
        painter.fillRect(box, colorOfState(*character, span.state));
        if (!span.bridge.isEmpty()) {
            painter.fillRect(box, QBrush(QColor(0, 0, 0, 90), Qt::BDiagPattern));
        }
        drawLabel(painter, box.adjusted(3, 0, -1, 0), titleOfSpan(span), Qt::black);
    }
    painter.fillRect(QRectF(std::round(xOf(playback.time())) - 1, 0, 2, height()), colors.playhead);
}

void StateStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_context.playback().trial().moves().isEmpty()) {
        m_drags.start(*event, {.move = [this](const Pointer& now) { scrubTo(now.x()); },
                               .startsAtPress = true});
    }
}

void StateStrip::scrubTo(double x) {
    m_context.playback().pause();
    m_context.playback().seek(timeAt(x));
}

} // namespace ks
