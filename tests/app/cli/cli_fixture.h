#pragma once

#include "project/files/files.h"
#include "project/files/project_file.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/programs.h"
#include "tests/support/common/projects.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace ks::test {

/// A project with the clip "walk", of three frames of 100 ms played once, to add to and save().
class CliFixture : public testing::Test {
protected:
    void save() {
        writeArt(project, folder.path());
        saveProject(project, path);
    }

    /// The output of a command that must succeed.
    static QByteArray outputOf(const QStringList& arguments) {
        const ProgramResult result = runCli(arguments);
        EXPECT_EQ(result.exitCode, 0) << result.messages.toStdString();
        return result.output;
    }

    static void expectFailure(const ProgramResult& result, int exitCode, const QString& message) {
        EXPECT_EQ(result.exitCode, exitCode) << result.messages.toStdString();
        EXPECT_THAT(result.messages.toStdString(), testing::HasSubstr(message.toStdString()));
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("game.kinesprite");
    const QString pack = folder.filePath("game.kspack");
    Project project;
    const Id walk = addFlipbook(project, "walk", 3, kDefaultStepDuration, 1);
};

} // namespace ks::test
