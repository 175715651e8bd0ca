#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/aseprite_file.h"

namespace ks::test {
namespace {

class Aseprite : public ImportFixture {
protected:
    QStringList flattened(const AsepriteFile& file) { return framesOf("a.aseprite", file.bytes()); }

    QRgb blended(QRgb below, QRgb above, int mode, int opacity = 255) {
        const auto dot = [](QRgb color) {
            QImage picture(1, 1, QImage::Format_RGBA8888);
            picture.setPixel(0, 0, color);
            return picture;
        };
        AsepriteFile file({1, 1});
        file.frame().layer().layer({.blend = mode, .opacity = opacity});
        flattened(file.cel({0}, dot(below)).cel({1}, dot(above)));
        return art.begin()->image.whole().pixel(0, 0);
    }

    /// Layers "back", "gear/sword", a hidden "gear/shield", "old/hat" in a hidden group, and a
    /// reference; each has a pixel of its own.
    static AsepriteFile dressed() {
        AsepriteFile file({5, 1});
        file.frame().layer({"back"}).layer({.name = "gear", .type = 1});
        file.layer({.name = "sword", .level = 1}).layer({.name = "shield", .flags = 0, .level = 1});
        file.layer({.name = "old", .flags = 0, .type = 1}).layer({.name = "hat", .level = 1});
        file.layer({.name = "photo", .flags = 65});
        int x = 0;
        for (const int layer : {0, 2, 3, 5, 6}) {
            file.cel({layer, {x++, 0}}, pictureOf("R"));
        }
        return file;
    }
};

TEST_F(Aseprite, TagsBecomeClipsWithTimingDirectionAndRepeat) {
    AsepriteFile file = asepriteFlipbook({"R", "G"});
    file.frame(35).cel({}, pictureOf("B"));
    file.tag("idle", 0, 0).tag("run", 1, 2, 3, 5).tag("run", 0, 1, 1);
    EXPECT_THAT(flattened(file), ElementsAre("R", "G", "B"));
    EXPECT_THAT(clips(), ElementsAre("idle: 0", "run: 1 2", "run_2: 0 1"));
    EXPECT_THAT(millisecondsOfClip(1), ElementsAre(100, 35));
    EXPECT_EQ(clip(1).direction, Direction::PingPongReverse);
    EXPECT_EQ(clip(1).passes, 5);
    EXPECT_EQ(clip(2).direction, Direction::Reverse);
    EXPECT_EQ(clip(2).passes, 0);
}

TEST_F(Aseprite, ATagPastTheLastFrameIsCutWithAWarning) {
    flattened(asepriteFlipbook({"R", "G"}).tag("run", 1, 7).tag("gone", 4, 5));
    EXPECT_THAT(clips(), ElementsAre("run: 1"));
    EXPECT_THAT(warnings, ElementsAre(Says("\"run\" (frames 1 to 7) was cut"),
                                      Says("\"gone\" (frames 4 to 5) was left out")));
}

TEST_F(Aseprite, HiddenAndReferenceLayersDoNotShow) {
    EXPECT_THAT(flattened(dressed()), ElementsAre("RR..."));
    QStringList layers;
    for (const ArtLayer& layer : listLayers(path("a.aseprite"))) {
        layers << layer.path + (layer.visible ? "" : " hidden");
    }
    EXPECT_THAT(layers, ElementsAre("back", "gear/sword", "gear/shield hidden", "old/hat hidden"));
}

TEST_F(Aseprite, TheArtistChoosesLayersAndTheChoiceLasts) {
    import({write("a.ASE", dressed().bytes())}, {.layers = QStringList{"gear", "old/hat", "cape"}});
    EXPECT_THAT(frames(), ElementsAre(".R.R."));
    EXPECT_THAT(warnings, ElementsAre(Says("no layer \"cape\"")));
    reload();
    EXPECT_THAT(frames(), ElementsAre(".R.R."));
}

TEST_F(Aseprite, ALinkedCelHasItsOwnPlaceAndOpacity) {
    AsepriteFile file({3, 1});
    file.frame().layer().cel({.at = {-1, 0}}, pictureOf("GR"));
    file.frame().linkedCel({.at = {1, 0}, .opacity = 128}, 0).frame();
    EXPECT_THAT(flattened(file), ElementsAre("R..", ".?r", "..."));
}

TEST_F(Aseprite, ZIndexCountsEveryLayerAndTheLowerGoesFirstOnATie) {
    const auto topWith = [&](int zIndex) {
        AsepriteFile file({1, 1});
        file.frame().layer().layer({.flags = 0}).layer();
        return flattened(file.cel({.zIndex = zIndex}, pictureOf("R")).cel({2}, pictureOf("G")))[0];
    };
    EXPECT_EQ(topWith(1), "G");
    EXPECT_EQ(topWith(2), "R");
}

TEST_F(Aseprite, TheHeaderSaysWhichOpacitiesCount) {
    const auto withFlags = [&](int flags) {
        AsepriteFile file({2, 1}, 32, flags);
        file.frame().layer({.opacity = 128}).layer({.type = 1, .opacity = 128});
        file.layer({.level = 1}).layer({.level = 1}).cel({0}, pictureOf("R."));
        return flattened(file.cel({2}, pictureOf(".G")).cel({3}, pictureOf(".R")))[0];
    };
    EXPECT_EQ(withFlags(0), "RR");
    EXPECT_EQ(withFlags(1), "rR");
    EXPECT_EQ(withFlags(3), "rr");
}

TEST_F(Aseprite, TheTransparentIndexIsOpaqueOnABackground) {
    const auto withLayerFlags = [&](int flags) {
        AsepriteFile file({2, 1}, 8, 1, 1);
        file.frame().oldPalette({0xffff0000, 0xff00ff00}).layer({.flags = flags});
        return flattened(file.rawCel({}, {2, 1}, QByteArray::fromHex("0001")))[0];
    };
    EXPECT_EQ(withLayerFlags(1), "R.");
    EXPECT_EQ(withLayerFlags(9), "RG");
}

TEST_F(Aseprite, GreyPixelsAndPalettesThatChange) {
    AsepriteFile grey({3, 1}, 16);
    grey.frame().layer().rawCel({}, {3, 1}, QByteArray::fromHex("ffff 00ff ff00"));
    EXPECT_THAT(flattened(grey), ElementsAre("WK."));

    AsepriteFile indexed({1, 1}, 8);
    indexed.frame().palette({0, 0x80ff0000}).oldPalette({0, 0xffff0000});
    indexed.layer().rawCel({}, {1, 1}, "\x01").frame().palette({0, 0xff0000ff}).linkedCel({}, 0);
    EXPECT_THAT(flattened(indexed), ElementsAre("r", "B"));
}

TEST_F(Aseprite, TilesAreTransposedAndThenFlipped) {
    AsepriteFile file({10, 2});
    file.frame().tileset({2, 2}, pictureOf("KK/KK/RG/BW")).layer({.type = 2});
    file.tilemapCel({}, {5, 1},
                    {0, 1, 1 | AsepriteFile::kFlipX, 1 | AsepriteFile::kFlipY,
                     1 | AsepriteFile::kTranspose | AsepriteFile::kFlipX});
    EXPECT_THAT(flattened(file), ElementsAre("..RGGRBWBR/..BWWBRGWG"));
}

TEST_F(Aseprite, EveryBlendModeIsWithinALevelOfItsFormula) {
    // The W3C's compositing formulas for (200,100,50) below (60,160,220), in the file's numbering.
    const std::vector<QRgb> wanted{0x3ca0dc, 0x2f3f2b, 0xd5c5e3, 0xab7d56, 0x3c6432,
                                   0xc8a0dc, 0xffffff, 0x150811, 0x5e8cc7, 0xb17360,
                                   0x8c3caa, 0xa687b8, 0x3592cb, 0xcd622d, 0x3094d0,
                                   0xd4703e, 0xffffff, 0x8c0000, 0xff9f3a};
    for (int mode = 0; mode < std::ssize(wanted); ++mode) {
        const QRgb found = blended(qRgb(200, 100, 50), qRgb(60, 160, 220), mode);
        for (const int shift : {0, 8, 16}) {
            EXPECT_NEAR(found >> shift & 255, wanted[mode] >> shift & 255, 1) << "mode " << mode;
        }
    }
}

TEST_F(Aseprite, BlendingRoundsAsAsepriteDoes) {
    // 200 + (60 - 200) * 128 / 255 is cut towards 200, and 50 + 85.3 towards 50.
    EXPECT_EQ(blended(qRgb(200, 100, 50), qRgb(60, 160, 220), 0, 128), qRgb(130, 130, 135));
    EXPECT_EQ(blended(0, qRgb(60, 160, 220), 1), qRgb(60, 160, 220));
}

TEST_F(Aseprite, SlicesBecomeHitboxesAPivotAndSockets) {
    AsepriteFile file = asepriteFlipbook({"RRRR/RRRR", "GGGG/GGGG", "BBBB/BBBB"});
    file.slice("hand", {{1, {2, 0, 2, 2}, QPoint(1, 1)}});
    file.slice("Origin", {{0, {1, 0, 2, 2}, QPoint(0, 2)}});
    flattened(file.slice("hurt", {{0, {0, 0, 3, 1}}, {2, {0, 0, 0, 0}}}));
    const Hitbox origin{"Origin", {1, 0, 2, 2}};
    const Hitbox hand{"hand", {2, 0, 2, 2}};
    const Hitbox hurt{"hurt", {0, 0, 3, 1}};
    EXPECT_THAT(frame(0).hitboxes, ElementsAre(origin, hurt));
    EXPECT_THAT(frame(1).hitboxes, ElementsAre(hand, origin, hurt));
    EXPECT_THAT(frame(2).hitboxes, ElementsAre(hand, origin));
    EXPECT_EQ(frame(2).offset, QPoint(-1, -2));
    EXPECT_THAT(frame(0).sockets, IsEmpty());
    EXPECT_THAT(frame(2).sockets, ElementsAre(Socket{"hand", {3, 1}}));
}

TEST_F(Aseprite, DamageIsRefusedWithItsPlace) {
    AsepriteFile file({2, 2});
    file.frame().layer({"body"}).frame().rawCel({}, {2, 2}, "abcd");
    EXPECT_EQ(refusalOf("a.ase", file.bytes()),
              "frame 2, layer \"body\": its pixels are cut short");

    const QByteArray bytes = asepriteFlipbook({"R", "G"}).bytes();
    for (qsizetype size = 6; size < bytes.size(); size += 7) {
        EXPECT_THAT(refusalOf("a.ase", bytes.first(size)), Says("the file is cut short"));
    }
}

using AsepriteAsItPlays = ImportFixture;

TEST_F(AsepriteAsItPlays, NestedTagsPlayWithTheirOwnRepeats) {
    const auto outerOf = [&](int outerDirection, int direction, int repeat) {
        framesOf("a.ase", asepriteFlipbook({"R", "G", "B", "W", "K"})
                              .tag("all", 0, 4, outerDirection)
                              .tag("in", 1, 3, direction, repeat)
                              .bytes());
        return clips().at(0);
    };
    EXPECT_EQ(outerOf(0, 0, 0), "all: 0 1 2 3 4");
    EXPECT_EQ(outerOf(0, 0, 2), "all: 0 1 2 3 1 2 3 4");
    EXPECT_EQ(outerOf(0, 1, 0), "all: 0 3 2 1 4");
    EXPECT_EQ(outerOf(0, 2, 3), "all: 0 1 2 3 2 1 2 3 4");
    EXPECT_EQ(outerOf(1, 2, 0), "all: 0 3 2 1 2 3 4") << "backwards it goes 4 3 2 1 2 3 0";
    framesOf("a.ase", asepriteFlipbook({"R", "G", "B"})
                          .tag("a", 0, 2)
                          .tag("b", 0, 1, 0, 2)
                          .tag("c", 0, 0, 0, 2)
                          .bytes());
    EXPECT_THAT(clips(), ElementsAre("a: 0 0 1 0 0 1 2", "b: 0 0 1", "c: 0"));
    EXPECT_THAT(refusalOf("a.ase", asepriteFlipbook({"R", "G", "B"})
                                       .tag("a", 0, 2)
                                       .tag("b", 0, 1, 0, 60'000)
                                       .tag("c", 0, 0, 0, 60'000)
                                       .bytes()),
                Says("past the limit"));
}

TEST_F(AsepriteAsItPlays, AChosenGroupLeavesOutItsHiddenLayers) {
    AsepriteFile file({2, 1});
    file.frame().layer({.name = "body", .flags = 0, .type = 1}).layer({.name = "ink", .level = 1});
    file.layer({.name = "sketch", .flags = 0, .level = 1});
    file.cel({1}, pictureOf("R.")).cel({2}, pictureOf(".G"));
    import({write("a.ase", file.bytes())}, {.layers = QStringList{"body"}});
    EXPECT_THAT(frames(), ElementsAre("R."));
    import({path("a.ase")}, {.layers = QStringList{"body", "body/sketch"}});
    EXPECT_THAT(frames(), ElementsAre("RG"));
}

TEST_F(AsepriteAsItPlays, NoZIndexGoesBehindTheBackground) {
    AsepriteFile file({1, 1});
    file.frame().layer({.flags = 9}).layer().cel({}, pictureOf("W"));
    EXPECT_THAT(framesOf("a.ase", file.cel({.layer = 1, .zIndex = -5}, pictureOf("R")).bytes()),
                ElementsAre("R"));
}

TEST_F(AsepriteAsItPlays, AZIndexCountsOnlySiblingsWhereGroupsAreFlattened) {
    const auto topOf = [&](int flags) {
        AsepriteFile file({1, 1}, 32, flags);
        file.frame().layer().layer({.type = 1}).layer({.level = 1}).layer({.level = 1}).layer();
        return framesOf("a.ase",
                        file.cel({.zIndex = 2}, pictureOf("R")).cel({4}, pictureOf("G")).bytes());
    };
    EXPECT_THAT(topOf(1), ElementsAre("G"));
    EXPECT_THAT(topOf(3), ElementsAre("R"));
}

TEST_F(AsepriteAsItPlays, SaturationScalesEveryChannel) {
    const auto blended = [&](QRgb below, QRgb above, int mode) {
        AsepriteFile file({1, 1});
        file.frame().layer().layer({.blend = mode});
        QImage pixel(1, 1, QImage::Format_RGBA8888);
        for (const int layer : {0, 1}) {
            pixel.setPixel(0, 0, layer == 0 ? below : above);
            file.cel({layer}, pixel);
        }
        framesOf("a.ase", file.bytes());
        return QColor(art.begin()->image.whole().pixel(0, 0));
    };
    for (const int hueOrSaturation : {12, 13}) {
        const QColor grey = blended(qRgb(200, 50, 50), qRgb(128, 128, 128), hueOrSaturation);
        EXPECT_NEAR(grey.red(), 95, 1);
        EXPECT_EQ(grey.saturation(), 0);
    }
}

} // namespace
} // namespace ks::test
