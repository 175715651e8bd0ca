#include "tests/support/art_files/atlas_files.h"

#include "tests/support/art_files/bytes.h"
#include "tests/support/art_files/picture_files.h"

#include <algorithm>

namespace ks::test {
namespace {

const QByteArray kJsonWalk1 = R"("frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true,
  "spriteSourceSize": {"x": 1, "y": 1, "w": 3, "h": 2}, "sourceSize": {"w": 5, "h": 5})";
const QByteArray kJsonWalk2 = R"("frame": {"x": 4, "y": 0, "w": 2, "h": 2})";

QByteArray jsonList() {
    return R"([{"filename": "walk_1", )" + kJsonWalk1 + "},\n" + R"({"filename": "walk_2", )" +
           kJsonWalk2 + "}]";
}

QByteArray plistOf(const QByteArray& walk1, const QByteArray& walk2) {
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0"><dict><key>frames</key><dict>
<key>walk_1</key><dict>)" +
           walk1 + "</dict>\n<key>walk_2</key><dict>" + walk2 + R"(</dict>
</dict><key>metadata</key><dict><key>textureFileName</key><string>page.png</string></dict>
</dict></plist>
)";
}

QByteArray plistEntry(const QByteArray& key, const QByteArray& value,
                      const QByteArray& type = "string") {
    return "<key>" + key + "</key><" + type + '>' + value + "</" + type + ">\n";
}

QByteArray plistNumberEntries(const std::vector<std::pair<QByteArray, double>>& numbers) {
    QByteArray entries;
    for (const auto& [key, number] : numbers) {
        entries += plistEntry(key, QByteArray::number(number), "real");
    }
    return entries;
}

/// Uses every kind of string and number.
QByteArray binaryPlist() {
    QByteArrayList objects;
    const auto add = [&](const QByteArray& object) {
        objects << object;
        return static_cast<int>(objects.size() - 1);
    };
    const auto text = [&](const QByteArray& ascii) {
        return add(Bytes().u8(0x5f).u8(0x10).u8(ascii.size()).raw(ascii).data);
    };
    const auto dictionary = [&](const std::vector<std::pair<QByteArray, int>>& members) {
        Bytes keys;
        Bytes values;
        for (const auto& [key, value] : members) {
            keys.u8(text(key));
            values.u8(value);
        }
        return add(Bytes().u8(0xd0 + std::ssize(members)).raw(keys.data).raw(values.data).data);
    };
    const int walk1 = dictionary({{"frame", text("{{0,0},{3,2}}")},
                                  {"offset", text("{0,0.5}")},
                                  {"rotated", add("\x09")},
                                  {"sourceSize", text("{5,5}")}});
    const int walk2 = dictionary({{"x", add(QByteArray::fromHex("23 4010000000000000"))},
                                  {"width", add(QByteArray::fromHex("22 40000000"))},
                                  {"height", add(QByteArray::fromHex("11 0002"))}});
    const int pageInUtf16 = add(QByteArray::fromHex("68 0070 0061 0067 0065 002e 0070 006e 0067"));
    const int root = dictionary({{"frames", dictionary({{"walk_1", walk1}, {"walk_2", walk2}})},
                                 {"metadata", dictionary({{"textureFileName", pageInUtf16}})}});
    Bytes file{"bplist00"};
    Bytes table;
    for (const QByteArray& object : std::as_const(objects)) {
        table.bigU16(file.data.size());
        file.raw(object);
    }
    const qsizetype tableAt = file.data.size();
    file.raw(table.data).zeros(6).u8(2).u8(1).zeros(4).bigU32(objects.size());
    return file.zeros(4).bigU32(root).zeros(4).bigU32(tableAt).data;
}

} // namespace

QImage atlasPage() {
    return pictureOf("WRBRGGRGB/KGGKBWWKR/RBRW.....");
}

std::vector<AtlasFile> atlasFiles() {
    const QByteArray meta = R"("meta": {"image": "page.png", "size": {"w": 9, "h": 3}}})";
    return {
        {"hash.json", R"({"frames": {"walk_1": {)" + kJsonWalk1 + "},\n" + R"("walk_2": {)" +
                          kJsonWalk2 + "}},\n" + meta},
        {"array.json", R"({"frames": )" + jsonList() + ",\n" + meta},
        {"phaser.json", R"({"textures": [{"image": "page.png", "frames": )" + jsonList() + "}]}"},
        {"sparrow.xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="page.png">
  <SubTexture name="walk_1" x="0" y="0" width="2" height="3" rotated="true"
      frameX="-1" frameY="-1" frameWidth="5" frameHeight="5"/>
  <SubTexture name="walk_2" x="4" y="0" width="2" height="2"/>
</TextureAtlas>
)"},
        {"generic.xml", R"(<TextureAtlas imagePath="page.png" width="9" height="3">
  <sprite n="walk_1" x="0" y="0" w="2" h="3" oX="1" oY="1" oW="5" oH="5" r="y"/>
  <sprite n="walk_2" x="4" y="0" w="2" h="2"/>
</TextureAtlas>
)"},
        {"binary.plist", binaryPlist()},
        {"old.atlas", "\npage.png\nsize: 9, 3\nformat: RGBA8888\n"
                      "walk\n  rotate: false\n  xy: 4, 0\n  size: 2, 2\n  index: 2\n"
                      "walk\n  rotate: true\n  xy: 2, 0\n  size: 3, 2\n  orig: 5, 5\n"
                      "  offset: 1, 2\n  index: 1\n"},
        {"new.atlas", "page.png\nsize:9,3\nwalk\nindex:1\nrotate:90\nbounds:2,0,3,2\n"
                      "offsets:1,2,5,5\nwalk\nindex:2\nbounds:4,0,2,2\n"},
        {"format0.plist",
         plistOf(plistNumberEntries({{"x", 6},
                                     {"y", 0},
                                     {"width", 3},
                                     {"height", 2},
                                     {"offsetY", 0.5},
                                     {"originalWidth", 5},
                                     {"originalHeight", -5}}),
                 plistNumberEntries({{"x", 4}, {"y", 0}, {"width", 2}, {"height", 2}}))},
        {"format2.plist",
         plistOf(plistEntry("frame", "{{0,0},{3,2}}") + plistEntry("offset", "{0,1}") +
                     plistEntry("rotated", "", "true") + plistEntry("sourceSize", "{5,5}") +
                     plistEntry("sourceColorRect", "{{1,1},{3,2}}"),
                 plistEntry("frame", "{{4, 0}, {2, 2}}") + plistEntry("rotated", "", "false"))},
        {"format3.plist",
         plistOf(plistEntry("textureRect", "{{0,0},{3,2}}") +
                     plistEntry("spriteOffset", "{0,0.5}") +
                     plistEntry("textureRotated", "", "true") + plistEntry("spriteSize", "{3,2}") +
                     plistEntry("spriteSourceSize", "{5,5}") + plistEntry("aliases", "", "array"),
                 plistEntry("textureRect", "{{4,0},{2,2}}"))},
    };
}

QByteArray atlasFile(const QString& name) {
    const std::vector<AtlasFile> files = atlasFiles();
    return std::ranges::find(files, name, &AtlasFile::name)->text;
}

} // namespace ks::test
