#pragma once

#include "editing/document.h"
#include "editing/playback.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"

#include <gtest/gtest.h>

namespace ks::test {

/// A Playback of a project that the test builds, with the events that it has played.
class PlaybackTest : public testing::Test {
protected:
    PlaybackTest() {
        QObject::connect(&playback, &Playback::eventsPlayed, [this](const auto& events) {
            for (const StageEvent& event : events) {
                log << event.name + '@' + QString::number(event.time / milliseconds(1));
            }
        });
    }

    /// Hands `project` to the document, and opens one of its clips or animations.
    void open(Id subject) {
        document.open({.project = project, .art = paintArt(project)});
        document.setSelection(Selection().open(subject));
    }

    /// The bytes of the draw list.
    QByteArray drawn() {
        const ks_view list = playback.stage()->draw();
        return {reinterpret_cast<const char*>(list.quads),
                static_cast<qsizetype>(list.quad_count * sizeof(ks_quad))};
    }

    std::size_t sprites() { return playback.stage()->draw().quad_count; }

    Project project;
    Document document;
    Playback playback{document};
    /// As "name@milliseconds".
    QStringList log;
};

} // namespace ks::test
