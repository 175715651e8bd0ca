#include "tests/app/cli/cli_fixture.h"

#include <QThreadPool>

namespace ks::test {
namespace {

using Writers = CliFixture;

TEST_F(Writers, ImportsAtOnceAllArrive) {
    constexpr int kWriters = 6;
    save();
    // What a writer leaves that is killed as it starts.
    writeFile(folder.filePath(".game.kinesprite.lock"), {});
    QThreadPool threads;
    threads.setMaxThreadCount(kWriters);
    for (int writer = 0; writer < kWriters; ++writer) {
        threads.start([&] { outputOf({"import", folder.filePath("walk.png"), "-o", path}); });
    }
    threads.waitForDone();
    EXPECT_EQ(loadProject(path).sheets.size(), 1 + kWriters);
}

} // namespace
} // namespace ks::test
