#include "compile/pack_export.h"
#include "compile/pack_reader.h"
#include "formats/import/linking/fingerprints.h"
#include "project/files/project_file.h"
#include "project/support/error.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/common/cast_art.h"

#include <QFile>

namespace ks::test {
namespace {

class LargeArt : public ImportFixture {
protected:
    static constexpr int kSide = 512;
    static constexpr int kFrames = 24;

    LargeArt() {
        writeLargeRun(path("boss"), "boss", kFrames, kSide);
        import({path("boss")}, {});
    }

    const LeanPicture& picture() { return art[project.sheets.at(0)->id].image; }
};

TEST_F(LargeArt, KeepsOnlyWhatItsFramesDraw) {
    EXPECT_EQ(picture().keptPixels(), kFrames * kSide * kSide / 4);
    for (int index = 0; index < kFrames; ++index) {
        const QImage wanted = largeFrame("boss", index, kSide);
        EXPECT_EQ(cutFrame(picture(), frame(index)), wanted) << index;
        // As release 1 saved it.
        EXPECT_EQ(frame(index).fingerprint, art::fingerprintOf(wanted, wanted.rect())) << index;
    }
}

TEST_F(LargeArt, GivesPixelsAcrossSeveralFrames) {
    const QImage both = picture().copy(frame(0).rect | frame(1).rect);
    EXPECT_EQ(both.copy(kSide, 0, kSide, kSide), largeFrame("boss", 1, kSide));
    EXPECT_EQ(picture().partIn(frame(0).rect | frame(1).rect).page, both);
}

TEST_F(LargeArt, KeepsMarksWhenAFileGoes) {
    project.sheets[0].edit().frames[5].hitboxes = {{"body", {1, 2, 3, 4}}};
    QFile::remove(path("boss/boss_2.png"));
    reload();
    EXPECT_TRUE(frame(2).missing);
    EXPECT_EQ(frame(5).hitboxes.size(), 1U);
    EXPECT_EQ(cutFrame(picture(), frame(5)), largeFrame("boss", 5, kSide));
}

TEST_F(LargeArt, ComesBackFromAPack) {
    // Without trimming there is so much that the ways of coding are tried on samples.
    writeLargeRun(path("boss"), "boss", 3 * kFrames, kSide);
    import({path("boss")}, {});
    project.atlas.trim = false;
    Progress progress;
    const UnpackedProject unpacked =
        unpack(loadPack(compilePack(project, art, progress).bytes, "pack"));
    int index = 0;
    for (const auto& sheet : unpacked.project.sheets) {
        for (const Frame& each : sheet->frames) {
            EXPECT_EQ(cutFrame(unpacked.art[sheet->id].image, each),
                      largeFrame("boss", index++, kSide));
        }
    }
    EXPECT_EQ(index, 3 * kFrames);
}

TEST_F(ImportFixture, AnAtlasMayBeLargerUntrimmedThanAnyPicture) {
    savePicture(walkerStrip(20), path("fx.png"));
    QString entries;
    for (int index = 0; index < 20; ++index) {
        entries +=
            QString(
                R"(<SubTexture name="fx%1" x="%2" y="0" width="32" height="32" frameX="-100" frameY="-200" frameWidth="4096" frameHeight="4096"/>)")
                .arg(index)
                .arg(32 * index);
    }
    import({write("fx.xml",
                  R"(<TextureAtlas imagePath="fx.png">)" + entries.toUtf8() + "</TextureAtlas>")});
    const LeanPicture& sheet = art[project.sheets.at(0)->id].image;
    EXPECT_LE(sheet.keptPixels(), 20 * 32 * 32);
    EXPECT_EQ(sheet.copy({frame(19).rect.topLeft() + QPoint(100, 200), QSize(32, 32)}),
              walkerStrip(20).copy(19 * 32, 0, 32, 32));
    EXPECT_TRUE(saveProject(project, path("fx.kinesprite")).contains(R"("version": 2)"));
}

/// All that the largest PNG has before its pixels, so that decoding it would give another error.
QByteArray headOfLargestPng() {
    return QByteArray::fromHex("89504e470d0a1a0a 0000000d 49484452 00004000 00004000");
}

TEST_F(ImportFixture, TooManyPixelsAreRefusedBeforeAnyIsDecoded) {
    writePicture("art/hero.png", "RG/RG");
    for (int length = 1; length < 32; ++length) {
        write("art/" + QString(length, 'x') + ".png", headOfLargestPng());
    }
    import({path("art")});
    EXPECT_THAT(frames(), ElementsAre("RG/RG"));

    write("art/z.png", headOfLargestPng());
    EXPECT_THAT([&] { readArt({path("art")}); },
                testing::Throws<Error>(testing::Property(
                    &Error::message, testing::AllOf(Says("z.png"), Says("pixels in all")))));
}

TEST_F(ImportFixture, ARunThatNoSheetCanHoldDoesNotKeepOutTheRestOfItsFolder) {
    writePicture("art/hero.png", "RG/RG");
    for (int index = 0; index < 40; ++index) {
        write(QString("art/film_%1.png").arg(index), headOfLargestPng());
    }
    import({path("art")});
    EXPECT_THAT(frames(), ElementsAre("RG/RG"));
}

} // namespace
} // namespace ks::test
