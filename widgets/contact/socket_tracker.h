#pragma once

#include "project/model/sheet.h"
#include "slicing/track.h"
#include "widgets/common/context/jobs.h"

#include <QHash>

namespace ks {

class EditorContext;

/// Runs Track, and remembers which sockets it placed and how sure it was. A socket that has been
/// moved since counts as the artist's own.
class SocketTracker : public QObject {
    Q_OBJECT

public:
    SocketTracker(EditorContext& context, QObject* parent);

    /// Follows the socket from the frames where the artist placed it to the others. If the artist
    /// placed them all, it follows the one on `current` instead.
    void track(const QString& socket, const std::vector<Id>& frames, Id current);
    bool isUnsure(const Frame& frame, const QString& socket) const;
    /// Takes an unsure socket as right, and so as one to track from.
    void accept(Id frame, const QString& socket);

signals:
    void marksChanged();
    /// Track has finished, with poses to check.
    void leftUnsure();

private:
    struct Request {
        Socket source;
        std::vector<Id> frames;
        std::vector<TrackPose> poses;
    };

    const TrackedPoint* markOf(const Frame& frame, const QString& socket) const;
    std::optional<Request> prepare(const QString& socket, const std::vector<Id>& frames,
                                   Id current) const;
    void place(const Request& request, const std::vector<TrackedPoint>& points);

    EditorContext& m_context;
    QHash<std::pair<Id, QString>, TrackedPoint> m_marks;
    Jobs::Handle m_running;
};

} // namespace ks
