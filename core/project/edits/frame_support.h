#pragma once

#include "project/model/project.h"

#include <QSet>

/// What the edits of frames share.
namespace ks {

/// Hands out frame names that are free in the whole project.
class FrameNamer {
public:
    /// The names of the frames in `renamed` count as free.
    explicit FrameNamer(const Project& project, const std::vector<Id>& renamed = {});

    /// `wanted`, made unique.
    QString take(const QString& wanted);
    /// The first free one of "stem_N", from N = `first` on.
    QString takeNumbered(const QString& stem, std::size_t first);

private:
    QSet<QString> m_taken;
    QHash<QString, std::size_t> m_nextNumbers;
};

/// Gives the frame another rectangle; its origin, sockets and hitboxes stay on their pixels.
void reframe(Frame& frame, const QRect& rect);

/// If the frame's offset is one of the presets, that preset's offset for another size.
std::optional<QPoint> carriedOffset(const Frame& frame, QSize size);

void deleteStepsShowing(Project& project, const QSet<Id>& frames);

} // namespace ks
