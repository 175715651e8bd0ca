#include "tests/core/formats/import/import_fixture.h"

namespace ks::test {
namespace {

using Pictures = ImportFixture;
using Animations = ImportFixture;

QByteArray hex(const char* digits) {
    return QByteArray::fromHex(digits);
}

TEST_F(Pictures, AreRecognisedByContentWhateverTheirName) {
    const QImage picture = pictureOf("RG/BW");
    EXPECT_THAT(framesOf("a.JPG", encoded(picture, "png")), ElementsAre("RG/BW"));
    EXPECT_THAT(framesOf("a.png", encoded(picture, "bmp")), ElementsAre("RG/BW"));
    EXPECT_THAT(framesOf("a.json", webpFile({{"RG/Br"}})), ElementsAre("RG/Br"));
    EXPECT_THAT(framesOf("no extension", gifFile({2, 1}, {{"R."}})), ElementsAre("R."));
    EXPECT_THAT(framesOf("a.tga", encoded(pictureOf("WW/WW"), "jpeg")), ElementsAre("WW/WW"));
}

TEST_F(Pictures, FaintPixelsKeepTheirColour) {
    framesOf("a.png", rawPngFile({1, 1}, 8, 6, hex("00 c8643203")));
    EXPECT_EQ(art.begin()->image.whole().pixel(0, 0), qRgba(200, 100, 50, 3));
}

TEST_F(Pictures, APngKeyIsTestedAtSixteenBits) {
    const QByteArray rows = hex("00 ffff00000000 ffff00000001");
    EXPECT_THAT(framesOf("a.png", rawPngFile({2, 1}, 16, 2, rows, {"tRNS" + hex("ffff00000000")})),
                ElementsAre(".R"));
}

TEST_F(Pictures, PaletteEntriesPastAShortTransparencyChunkAreOpaque) {
    const QByteArrayList chunks{"gAMA" + hex("00002710"), "PLTE" + hex("ff0000 00ff00"),
                                "tRNS\x80"};
    EXPECT_THAT(framesOf("a.png", rawPngFile({2, 1}, 1, 3, hex("00 40"), chunks)),
                ElementsAre("rG"));
}

TEST_F(Pictures, BmpKeepsItsAlphaWithEveryHeader) {
    const QByteArray rows = hex("0000ff80 00000000");
    EXPECT_THAT(framesOf("a.bmp", bmpFile({1, 2}, 32, 40, rows)), ElementsAre("./r"));
    for (const int header : {56, 108, 124}) {
        EXPECT_THAT(framesOf("a.bmp", bmpFile({1, -2}, 32, header, rows,
                                              {0xff0000, 0xff00, 0xff, 0xff000000})),
                    ElementsAre("r/."));
    }
}

TEST_F(Pictures, BmpWithoutAlphaIsOpaque) {
    EXPECT_THAT(framesOf("a.bmp", bmpFile({2, 1}, 32, 40, hex("0000ff00 ff000000"))),
                ElementsAre("RB"));
    EXPECT_THAT(framesOf("a.bmp", bmpFile({2, 1}, 16, 40, hex("00f8 e007"), {0xf800, 0x7e0, 0x1f})),
                ElementsAre("RG"));
    for (const int header : {40, 52, 56, 124}) {
        EXPECT_THAT(framesOf("a.bmp", bmpFile({1, 2}, 24, header, hex("0000ff00 00ff0000"))),
                    ElementsAre("G/R"));
    }
    const QImage indexed = pictureOf("RG/BW").convertToFormat(QImage::Format_Indexed8);
    EXPECT_THAT(framesOf("a.bmp", encoded(indexed, "bmp")), ElementsAre("RG/BW"));
}

TEST_F(Pictures, TgaOfEveryKind) {
    const auto tga = [&](const TgaLayout& layout, const char* pixels) {
        return framesOf("a.tga", tgaFile({2, 2}, layout, hex(pixels))).join(' ');
    };
    EXPECT_EQ(tga({.id = "a note"}, "0000ff80 00ff00ff ff0000ff 00000000"), "rG/B.");
    EXPECT_EQ(tga({.bits = 24, .descriptor = 0}, "0000ff 00ff00 ff0000 ffffff"), "BW/RG");
    EXPECT_EQ(tga({.bits = 16, .descriptor = 0x31}, "00fc e083 1f80 1f00"), "GR/.B");
    EXPECT_EQ(tga({.type = 10, .bits = 24}, "82 0000ff 00 ff0000"), "RR/RB");
    EXPECT_EQ(tga({.type = 3, .bits = 8}, "00 ff ff 00"), "KW/WK");
    EXPECT_EQ(tga({.type = 9, .bits = 8, .palette = hex("0000ff 00ff00")}, "8101 010001"), "GG/RG");
}

TEST_F(Pictures, AFileCutShortAnywhereIsRefused) {
    const QImage picture = pictureOf("RGB/BWK");
    const QByteArrayList files{encoded(picture),
                               encoded(picture, "bmp"),
                               encoded(picture, "jpeg"),
                               apngFile({1, 1}, {{"R"}, {"G"}}),
                               webpFile({{"R"}, {"G"}}),
                               gifFile({3, 1}, {{"RGB"}}).chopped(1),
                               tgaFile({2, 2}, {.type = 10, .bits = 24}, hex("820000ff 00ff0000"))};
    for (const QByteArray& file : files) {
        // A PNG is whole without the checksum of its end mark.
        const qsizetype needed = file.size() - (file.startsWith("\x89PNG") ? 4 : 0);
        for (qsizetype size = needed - 1; size >= 0; size -= 1 + file.size() / 40) {
            EXPECT_NE(refusalOf("half", file.first(size)), "");
        }
    }
}

TEST_F(Pictures, ARefusalNamesThePlaceAndTheCause) {
    QByteArray png = rawPngFile({1, 1}, 8, 6, hex("00 c8643203"));
    EXPECT_EQ(refusalOf("a.png", png.first(40)), "byte 40: the file is cut short");
    png[43] = 'x';
    EXPECT_EQ(refusalOf("a.png", png), "byte 37: the IDAT chunk is damaged");
    EXPECT_EQ(refusalOf("a.png", ""), "the file is empty");
    EXPECT_THAT(refusalOf("a.png", "<html>Not found</html>"), Says("not art in a known format"));
}

TEST_F(Animations, BringTheirTimingAndRepeats) {
    const std::vector<AnimationPatch> patches{{"RG", {}, 50}, {"BW", {}, 120}};
    for (const QByteArray& file :
         {gifFile({2, 1}, patches, 2), apngFile({2, 1}, patches, 3), webpFile(patches, 3)}) {
        EXPECT_THAT(framesOf("run.x", file), ElementsAre("RG", "BW"));
        EXPECT_THAT(clips(), ElementsAre("run: 0 1"));
        EXPECT_THAT(millisecondsOfClip(), ElementsAre(50, 120));
        EXPECT_EQ(clip().passes, 3);
    }
}

TEST_F(Animations, AGifLoopsOnlyIfItSaysSo) {
    framesOf("a.gif", gifFile({1, 1}, {{"R"}, {"G"}}, 0));
    EXPECT_EQ(clip().passes, 0);
    framesOf("a.gif", gifFile({1, 1}, {{"R"}, {"G"}}, std::nullopt));
    EXPECT_EQ(clip().passes, 1);
}

TEST_F(Animations, GifDisposalTouchesOnlyItsRectangle) {
    const auto afterDisposal = [&](int disposal) {
        return framesOf("a.gif",
                        gifFile({4, 1}, {{"RRR"}, {"G", {1, 0}, 100, disposal}, {".B", {1, 0}}}));
    };
    EXPECT_THAT(afterDisposal(1), ElementsAre("RRR.", "RGR.", "RGB."));
    EXPECT_THAT(afterDisposal(2), ElementsAre("RRR.", "RGR.", "R.B."));
    EXPECT_THAT(afterDisposal(3), ElementsAre("RRR.", "RGR.", "RRB."));
    EXPECT_EQ(afterDisposal(4), afterDisposal(3));
}

TEST_F(Animations, AGifImageWithoutADelayJoinsTheNextFrame) {
    EXPECT_THAT(
        framesOf("a.gif", gifFile({2, 1}, {{"R", {}, 0}, {"G", {1, 0}, 30}, {"B", {}, 10}})),
        ElementsAre("RG", "BG"));
    EXPECT_THAT(millisecondsOfClip(), ElementsAre(30, 100));

    const std::vector<AnimationPatch> undelayed{{"R", {}, 0}, {"G", {1, 0}, 0}};
    EXPECT_THAT(framesOf("a.gif", gifFile({2, 1}, undelayed, std::nullopt)), ElementsAre("RG"));
    EXPECT_THAT(framesOf("a.gif", gifFile({2, 1}, undelayed)), ElementsAre("R.", "RG"));
    EXPECT_THAT(millisecondsOfClip(), ElementsAre(100, 100));
}

TEST_F(Animations, GifImagesMayBeInterlacedLongOrOverTheEdge) {
    const QString column = "R/G/B/W/K/K/W/B/G/R";
    EXPECT_THAT(framesOf("a.gif", gifFile({1, 10}, {{.letters = column, .option = true}})),
                ElementsAre(column));
    EXPECT_THAT(framesOf("a.gif", gifFile({2, 1}, {{"RG/BW", {1, 0}}})), ElementsAre(".R"));

    // Enough noise to fill the table of codes more than once.
    QStringList rows(200);
    std::uint32_t state = 1;
    for (int i = 0; i < 200 * 200; ++i) {
        state = state * 1664525 + 1013904223;
        rows[i / 200] += QChar("RGBWK."[(state >> 16) % 6]);
    }
    EXPECT_TRUE(framesOf("a.gif", gifFile({200, 200}, {{rows.join('/')}}))[0] == rows.join('/'));
}

TEST_F(Animations, AGifWithoutItsEndMarkImportsWithAWarning) {
    EXPECT_THAT(framesOf("a.gif", gifFile({1, 1}, {{"R"}, {"G"}}).chopped(1)),
                ElementsAre("R", "G"));
    EXPECT_THAT(warnings, ElementsAre(Says("a.gif: its end mark is missing")));
}

TEST_F(Animations, ApngBlendsDisposesAndLeavesItsPosterOut) {
    const std::vector<AnimationPatch> patches{
        {"RRR"}, {".G", {}, 100, 2, true}, {".B", {}, 100, 1, false}, {"r", {}, 100, 0, true}};
    EXPECT_THAT(framesOf("a.png", apngFile({3, 1}, patches, 0, "WWW")),
                ElementsAre("RRR", "RGR", ".BR", "r.R"));
}

using Gifs = ImportFixture;

TEST_F(Gifs, AnImageWithoutADelayIsAFrameIfJoiningItWouldLoseArt) {
    const auto read = [&](const std::vector<AnimationPatch>& patches) {
        return framesOf("a.gif", gifFile({2, 1}, patches, std::nullopt));
    };
    EXPECT_THAT(read({{"RR", {}, 0}, {"G", {}, 0}}), ElementsAre("RR", "GR"));
    EXPECT_THAT(millisecondsOfClip(), ElementsAre(100, 100));
    EXPECT_THAT(read({{"R", {}, 0}, {"G", {1, 0}, 0}}), ElementsAre("RG"));
    EXPECT_THAT(read({{"RR", {}, 0}, {"GG", {}, 50}}), ElementsAre("RR", "GG"));
    EXPECT_THAT(read({{"RR", {}, 0}, {"G.", {}, 50}}), ElementsAre("GR"));
}

TEST_F(Gifs, OpaqueOnesKeepEveryColour) {
    const QString rim = "WWWWWWWW/WWWWWWWW/WWWWWWWW/";
    const QString red = rim + "WWWRRWWW/WWWRRWWW/" + rim.chopped(1);
    const QString green = QString(red).replace('R', 'G');
    import({write("a.gif", gifFile({8, 8}, {{red}, {green}}))}, {});
    EXPECT_THAT(frames(), ElementsAre(red, green));
    import({write("still.gif", gifFile({8, 8}, {{red}}))}, {});
    EXPECT_THAT(frames(), ElementsAre(red));
    import(
        {write("n_1.gif", gifFile({8, 8}, {{red}})), write("n_2.gif", gifFile({8, 8}, {{green}}))},
        {});
    EXPECT_THAT(frames(), ElementsAre(red, green));
}

} // namespace
} // namespace ks::test
