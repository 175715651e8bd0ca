#include "project/files/files.h"
#include "project/files/project_file.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/aseprite_file.h"
#include "tests/support/art_files/atlas_files.h"
#include "tests/support/art_files/bytes.h"
#include "tests/support/common/programs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace ks::test {
namespace {

using SliceCommand = ImportFixture;
using ImportCommand = ImportFixture;

TEST_F(SliceCommand, NeedsNoGapAfterTheLastCell) {
    QImage sheet(52, 18, QImage::Format_RGB32);
    sheet.fill(Qt::red);
    const ProgramResult result =
        runCli({"slice", write("a.png", encoded(sheet)), "--cell", "16x16", "--margin", "1,1",
                "--spacing", "1,1", "--key", "none", "--json"});
    const QJsonDocument printed = QJsonDocument::fromJson(result.output);
    EXPECT_TRUE(printed["key"].isNull());
    EXPECT_EQ(
        QJsonDocument(printed["frames"].toArray()).toJson(QJsonDocument::Compact).toStdString(),
        "[[1,1,16,16],[18,1,16,16],[35,1,16,16]]");
    EXPECT_EQ(result.messages, "");
}

TEST_F(SliceCommand, LeavesOutCellsOfTheKeyColour) {
    const ProgramResult result =
        runCli({"slice", writePicture("a.png", "RBG"), "--cell", "1", "--key", "#00ff00"});
    EXPECT_EQ(QString::fromUtf8(result.output).simplified(),
              "2 frames, cell 1x1, key #00ff00 0 0 1 1 1 0 1 1");
}

TEST_F(SliceCommand, TellsBadUsageFromABadFile) {
    const QString picture = writePicture("a.png", "R");
    for (const QStringList& options : std::vector<QStringList>{
             {"--cell", "0x4"}, {"--key", "pink"}, {"--margin", "1"}, {"--whole", "--cell", "1"}}) {
        const ProgramResult result = runCli(QStringList{"slice", picture} + options);
        EXPECT_EQ(result.exitCode, 2);
        EXPECT_THAT(result.messages, Says(options[0]));
    }
    const ProgramResult result = runCli({"slice", path("gone.png")});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.messages, Says("gone.png"));
}

TEST_F(ImportCommand, AddsToAProjectAndPrintsWarnings) {
    const QString output = path("p.kinesprite");
    ASSERT_EQ(runCli({"import", writePicture("a.png", "RG"), "--cell", "1", "-o", output}).exitCode,
              0);
    const ProgramResult result = runCli(
        {"import", write("b.ase", asepriteFlipbook({"B"}).tag("run", 0, 3).bytes()), "-o", output});
    EXPECT_EQ(result.exitCode, 0);
    EXPECT_THAT(result.messages, Says("b.ase: tag \"run\""));
    project = loadProject(output);
    EXPECT_THAT(clips(), ElementsAre("a: 0 1", "run: 2"));
}

TEST_F(ImportCommand, OneBadFileLeavesTheProjectAsItWas) {
    const QString output = path("p.kinesprite");
    const QString good = writePicture("a.png", "R");
    ASSERT_EQ(runCli({"import", good, "-o", output}).exitCode, 0);
    const QByteArray before = readFile(output);
    const ProgramResult result =
        runCli({"import", good, write("b.png", readFile(good).first(30)), "-o", output});
    EXPECT_EQ(result.exitCode, 1);
    EXPECT_THAT(result.messages, Says("b.png: byte 30: the file is cut short"));
    EXPECT_EQ(readFile(output), before);
}

TEST_F(ImportCommand, NeverWritesOverArt) {
    const QString picture = writePicture("a.png", "R");
    const QByteArray before = readFile(picture);
    EXPECT_EQ(runCli({"import", picture, "-o", picture}).exitCode, 1);
    EXPECT_EQ(readFile(picture), before);
}

TEST_F(ImportCommand, NamesAndPathsInAnyScriptSurviveMovingTheFolder) {
    write("old/Спрайты/héros.png", encoded(atlasPage()));
    const QString atlas = write(
        "old/a b.json",
        atlasFile("hash.json").replace("page.png", "Спрайты/héros.png").replace("walk", "ação"));
    ASSERT_EQ(runCli({"import", atlas, "-o", path("old/p.kinesprite")}).exitCode, 0);
    ASSERT_EQ(runCli({"export", path("old/p.kinesprite"), "--format", "json", "-o",
                      path("old/Спрайты/out.json")})
                  .exitCode,
              0);
    ASSERT_TRUE(QDir().rename(path("old"), path("new")));

    project = loadProject(path("new/p.kinesprite"));
    reload();
    EXPECT_THAT(art.begin()->files, testing::Contains(path("new/Спрайты/héros.png")));
    EXPECT_THAT(clips(), ElementsAre("ação: 0 1"));
    import({path("new/Спрайты/out.json")});
    EXPECT_THAT(frames(), ElementsAre(kWalk1Letters, kWalk2Letters));
    EXPECT_THAT(clips(), ElementsAre("ação: 0 1"));
}

QByteArray gifOfEmptyPatches(int side, int count) {
    const QByteArray patch = Bytes{","}.u32(0).u16(side).u16(side).u8(0).u8(2).u8(0).data;
    return Bytes{"GIF89a"}.u16(side).u16(side).zeros(3).raw(patch.repeated(count)).raw(";").data;
}

QByteArray jpegDeclaring(int side) {
    QByteArray bytes = encoded(pictureOf("R"), "jpeg");
    return bytes.replace(bytes.indexOf("\xff\xc0") + 5, 4, Bytes().bigU16(side).bigU16(side).data);
}

TEST_F(ImportCommand, ATinyFileThatDeclaresAHugePictureIsRefusedUnderACap) {
    writePicture("p.png", "R");
    AsepriteFile manyFrames({16384, 16384});
    for (int frame = 0; frame < 9; ++frame) {
        manyFrames.frame();
    }
    const std::vector<std::pair<QByteArray, QString>> files{
        {rawPngFile({100'000, 100'000}, 8, 6, "x"), "past the limit"},
        {rawPngFile({16384, 16384}, 8, 6, "x"), "too little data"},
        {gifFile({65535, 65535}, {{"R"}}), "past the limit"},
        {gifFile({16384, 16384}, {{"R"}, {"G"}, {"R"}, {"G"}, {"R"}, {"G"}, {"R"}, {"G"}, {"R"}}),
         "past the limit"},
        {gifOfEmptyPatches(8192, 100), "past the limit"},
        {bmpFile({16384, 16384}, 24, 40, "x"), "cut short"},
        {tgaFile({16384, 16384}, {.type = 10}, "x"), "cut short"},
        {jpegDeclaring(16384), "cut short"},
        {webpFile({{"R"}, {"G"}}).replace(24, 6, QByteArray::fromHex("ff7f00 ff7f00")),
         "past the limit"},
        {AsepriteFile({65535, 65535}).frame().bytes(), "past the limit"},
        {manyFrames.bytes(), "past the limit"},
        {"p.png\na\nbounds:0,0,1,1\noffsets:0,0,900000,900000\n", "past the limit"},
    };
    for (const auto& [bytes, cause] : files) {
        const ProgramResult result =
            runCli({"import", write("huge", bytes), "-o", path("p.kinesprite")},
                   {.seconds = 30, .megabytes = 600});
        EXPECT_EQ(result.exitCode, 1);
        EXPECT_THAT(result.messages, testing::AllOf(Says("huge: "), Says(cause)));
    }
}

} // namespace
} // namespace ks::test
