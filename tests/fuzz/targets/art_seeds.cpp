#include "tests/fuzz/targets/art_seeds.h"

#include "tests/support/art_files/aseprite_file.h"
#include "tests/support/art_files/atlas_files.h"
#include "tests/support/art_files/picture_files.h"

namespace ks::fuzz {
namespace {

using namespace test;

QByteArrayList atlasSeeds(bool json) {
    QByteArrayList seeds;
    for (const AtlasFile& file : atlasFiles()) {
        if (file.name.endsWith(u".json") == json) {
            seeds << file.text;
        }
    }
    return seeds;
}

QByteArray seedOfLayers(int depth, int flags) {
    const QByteArray pixels = QByteArray::fromHex("0102ff80 03ff0001 80808002 02017fff");
    AsepriteFile file({4, 4}, depth, flags, 1);
    file.frame().oldPalette({0xff102030, 0xff405060}).palette({0xff000000, 0x80ff0000, 0xff00ff00});
    file.layer({.flags = 9}).layer({.name = "group", .type = 1, .blend = 1, .opacity = 200});
    file.layer({.level = 1, .blend = 12}).layer({.level = 1, .blend = 9, .opacity = 99});
    for (const int layer : {0, 2, 3}) {
        file.rawCel({.layer = layer, .at = {layer - 1, 1}}, {2, 2}, pixels);
    }
    file.tag("walk", 0, 1, 2, 3).slice("body", {{0, {0, 0, 2, 2}, QPoint(1, 1)}});
    return file.frame(50).linkedCel({.layer = 2, .zIndex = -1}, 0).bytes();
}

} // namespace

QByteArrayList pngSeeds() {
    return {encoded(pictureOf("RG/Br")),
            rawPngFile({2, 1}, 2, 3, QByteArray::fromHex("0010"),
                       {"PLTE" + QByteArray::fromHex("ff0000 00ff00"), QByteArray("tRNS\x80")}),
            rawPngFile({1, 1}, 16, 0, QByteArray::fromHex("001234"), {QByteArray("tRNS\x12\x34")}),
            apngFile({2, 2}, {{"RG/BW"}, {"r", {1, 1}, 50, 1, true}, {"GG", {}, 0, 2}}, 3),
            apngFile({2, 1}, {{"RG"}, {"B"}}, 0, "WW")};
}

QByteArrayList gifSeeds() {
    return {gifFile({2, 2}, {{"RG/BW"}}, std::nullopt),
            gifFile({4, 4}, {{"RRRR/RRRR/RGRG/GRGR"}, {"B.", {1, 1}, 0, 2}, {"W", {3, 3}, 50, 3}}),
            gifFile({2, 1}, {{"RR", {}, 0}, {"G.", {}, 0}, {"BB", {}, 50}}, std::nullopt),
            gifFile({1, 9}, {{"R/G/B/W/K/R/G/B/W", {}, 0, 1, true}, {"K", {}, 0}}, 2)};
}

QByteArrayList pictureSeeds() {
    const QImage picture = pictureOf("RG/BW");
    const QByteArray pixels = QByteArray::fromHex("0102ff80 03ff0001 80808002 02017fff");
    return {encoded(picture, "bmp"),
            encoded(picture.convertToFormat(QImage::Format_Indexed8), "bmp"),
            bmpFile({2, -2}, 32, 40, pixels),
            bmpFile({2, 2}, 16, 56, pixels, {0xf00, 0xf0, 0xf, 0xf000}),
            tgaFile({2, 2}, {.id = "id"}, pixels),
            tgaFile({2, 2}, {.type = 10, .bits = 16, .descriptor = 0x11}, "\x81\x1f\x80\x01xyzw"),
            tgaFile({2, 2}, {.type = 9, .bits = 8, .palette = "abcdef"}, "\x83\x01"),
            tgaFile({2, 2}, {.type = 3, .bits = 16}, pixels),
            encoded(picture, "jpeg"),
            webpFile({{"RG/B."}}),
            webpFile({{"RG/B."}, {"rr/WW", {}, 40}}, 2)};
}

QByteArrayList asepriteSeeds() {
    AsepriteFile tiles({4, 2});
    tiles.frame().tileset({2, 2}, pictureOf("../../RG/BW")).layer({.type = 2});
    tiles.tilemapCel({}, {2, 1}, {1, 1 | AsepriteFile::kFlipX | AsepriteFile::kTranspose});
    AsepriteFile nested = asepriteFlipbook({"R", "G", "B"});
    nested.tag("a", 0, 2, 1).tag("b", 0, 1, 2, 3).tag("c", 1, 1, 0, 2);
    return {asepriteFlipbook({"RG", "Br"}).bytes(),
            nested.bytes(),
            tiles.bytes(),
            seedOfLayers(32, 3),
            seedOfLayers(16, 1),
            seedOfLayers(8, 0)};
}

QByteArrayList jsonAtlasSeeds() {
    const QByteArray frame = R"("frame":{"x":0,"y":0,"w":2,"h":2})";
    return atlasSeeds(true)
           << R"({"frames":{"a 0":{)" + frame + R"(,"duration":50},"a 1":{)" + frame +
                  R"(}},"meta":{"image":"page.png","pma":true,"frameTags":[{"name":"t","from":0,
"to":1,"direction":"pingpong","repeat":"2"}],"slices":[{"name":"s","keys":[{"frame":0,
"bounds":{"x":0,"y":0,"w":1,"h":1},"pivot":{"x":1,"y":1}}]}]}})"
           << R"({"frames":{"a (l) 0.ase":{)" + frame + R"(,"duration":50},"a (m) 2.ase":{)" +
                  frame + R"(},"b #u 0.ase":{)" + frame + R"(},"b #u 1.ase":{)" + frame +
                  R"(},"c.ase":{)" + frame +
                  R"(}},"meta":{"app":"aseprite","version":"1.2.30","image":"page.png",
"layers":[{"name":"l","data":"two
lines"},{"name":"m"}],"frameTags":[{"name":"s","from":0,"to":2},{"name":"t","from":1,"to":2,
"repeat":"3"},{"name":"u","from":1,"to":2}],"slices":[{"name":"s"},{"name":"s"},{"name":"s"}]}})"
           << R"({"frames":{"s_1":{)" + frame + R"(,"duration":50},"s_2":{)" + frame +
                  R"(}},"meta":{"app":"aseprite","image":"page.png",
"frameTags":[{"name":"s","from":3,"to":4}]}})"
           << R"({"frames":{"a":{)" + frame + R"(,"anchor":{"x":0.5,"y":1}}},
"animations":{"run":["a","walk_2"]},
"meta":{"image":"page.png","related_multi_packs":["more.json"]}})"
           << R"({"frames":{"a":{)" + frame + R"(,"frameName":"b",
"sockets":[{"name":"s","x":1,"y":2,"angle":3,"behind":true}],
"hitboxes":[{"name":"h","x":0,"y":0,"w":1,"h":1}]}},"meta":{"image":"page.png","kinesprite":{
"frames":["a"],"clips":[{"name":"c","direction":"reverse","passes":2,
"steps":[{"frame":"a","ticks":705600,"xoffset":1,"flipX":true,"events":["e"]}]}]}}})";
}

QByteArrayList otherAtlasSeeds() {
    return atlasSeeds(false)
           << R"(<TextureAtlas imagePath="page.png"><SubTexture name="a0" width="2" height="2"
pivotX="1" pivotY="2" frameIndex="0" frameName="f" clip="c" duration="50" passes="1"/>
<SubTexture name="a1" width="1" height="1"/></TextureAtlas>)"
           << R"(<TextureAtlas imagePath="page.png"><SubTexture name="<10000" w="2"h="2" flipX="true"
frameX="1" frameY="-2" frameWidth="2" frameHeight="2"/><SubTexture name="<10001" w="0" h="0"/>
<SubTexture name="&" width="1" height="1" frameIndex="0" ownX="1" ownWidth="2" ownHeight="2"/>
</TextureAtlas>)"
           << "page.png\npma:true\na\nbounds:0,0,2,2\nrotate:270\norigin:1,1\nframeIndex:0\n"
              "clip:c%20d\n\npage.png\nb\nbounds:1,1,2,2\nrotate:180\n"
           << R"(<plist><dict><key>frames</key><dict><key>a1</key><dict><key>textureRect</key>
<string>{{0,0},{2,2}}</string><key>anchor</key><string>{0.5,0}</string><key>aliases</key><array>
<string>a2</string></array></dict></dict><key>metadata</key><dict><key>realTextureFileName</key>
<string>page.png</string></dict></dict></plist>)";
}

} // namespace ks::fuzz
