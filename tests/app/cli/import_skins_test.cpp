#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "tests/app/cli/cli_fixture.h"
#include "tests/support/common/cast_art.h"

namespace ks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The project has "cast/Knight" and "cast/Orc", each with "Idle", "Jump" and "Run".
class ImportSkins : public CliFixture {
protected:
    ImportSkins() {
        for (const char* who : {"cast/Knight/", "cast/Orc/"}) {
            for (const char* action : {"Idle", "Jump", "Run"}) {
                paint(who + QString(action), 4);
            }
        }
        outputOf({"import", folder.filePath("cast"), "--folders", "-o", path});
    }

    QString paint(const QString& name, int frames) {
        return savePicture(walkerStrip(frames, ++m_seed), folder.filePath(name + " (32x32).png"));
    }

    ProgramResult import(const QString& art, const QStringList& options) const {
        return runCli(QStringList{"import", folder.filePath(art), "-o", path} + options);
    }

private:
    int m_seed = 0;
};

TEST_F(ImportSkins, SeveralMatchesAreAnErrorThatForSettles) {
    paint("Mage/Run", 4);
    const QByteArray before = readFile(path);
    const ProgramResult result = import("Mage", {"--skin", "mage"});
    expectFailure(result, 1, R"("cast/Knight/Run", "cast/Orc/Run")");
    expectFailure(result, 1, "--for");
    expectFailure(import("Mage", {"--skin", "mage", "--for", "Elf"}), 1, "\"Elf\"");
    EXPECT_EQ(readFile(path), before);

    EXPECT_EQ(import("Mage", {"--skin", "mage", "--for", "orc", "--slot", "robe"}).exitCode, 0);
    project = loadProject(path);
    EXPECT_EQ(nameOf(project, project.skins.at(0)->art.at(0).sheet), "cast/Orc/Run");
    EXPECT_THAT(slotsOf(project), ElementsAre("body", "robe"));
}

TEST_F(ImportSkins, WhatIsWrongIsNamedAndTheRestWorks) {
    const QString run = paint("Mage/Run", 4);
    paint("Mage/Idle", 5);
    paint("Mage/Dance", 4);
    const ProgramResult result = import("Mage", {"--skin", "mage", "--for", "Knight"});
    for (const char* words :
         {"Dance (32x32).png: it matches no sheet", "Idle (32x32).png: it is 160x32 pixels",
          "is 128x32", "no art for \"cast/Knight/Jump\""}) {
        expectFailure(result, 0, words);
    }
    EXPECT_THAT(outputOf({"check", path}).toStdString(), HasSubstr("160x32"));
    outputOf({"export", path, "-o", pack});
    EXPECT_EQ(runCli({"check", pack, "--strict"}).exitCode, 0);
    expectFailure(runCli({"render", path, "cast/Knight/Run", "-o", run}), 1, "Run (32x32).png");

    paint("Mage/Idle", 4);
    paint("more/leap", 4);
    EXPECT_EQ(import("more", {"--skin", "mage", "--for", "Knight/Jump"}).exitCode, 0);
    EXPECT_EQ(loadProject(path).skins.size(), 1);
    EXPECT_EQ(runCli({"check", path, "--strict"}).exitCode, 0);
}

TEST_F(ImportSkins, ATreeGivesSeveralSkins) {
    paint("clothes/shirt/Red/Run", 4);
    paint("clothes/cape/Red/Run", 4);
    paint("clothes/logo", 1);
    expectFailure(import("clothes", {"--skins", "--for", "Knight"}), 0,
                  "logo (32x32).png: it matches no sheet");
    project = loadProject(path);
    EXPECT_THAT(slotsOf(project), ElementsAre("cape", "body", "shirt"));
    EXPECT_NE(findSkin(project, QString("shirt/Red")), nullptr);
}

TEST_F(ImportSkins, RefusesWhatCannotBeASkin) {
    paint("Mage/Run", 3);
    const QByteArray before = readFile(path);
    expectFailure(import("Mage", {"--skin", "mage", "--for", "Orc"}), 1, "no skin was made");
    expectFailure(import("Mage", {"--slot", "hat"}), 2, "need --skin");
    expectFailure(import("Mage", {"--skin", " "}), 2, "need a name");
    expectFailure(import("Mage", {"--skin", "mage", "--cell", "8"}), 2, "sliced");
    expectFailure(runCli({"import", folder.filePath("Mage"), "--skin", "a", "-o", path + '2'}), 1,
                  "no such project");
    EXPECT_EQ(readFile(path), before);
}

} // namespace
} // namespace ks::test
