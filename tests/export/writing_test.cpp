#include "tests/export/export_test.h"
#include "tests/support/programs.h"

#include <QDir>

namespace ks::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Starts with two targets written, and a project that has changed since.
class Writing : public ExportTest {
protected:
    void SetUp() override {
        addFlipbook(project, "run", 4);
        project.exportTargets = {{"pack", path("out/game.kspack")}, {"json", path("out/web.json")}};
        save();
        write();
        addFlipbook(project, "jump", 40);
        save();
        m_before = folderContents();
    }

    void write() const {
        Progress progress;
        writeTargets(source(), project.exportTargets, progress);
    }
    bool isUntouched() const { return folderContents() == m_before; }

private:
    std::map<QString, QByteArray> m_before;
};

TEST_F(Writing, ReplacesEveryFile) {
    const auto before = folderContents();
    write();
    const auto after = folderContents();
    EXPECT_EQ(after.size(), before.size());
    for (const char* name : {"out/game.kspack", "out/web.json", "out/web.png"}) {
        EXPECT_NE(after.at(name), before.at(name)) << name;
    }
}

TEST_F(Writing, ALaterTargetThatCannotBeWrittenLeavesTheEarlierOnes) {
    ASSERT_TRUE(QDir().mkpath(path("out/folder.h")));
    project.exportTargets.push_back({"header", path("out/folder.h")});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("folder.h: cannot be written")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, ALaterTargetThatCannotBeMadeLeavesTheEarlierOnes) {
    project.exportTargets.push_back({"spine", path("out/a.skel")});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("no format \"spine\"")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, ACancelLeavesTheOldFiles) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(writeTargets(source(), project.exportTargets, progress), Cancelled);
    EXPECT_TRUE(isUntouched());
}

#ifdef Q_OS_LINUX
TEST_F(Writing, AFullDiskLeavesTheOldFiles) {
    const auto roomForThePack = int(encode("pack", "a").files[0].bytes.size());
    const ProgramResult result =
        runCli({"export", path("game.kinesprite")}, {.fileBytes = roomForThePack});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.messages.toStdString(), HasSubstr("web.json: cannot be written"));
    EXPECT_TRUE(isUntouched());
}
#endif

TEST_F(Writing, SourceArtIsNeverReplaced) {
    project.exportTargets = {{"png", path("out/../run.png"), false, {{project.clips[0]->id}}}};
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("project's own files")));
    EXPECT_TRUE(isUntouched());
}

TEST_F(Writing, TargetsShareAPageOnlyIfTheyAgreeOnIt) {
    project.exportTargets.push_back(
        {"sheet", path("out/web.png"), false, {{project.clips[0]->id}}});
    EXPECT_THAT([&] { write(); }, ThrowsMessage<Error>(HasSubstr("two targets write this file")));
    project.exportTargets.back() = {"godot4", path("out/web.tres")};
    write();
    EXPECT_TRUE(QFile::exists(path("out/web.tres")));
}

} // namespace
} // namespace ks::test
