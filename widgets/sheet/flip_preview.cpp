#include "widgets/sheet/flip_preview.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/sheet/shown_sheet.h"

#include <QEvent>
#include <QPainter>

namespace ks {

FlipPreview::FlipPreview(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context) {
    setObjectName("sheetPreview");
    setAccessibleName(tr("Preview of the frames"));
    setToolTip(tr("The selected frames, or all of them. Click to play or pause."));
    setMinimumHeight(56);
    m_timer.setInterval(static_cast<int>(kDefaultStepDuration / milliseconds(1)));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        ++m_flips;
        update();
    });
    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::selectionChanged}) {
        connect(&context.document(), signal, this, &FlipPreview::followDocument);
    }
    connect(&context.playback(), &Playback::playingChanged, this, &FlipPreview::startOrStop);
}

Id FlipPreview::shownFrame() const {
    return m_frames.empty() ? kNoId : m_frames[m_flips % m_frames.size()];
}

void FlipPreview::followDocument() {
    if (isVisible()) {
        const Sheet* sheet = shownSheet(m_context.document());
        m_frames = pickedFrames(m_context.document());
        if (sheet != nullptr && m_frames.empty()) {
            m_frames = frameIds(*sheet);
        }
        update();
    }
    startOrStop();
}

void FlipPreview::startOrStop() {
    if (!isVisible() || m_frames.size() < 2 ||
        !(underMouse() || m_context.playback().isPlaying())) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

bool FlipPreview::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::Enter ||
        type == QEvent::Leave) {
        followDocument();
    }
    return QWidget::event(event);
}

void FlipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCheckerboard(painter, rect());
    m_context.thumbnails().drawFrame(painter, rect().adjusted(2, 2, -2, -2), shownFrame());
}

void FlipPreview::mousePressEvent(QMouseEvent* /*event*/) {
    m_context.playback().togglePlaying();
}

} // namespace ks
