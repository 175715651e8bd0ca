#include "widgets/contact/socket_tracker.h"

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"

#include <algorithm>

namespace ks {

SocketTracker::SocketTracker(EditorContext& context, QObject* parent)
    : QObject(parent), m_context(context) {
    connect(&context.document(), &Document::opened, this, [this] {
        if (m_running) {
            m_running->cancel();
        }
        m_marks.clear();
        emit marksChanged();
    });
}

const TrackedPoint* SocketTracker::markOf(const Frame& frame, const QString& socket) const {
    const Socket* placed = findSocket(frame, socket);
    const auto mark = m_marks.constFind({frame.id, socket});
    return placed && mark != m_marks.cend() && mark->point == placed->point ? &*mark : nullptr;
}

bool SocketTracker::isUnsure(const Frame& frame, const QString& socket) const {
    const TrackedPoint* mark = markOf(frame, socket);
    return mark != nullptr && !mark->isSure();
}

void SocketTracker::accept(Id frame, const QString& socket) {
    m_marks.remove({frame, socket});
    emit marksChanged();
}

std::optional<SocketTracker::Request>
SocketTracker::prepare(const QString& socket, const std::vector<Id>& frames, Id current) const {
    const Document& document = m_context.document();
    const FrameIndex index(document.project());
    Request request;
    const Frame* source = nullptr;
    for (const Id id : frames) {
        const FrameIndex::Entry entry = index.entry(id);
        const SheetArt art = entry.sheet ? document.art().value(entry.sheet->id) : SheetArt();
        if (art.image.isNull() || !art.error.isEmpty() || entry.frame->missing) {
            continue;
        }
        const Socket* placed = findSocket(*entry.frame, socket);
        const bool known = placed != nullptr && markOf(*entry.frame, socket) == nullptr;
        request.frames.push_back(id);
        request.poses.push_back(
            {art.image, entry.frame->rect, known ? std::optional(placed->point) : std::nullopt});
        if (placed != nullptr && (source == nullptr || id == current)) {
            source = entry.frame;
        }
    }
    if (source == nullptr) {
        return std::nullopt;
    }
    request.source = *findSocket(*source, socket);
    const auto known = std::ranges::count_if(
        request.poses, [](const TrackPose& pose) { return pose.known.has_value(); });
    if (known == 0 || known == std::ssize(request.poses)) {
        for (std::size_t i = 0; i < request.poses.size(); ++i) {
            request.poses[i].known = request.frames[i] == source->id
                                         ? std::optional(request.source.point)
                                         : std::nullopt;
        }
    }
    return request;
}

void SocketTracker::track(const QString& socket, const std::vector<Id>& frames, Id current) {
    const std::optional<Request> request = prepare(socket, frames, current);
    if (!request) {
        m_context.showStatus(tr("Place a socket on one pose first, then press Track."));
        return;
    }
    if (m_running) {
        m_running->cancel();
    }
    m_running = m_context.jobs().run(
        tr("Tracking %1").arg(socket), this,
        [poses = request->poses](Progress& progress) { return trackPoint(poses, &progress); },
        [this, request](const std::vector<TrackedPoint>& points) { place(*request, points); });
}

void SocketTracker::place(const Request& request, const std::vector<TrackedPoint>& points) {
    const QString& name = request.source.name;
    const FrameIndex index(m_context.document().project());
    QHash<Id, TrackedPoint> found;
    std::vector<Id> frames;
    for (std::size_t i = 0; i < points.size(); ++i) {
        // The artist may have gone on editing while Track ran.
        const Frame* frame = index.frame(request.frames[i]);
        if (!request.poses[i].known && frame != nullptr && frame->rect == request.poses[i].rect) {
            found.insert(frame->id, points[i]);
            frames.push_back(frame->id);
        }
    }
    const bool done = m_context.document().edit(tr("Track %1").arg(name), [&](Project& project) {
        editFrames(project, frames, [&](Frame& frame) {
            auto socket = std::ranges::find(frame.sockets, name, &Socket::name);
            if (socket == frame.sockets.end()) {
                socket = frame.sockets.insert(socket, request.source);
            }
            socket->point = found[frame.id].point;
        });
    });
    if (!done) {
        return;
    }
    int unsure = 0;
    for (const Id frame : frames) {
        m_marks.insert({frame, name}, found[frame]);
        unsure += found[frame].isSure() ? 0 : 1;
    }
    emit marksChanged();
    QString text = tr("Tracked %1 through %n frames.", "Tracked %1 through %n frame.",
                      static_cast<int>(frames.size()))
                       .arg(name);
    if (unsure > 0) {
        emit leftUnsure();
        text +=
            ' ' + tr("Unsure of %n: drag to correct, or right-click to accept.", nullptr, unsure);
    }
    m_context.showStatus(text);
}

} // namespace ks
