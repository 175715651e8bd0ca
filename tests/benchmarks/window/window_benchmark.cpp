#include "formats/import/folder_import.h"
#include "project/files/project_file.h"
#include "tests/benchmarks/window/drag_benchmarks.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/driver/editor_driver.h"
#include "widgets/library/library_outline.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>
#include <QtConcurrentRun>

#include <benchmark/benchmark.h>

// Each benchmark's time is the longest that the real window did not answer, while it did one thing
// to a project of that many sheets and clips.

namespace ks::test {
namespace {

/// The longest gap between two turns of the event loop.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&m_beat, &QTimer::timeout, [this] { note(); });
        m_beat.start(1);
        m_sinceBeat.start();
    }

    /// Also waits for what follows an edit by a second: the check and the recovery copy.
    double longestSeconds() {
        QElapsedTimer rest;
        rest.start();
        waitUntil("a rest", [&] { return rest.hasExpired(1500); });
        return double(m_longest) / 1e9;
    }

private:
    void note() {
        m_longest = std::max(m_longest, m_sinceBeat.nsecsElapsed());
        m_sinceBeat.start();
    }

    QTimer m_beat;
    QElapsedTimer m_sinceBeat;
    qint64 m_longest = 0;
};

struct Studio {
    explicit Studio(int count) : sheets(count) {
        addArt(project, readArtByFolders({art}));
        saveProject(project, path);
    }

    void open() {
        editor.dropFiles({path});
        StallMeter().longestSeconds();
    }

    /// As another program would, while the window goes on.
    void meanwhile(const std::function<void()>& change) {
        QThreadPool other;
        const QFuture<void> changing = QtConcurrent::run(&other, change);
        waitUntil("the files", [&] { return changing.isFinished(); });
    }

    void waitForArt(const QImage& strip) {
        const auto shows = [&](const Shared<Sheet>& sheet) {
            return editor.document().art().value(sheet->id).image.whole() == strip;
        };
        waitUntil("the art", [&] {
            const auto& now = editor.project().sheets;
            return std::ssize(now) == sheets && shows(now.back()) &&
                   !editor.document().isLoadingArt();
        });
    }

    int sheets;
    QTemporaryDir folder;
    QString art = folder.filePath("art");
    QStringList files = writeStrips(art, sheets);
    QString path = folder.filePath("game.kinesprite");
    Project project;
    EditorDriver editor;
};

struct Task {
    const char* name;
    void (*prepare)(Studio&);
    void (*run)(Studio&);
};

void openIt(Studio& studio) {
    studio.open();
}

void pickAll(Studio& studio) {
    studio.open();
    studio.editor.click(studio.editor.libraryRow({LibraryGroup::Clips, kNoId, "art"}));
}

constexpr std::array kTasks{
    Task{"window/import", [](Studio& studio) { studio.editor.press("Ctrl+N"); },
         [](Studio& studio) { studio.editor.dropFiles({studio.art}); }},
    Task{"window/open", [](Studio& studio) { studio.editor.press("Ctrl+N"); }, openIt},
    Task{"window/repaint_all", openIt,
         [](Studio& studio) {
             studio.meanwhile([&] { writeStrips(studio.art, studio.sheets, 1); });
             studio.waitForArt(walkerStrip(6, 1));
         }},
    Task{"window/reload",
         [](Studio& studio) {
             saveProject({}, studio.path);
             studio.open();
         },
         [](Studio& studio) {
             studio.meanwhile([&] { saveProject(studio.project, studio.path); });
             studio.waitForArt(walkerStrip(6));
         }},
    Task{"window/filter", openIt,
         [](Studio& studio) { studio.editor.type("libraryFilter", "art b"); }},
    Task{"window/edit_all", openIt,
         [](Studio& studio) {
             studio.editor.click(studio.editor.libraryRow({LibraryGroup::Clips, kNoId, "art"}));
             studio.editor.type("clip.rate", "20");
             studio.editor.click("anchor.feet");
             studio.editor.click("hitbox.add");
             studio.editor.press("Ctrl+Z");
         }},
    Task{"window/save",
         [](Studio& studio) {
             pickAll(studio);
             studio.editor.type("clip.rate", "20");
         },
         [](Studio& studio) { studio.editor.press("Ctrl+S"); }},
    Task{"window/export", openIt, [](Studio& studio) { studio.editor.press("Ctrl+Shift+E"); }},
};

void measureStall(benchmark::State& state, const Task& task) {
    for ([[maybe_unused]] const auto iteration : state) {
        QSettings().clear();
        Studio studio(int(state.range(0)));
        task.prepare(studio);
        StallMeter().longestSeconds();
        StallMeter meter;
        task.run(studio);
        state.SetIterationTime(meter.longestSeconds());
    }
}

} // namespace
} // namespace ks::test

int main(int argc, char** argv) {
    // The settings and recovery copies of a real editor must stay as they are.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(name, home.filePath(name).toLocal8Bit());
    }
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Kinesprite");
    QApplication::setApplicationName("kinesprite-window-bench");
    for (const ks::test::Task& task : ks::test::kTasks) {
        benchmark::RegisterBenchmark(task.name, ks::test::measureStall, task)
            ->Arg(300)
            ->Arg(3000)
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    ks::test::registerDragBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
