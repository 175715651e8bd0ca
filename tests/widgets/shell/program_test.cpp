#include "project/files/files.h"
#include "tests/widgets/shell/shell_test.h"

#include <QDirIterator>
#include <QProcess>

namespace ks::test {
namespace {

/// The real program, on a platform that has neither a display nor OpenGL.
class EditorProgram : public testing::Test {
protected:
    void start(const QStringList& arguments, const QString& platform = "offscreen") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("KINESPRITE_NO_OPENGL");
        environment.insert("QT_QPA_PLATFORM", platform);
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(programPath("kinesprite"), arguments);
        ASSERT_TRUE(program.waitForStarted());
    }

    QByteArray recoveryCopy() const {
        QDirIterator copies(home.path(), {"*.unsaved"}, QDir::Files, QDirIterator::Subdirectories);
        return copies.hasNext() ? readFile(copies.next()) : QByteArray();
    }

    void TearDown() override {
        program.kill();
        program.waitForFinished();
    }

    QTemporaryDir home;
    QProcess program;
};

TEST_F(EditorProgram, OpensAProjectAndImportsArtWithoutOpenGl) {
    start({sourcePath("resources/samples/turrets/treasure.png"), samplePath("quickfire")});
    waitUntil("unsaved work", [this] {
        return program.state() == QProcess::NotRunning || !recoveryCopy().isEmpty();
    });
    EXPECT_EQ(program.state(), QProcess::Running) << program.readAll().toStdString();
    EXPECT_THAT(QString(recoveryCopy()), testing::AllOf(Says("dogfight"), Says("treasure")));
}

TEST_F(EditorProgram, TakesQtsOwnOptions) {
    start({"-platform", "offscreen", "-style", "windows", "-reverse", "-qwindowtitle", "Art",
           sourcePath("resources/samples/turrets/treasure.png")},
          "no-such-platform");
    waitUntil("unsaved work", [this] {
        return program.state() == QProcess::NotRunning || !recoveryCopy().isEmpty();
    });
    EXPECT_EQ(program.state(), QProcess::Running) << program.readAll().toStdString();
    EXPECT_THAT(QString(recoveryCopy()), Says("treasure"));
}

TEST_F(EditorProgram, ExplainsItsUsage) {
    start({"--help"}, "no-such-platform");
    ASSERT_TRUE(program.waitForFinished());
    EXPECT_EQ(program.exitCode(), 0);
    EXPECT_THAT(QString(program.readAll()), Says("[FILE...]"));

    start({"--fast"}, "no-such-platform");
    ASSERT_TRUE(program.waitForFinished());
    EXPECT_EQ(program.exitCode(), 2);
    EXPECT_THAT(QString(program.readAll()), Says("fast"));
}

} // namespace
} // namespace ks::test
