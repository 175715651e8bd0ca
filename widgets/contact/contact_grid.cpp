#include "widgets/contact/contact_grid.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "editing/preview_scene.h"
#include "project/edits/socket_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "render/raster.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace ks {
namespace {

constexpr std::array kPoseZooms{1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2, 1.0, 2.0,
                                3.0,      4.0,     6.0,     8.0,     12.0};
constexpr int kCellGap = 6;
constexpr int kNarrowestCell = 72;

/// Children reach about as far on every pose, so a few tell how much room they need.
constexpr int kMostPosesMeasured = 200;
constexpr int kMostLooksMeasured = 16;

QColor flagColor(ContactPose::State state) {
    return state == ContactPose::State::Missing ? themeColors().error : themeColors().warning;
}

} // namespace

ContactGrid::ContactGrid(EditorContext& context)
    : m_context(context), m_drags(*this, &context.document()) {
    setObjectName("contactGrid");
    setAccessibleName(tr("Poses"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it whether it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setCursor(Qt::PointingHandCursor);
}

ContactGrid::~ContactGrid() = default;

void ContactGrid::setPoses(std::vector<ContactPose> poses, std::vector<ContactLook> looks,
                           const QString& socket) {
    m_looks = std::move(looks);
    m_poses = std::move(poses);
    m_socket = socket;
    m_scenes.clear();
    m_scenes.resize(m_looks.size());
    // The cells must hold still under a drag.
    if (!m_drags.isDragging()) {
        measurePoses();
    }
    arrange();
}

int ContactGrid::runLength() const {
    return std::max(1, static_cast<int>(comparesLooks() ? m_looks.size() : m_poses.size()));
}

double ContactGrid::sideOf(int index) const {
    return m_context.playback().isFlipped() != lookOf(index).isMirrored ? -1 : 1;
}

Stage* ContactGrid::stageOf(int index) {
    const std::size_t look = index % m_looks.size();
    std::unique_ptr<PreviewScene>& scene = m_scenes[look];
    if (!scene) {
        Project project = m_context.document().project();
        Clip clip{.id = project.takeId(), .name = uniqueName(project, "poses")};
        for (std::size_t pose = look; pose < m_poses.size(); pose += m_looks.size()) {
            clip.steps.push_back(
                {.frame = m_poses[pose].frame, .duration = 1, .flipX = lookOf(index).isMirrored});
        }
        PreviewRequest request;
        request.subject = clip.id;
        request.showsMounts = true;
        request.flipped = m_context.playback().isFlipped();
        request.appearance = lookOf(index).appearance;
        request.recolorer = &m_context.playback().recolorer();
        project.clips.emplace_back(std::move(clip));
        scene = std::make_unique<PreviewScene>(std::move(project), m_context.document().art(),
                                               std::move(request));
    }
    return scene->stageAt(index / std::ssize(m_looks));
}

void ContactGrid::measurePoses() {
    m_bounds = {};
    for (int i = 0; i < std::ssize(m_poses); ++i) {
        m_bounds |= QTransform::fromScale(sideOf(i), 1).mapRect(m_poses[i].bounds);
    }
    // A child far away, such as a bullet, must not shrink the poses to nothing.
    const int reach = std::max(m_bounds.width(), m_bounds.height());
    const QRect room = m_bounds.adjusted(-reach, -reach, reach, reach);
    const int stride = 1 + static_cast<int>(m_poses.size()) / kMostPosesMeasured;
    for (int i = 0; i < std::ssize(m_poses); i += stride) {
        if (Stage* stage = i % std::ssize(m_looks) < kMostLooksMeasured ? stageOf(i) : nullptr) {
            m_bounds |= quadBounds(stage->draw()).toAlignedRect() & room;
        }
    }
    m_bounds.adjust(-2, -2, 2, 2);
}

void ContactGrid::setCurrentFrame(Id frame) {
    if (std::exchange(m_current, frame) != frame) {
        viewport()->update();
    }
}

QSize ContactGrid::cellSize(double zoom) const {
    const QSize picture = m_bounds.size() * (zoom / devicePixelRatioF());
    return {std::max(picture.width(), kNarrowestCell),
            picture.height() + fontMetrics().height() + 4};
}

int ContactGrid::columnsAt(double zoom) const {
    const int fitting =
        std::max(1, (viewport()->width() - kCellGap) / (cellSize(zoom).width() + kCellGap));
    return comparesLooks() ? std::min(fitting, runLength()) : fitting;
}

int ContactGrid::linesOfRunAt(double zoom) const {
    return (runLength() + columnsAt(zoom) - 1) / columnsAt(zoom);
}

int ContactGrid::heightAt(double zoom) const {
    const int rows = linesOfRunAt(zoom) * (static_cast<int>(m_poses.size()) / runLength());
    return kCellGap + rows * (cellSize(zoom).height() + kCellGap);
}

QRect ContactGrid::cellRect(int index) const {
    const QSize size = cellSize(m_zoom);
    const int columns = columnsAt(m_zoom);
    const int left = (viewport()->width() - columns * (size.width() + kCellGap) + kCellGap) / 2;
    const int place = index % runLength();
    const int line = index / runLength() * linesOfRunAt(m_zoom) + place / columns;
    return {QPoint(left + place % columns * (size.width() + kCellGap),
                   kCellGap + line * (size.height() + kCellGap) - verticalScrollBar()->value()),
            size};
}

QRect ContactGrid::pictureRect(int index) const {
    return cellRect(index).adjusted(0, 0, 0, -fontMetrics().height() - 4);
}

QTransform ContactGrid::toViewport(int index) const {
    const double ratio = devicePixelRatioF();
    const QPoint origin =
        (QRectF(pictureRect(index)).center() * ratio - QRectF(m_bounds).center() * m_zoom)
            .toPoint();
    return {sideOf(index) * m_zoom / ratio,
            0,
            0,
            m_zoom / ratio,
            origin.x() / ratio,
            origin.y() / ratio};
}

int ContactGrid::indexAt(QPoint position) const {
    for (int i = 0; i < std::ssize(m_poses); ++i) {
        if (cellRect(i).contains(position)) {
            return i;
        }
    }
    return -1;
}

void ContactGrid::arrange() {
    if (m_keepsFitted) {
        m_zoom = kPoseZooms.front();
        for (const double zoom : kPoseZooms) {
            // Better to scroll than to show poses too small to judge.
            const QSize cell = cellSize(zoom);
            const bool tiny = zoom <= 1 && std::max(cell.width(), cell.height()) <= 160;
            // Looks are compared along a line, so it is enough that two lines show.
            const int needed = comparesLooks() && linesOfRunAt(zoom) == 1
                                   ? std::min(heightAt(zoom), 2 * (cell.height() + kCellGap))
                                   : heightAt(zoom);
            if (tiny || (needed <= viewport()->height() && cell.width() <= viewport()->width())) {
                m_zoom = zoom;
            }
        }
    }
    verticalScrollBar()->setRange(0, std::max(0, heightAt(m_zoom) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void ContactGrid::scrollTo(int index) {
    const QRect cell = cellRect(index);
    if (cell.top() < 0 || cell.bottom() >= viewport()->height()) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cell.top() - kCellGap);
    }
}

void ContactGrid::zoomToFit() {
    m_keepsFitted = true;
    arrange();
}

void ContactGrid::zoomBy(int steps) {
    const auto level = std::ranges::find(kPoseZooms, m_zoom) - kPoseZooms.begin() + steps;
    const double zoom = kPoseZooms[std::clamp<std::ptrdiff_t>(level, 0, kPoseZooms.size() - 1)];
    if (steps < 0 || cellSize(zoom).width() <= viewport()->width()) {
        m_keepsFitted = false;
        m_zoom = zoom;
        arrange();
    }
}

void ContactGrid::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors.backdrop);
    for (int i = 0; i < std::ssize(m_poses); ++i) {
        const QRect cell = cellRect(i);
        if (!cell.intersects(viewport()->rect())) {
            continue;
        }
        const ContactPose& pose = m_poses[i];
        drawPose(painter, i);
        drawCaption(painter, i);
        if (pose.state != ContactPose::State::Placed) {
            painter.setPen(QPen(flagColor(pose.state), 2));
            painter.drawRect(cell.adjusted(1, 1, -1, -1));
        }
        const Appearance& worn = m_context.playback().appearance();
        if (pose.frame == m_current && (!comparesLooks() || lookOf(i).appearance == worn)) {
            painter.setPen(QPen(colors.accent, 2));
            painter.drawRect(cell.adjusted(-1, -1, 1, 1));
        }
    }
}

void ContactGrid::drawPose(QPainter& painter, int index) {
    const QRect picture = pictureRect(index);
    drawCheckerboard(painter, picture);
    Stage* stage = stageOf(index);
    if (stage == nullptr) {
        return;
    }
    const double ratio = devicePixelRatioF();
    QImage image(picture.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QTransform toView = toViewport(index);
    const QPoint origin = ((toView.map(QPointF()) - picture.topLeft()) * ratio).toPoint();
    const QTransform toImage(m_zoom, 0, 0, m_zoom, origin.x(), origin.y());
    drawQuads(image, stage->draw(), stage->pack().pages, toImage);
    image.setDevicePixelRatio(ratio);
    painter.drawImage(picture.topLeft(), image);
    if (const std::optional<QPointF> socket = m_poses[index].socket) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        // A ring leaves the joint in sight, and its dark rim shows on any art.
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3.5), QPen(themeColors().socket, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(toView.map(*socket), 3.5, 3.5);
        }
        painter.restore();
    }
}

void ContactGrid::drawCaption(QPainter& painter, int index) const {
    const ContactPose& pose = m_poses[index];
    const QRect cell = cellRect(index);
    QRect strip = cell;
    strip.setTop(cell.bottom() - fontMetrics().height() - 3);
    painter.fillRect(strip, themeColors().raised);
    painter.setPen(themeColors().mutedText);
    const QRect text = strip.adjusted(4, 0, -4, 0);
    QString name = comparesLooks() ? lookOf(index).name : pose.name;
    name = comparesLooks() && fontMetrics().horizontalAdvance(name) > text.width() ? leafOf(name)
                                                                                   : name;
    painter.drawText(text, Qt::AlignCenter,
                     fontMetrics().elidedText(name, Qt::ElideLeft, text.width()));
    if (pose.state != ContactPose::State::Placed) {
        const char* icon = pose.state == ContactPose::State::Missing ? "error" : "warning";
        themedIcon(icon, flagColor(pose.state))
            .paint(&painter, QRect(cell.topLeft() + QPoint(4, 4), QSize(16, 16)));
    }
}

bool ContactGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = indexAt(help->pos()); index >= 0) {
        const std::array texts{
            tr("%1. Click to go to this pose, or drag to move its socket."),
            tr("%1 lacks the socket. Drag to place it, or click to go there."),
            tr("Track is unsure of %1. Drag to correct it, or right-click to accept it.")};
        const ContactPose& pose = m_poses[index];
        QToolTip::showText(help->globalPos(),
                           plainToolTip(texts[static_cast<int>(pose.state)].arg(pose.name)),
                           viewport(), cellRect(index));
    }
    return true;
}

void ContactGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ContactGrid::mousePressEvent(QMouseEvent* event) {
    const int index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index >= 0) {
        Drag drag = socketDrag(index);
        drag.click = [this, index] { emit poseClicked(index); };
        m_drags.start(*event, std::move(drag));
    }
}

Drag ContactGrid::socketDrag(int index) {
    if (m_socket.isEmpty()) {
        return {.move = [this](const Pointer&) {
            m_context.showStatus(tr("Add a socket on the canvas first, with the Socket tool (%1).")
                                     .arg(m_context.commands().keyOf("tool.socket")));
        }};
    }
    const auto edit = [pose = m_poses[index], name = m_socket,
                       toPose = toViewport(index).inverted()](Project& project, Selection&,
                                                              const Pointer& now) {
        const QPointF grabbed = toPose.map(now.pressedAt);
        const QPoint by = (toPose.map(now.position) - grabbed).toPoint();
        const Frame& frame = editFrame(project, pose.frame);
        const Socket* placed = findSocket(frame, name);
        Socket socket = placed ? *placed : Socket{.name = name};
        socket.point = pose.socket.value_or(grabbed.toPoint()) + by - frame.offset;
        setSocket(project, {pose.frame}, socket);
        return QString();
    };
    return {.name = tr("Move Socket"), .edit = edit};
}

void ContactGrid::contextMenuEvent(QContextMenuEvent* event) {
    if (const int index = indexAt(event->pos()); index >= 0) {
        emit menuRequested(index, event->globalPos());
    }
}

void ContactGrid::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0) {
        zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace ks
