#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/atlas_files.h"

#include <QStringEncoder>

namespace ks::test {
namespace {

class Atlases : public ImportFixture {
protected:
    void SetUp() override {
        write("page.png", encoded(atlasPage()));
        writePicture("dots.png", "RGBW");
    }

    /// A JSON entry for one pixel of dots.png.
    static QByteArray dot(const QByteArray& name, int x, const QByteArray& more = {}) {
        return '"' + name + R"(": {"frame": {"x": )" + QByteArray::number(x) +
               R"(, "y": 0, "w": 1, "h": 1})" + more + '}';
    }

    static QByteArray json(const QByteArrayList& entries, const QByteArray& meta = {},
                           const QByteArray& more = {}) {
        return R"({"frames": {)" + entries.join(",\n") + R"(}, "meta": {"image": "dots.png")" +
               meta + '}' + more + '}';
    }

    void expectTheWalk(const QString& name, const QByteArray& text) {
        SCOPED_TRACE(qPrintable(name));
        EXPECT_THAT(framesOf(name, text), ElementsAre(kWalk1Letters, kWalk2Letters));
        EXPECT_THAT(frameNames(), ElementsAre("walk_1", "walk_2"));
        EXPECT_THAT(clips(), ElementsAre("walk: 0 1"));
        EXPECT_THAT(warnings, IsEmpty());
    }
};

TEST_F(Atlases, EveryFormatGivesTheSameUprightUntrimmedFrames) {
    for (const AtlasFile& file : atlasFiles()) {
        expectTheWalk(file.name, file.text);
    }
}

TEST_F(Atlases, TextAsPeopleSaveItGivesTheSameResult) {
    for (const AtlasFile& file : atlasFiles()) {
        if (file.text.startsWith("bplist")) {
            continue;
        }
        const QString windows = QString::fromUtf8(file.text).replace("\n", "\r\n");
        const auto in = [&](QStringConverter::Encoding encoding, QStringConverter::Flag mark) {
            return QByteArray(QStringEncoder(encoding, mark).encode(windows));
        };
        using enum QStringConverter::Flag;
        expectTheWalk("marked " + file.name.toUpper(), in(QStringConverter::Utf8, WriteBom));
        expectTheWalk("wide " + file.name, in(QStringConverter::Utf16LE, WriteBom));
        EXPECT_THAT(refusalOf("unmarked " + file.name, in(QStringConverter::Utf16BE, Default)),
                    Says("line 1: this is not valid UTF-8"));
        expectTheWalk(file.name + ".txt", "\n\n" + file.text + " \n\n");
    }
}

TEST_F(Atlases, FindTheirPictureByAnyonesPath) {
    write("Спрайты/héros 1.png", encoded(atlasPage()));
    for (const char* link : {R"(C:\\Users\\Ana\\page.png)", "/home/ana/art/page.png", "PAGE.PNG",
                             R"(C:\Users\Ana\page.png)", R"(Спрайты\\héros 1.png)"}) {
        expectTheWalk("a.json", atlasFile("hash.json").replace("page.png", link));
    }
    expectTheWalk("a.atlas", atlasFile("new.atlas").replace("page.png", R"(D:\art\page.png)"));
    expectTheWalk("page.xml", atlasFile("sparrow.xml").replace(R"(imagePath="page.png")", ""));
}

TEST_F(Atlases, APictureOfTheSameNameStandsInForAMissingOne) {
    framesOf("page.json", atlasFile("hash.json").replace("page.png", "old name.png"));
    EXPECT_THAT(warnings,
                ElementsAre(Says("\"old name.png\" is missing, so \"page.png\" is used")));
    EXPECT_EQ(refusalOf("a.json", atlasFile("hash.json").replace("page.png", "gone.png")),
              "its picture \"gone.png\" is missing");
}

TEST_F(Atlases, HashKeysPlayInTheOrderOfTheirNumbers) {
    for (const char* timing : {"", R"(, "duration": 40)"}) {
        EXPECT_THAT(framesOf("s.json", json({dot("s_1", 0, timing), dot("s_10", 2, timing),
                                             dot("s_100", 3, timing), dot("s_2", 1, timing)})),
                    ElementsAre("R", "G", "B", "W"));
        EXPECT_THAT(clips(), ElementsAre("s: 0 1 2 3"));
    }
}

TEST_F(Atlases, NumberedNamesGroupIntoClips) {
    framesOf("a.json", json({dot("hero/run01.png", 0), dot("route_66", 1), dot("idle-2@2x.png", 2),
                             dot("hero/run02.png", 3), dot("idle-1@2x.png", 3)}));
    EXPECT_THAT(clips(), ElementsAre("hero/run: 0 3", "idle@2x: 2 4"));
    framesOf("props.json", json({dot("box", 0), dot("key", 1)}));
    EXPECT_THAT(clips(), ElementsAre("props: 0 1"));
}

TEST_F(Atlases, AsepriteJsonBringsTimingTagsAndSlices) {
    framesOf("a.json", json({dot("a 0.ase", 0, R"(, "duration": 83)"),
                             dot("a 1.ase", 1, R"(, "duration": 166)")},
                            R"(, "frameTags": [
                {"name": "bob", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"}],
              "slices": [{"name": "feet", "keys": [{"frame": 0,
                "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 0, "y": 1}}]}])"));
    EXPECT_THAT(clips(), ElementsAre("bob: 0 1"));
    EXPECT_THAT(millisecondsOfClip(), ElementsAre(83, 166));
    EXPECT_EQ(clip().direction, Direction::PingPongReverse);
    EXPECT_EQ(clip().passes, 3);
    EXPECT_EQ(frame(1).offset, QPoint(0, -1));
    EXPECT_THAT(frame(1).hitboxes, ElementsAre(Hitbox{"feet", {0, 0, 1, 1}}));
}

TEST_F(Atlases, PivotsBecomeOffsets) {
    const auto offsetFrom = [&](const QString& name, const char* after, const QByteArray& pivot) {
        framesOf(name, atlasFile(name).replace(QByteArray(after), after + pivot));
        return frame(0).offset;
    };
    const QPoint wanted(-1, -5);
    EXPECT_EQ(offsetFrom("hash.json", "true,", R"("pivot": {"x": 0.2, "y": 1},)"), wanted);
    EXPECT_EQ(offsetFrom("generic.xml", R"(r="y")", R"( pX="0.2" pY="1")"), wanted);
    EXPECT_EQ(offsetFrom("new.atlas", "rotate:90\n", "origin:1,0\n"), wanted);
    EXPECT_EQ(
        offsetFrom("format3.plist", "{5,5}</string>", "<key>anchor</key><string>{0.2,0}</string>"),
        wanted);
    EXPECT_EQ(offsetFrom("sparrow.xml", R"("true")", R"( pivotX="1" pivotY="5")"), wanted);
    EXPECT_EQ(frame(1).offset, wanted) << "a clip's first pivot holds for the rest";
}

TEST_F(Atlases, PremultipliedPixelsAreDividedOnce) {
    write("dots.png", rawPngFile({1, 1}, 8, 6, QByteArray::fromHex("00 80000080")));
    EXPECT_THAT(framesOf("a.atlas", "dots.png\npma: true\na\nbounds: 0,0,1,1\n"), ElementsAre("r"));
    EXPECT_THAT(framesOf("a.plist", R"(<plist><dict><key>frames</key><dict><key>a</key><dict>
        <key>frame</key><string>{{0,0},{1,1}}</string></dict></dict><key>metadata</key><dict>
        <key>premultiplyAlpha</key><true/><key>textureFileName</key><string>dots.png</string>
        </dict></dict></plist>)"),
                ElementsAre("r"));
    reload();
    EXPECT_THAT(frames(), ElementsAre("r"));
}

TEST_F(Atlases, LibgdxHasPagesAndAnyQuarterTurn) {
    EXPECT_THAT(framesOf("a.atlas", "dots.png\nhalf\nbounds:0,0,2,1\nrotate:180\n"
                                    "left\nbounds:0,0,1,2\nrotate:90\n"
                                    "right\nsize:1,2\nrotate:270\n\n"
                                    "page.png\nother\nbounds:4,0,2,2\n"),
                ElementsAre("GR", "R/G", "G/R", kWalk2Letters));
}

TEST_F(Atlases, AMultipackIsOneSheetHoweverManyOfItsFilesAreGiven) {
    write("b.json",
          atlasFile("hash.json")
              .replace(R"("meta": {)", R"("meta": {"related_multi_packs": ["a.json"], )"));
    write("a.json", json({dot("walk_3", 0)}, R"(, "related_multi_packs": ["b.json"])",
                         R"(, "animations": {"limp": ["walk_3", "walk_1", "walk_3"]})"));
    write("settings.json", R"({"export": {"frames": 3}})");
    import({path("")});
    EXPECT_EQ(project.sheets.size(), 1);
    EXPECT_THAT(frames(), ElementsAre(kWalk1Letters, kWalk2Letters, "R"));
    EXPECT_THAT(clips(), ElementsAre("limp: 2 0 2"));
}

TEST_F(Atlases, APlistAliasIsAStepButNoFrame) {
    framesOf("a.plist",
             atlasFile("format3.plist").replace("<array>", "<array><string>walk_3</string>"));
    EXPECT_THAT(frameNames(), ElementsAre("walk_1", "walk_2"));
    EXPECT_THAT(clips(), ElementsAre("walk: 0 1 0"));
}

TEST_F(Atlases, ABadEntryIsLeftOutWithAWarning) {
    EXPECT_THAT(framesOf("a.xml", atlasFile("sparrow.xml").replace(R"(x="4")", R"(x="four")")),
                ElementsAre(kWalk1Letters));
    EXPECT_THAT(warnings, ElementsAre(path("a.xml") + ": line 5: frame \"walk_2\" was left out: "
                                                      "\"x\" is \"four\", which is not a number"));
    EXPECT_THAT(framesOf("a.json", json({dot("in", 3), dot("out", 4)})), ElementsAre("W", "."));
    EXPECT_THAT(warnings, ElementsAre(Says("\"out\" reaches outside its 4x1 picture")));
    const QByteArray insideOut = R"(, "hitboxes": [{"w": -1, "h": 1}])";
    EXPECT_THAT(framesOf("a.json", json({dot("a", 0, insideOut), dot("b", 1)})), ElementsAre("G"));
    EXPECT_THAT(warnings, ElementsAre(Says("a size is negative")));
    framesOf("a.json", json({dot("mesh", 0, R"(, "triangles": [[0, 1, 2]])")}));
    EXPECT_THAT(warnings, ElementsAre(Says("packed as polygons")));
}

TEST_F(Atlases, BrokenTextIsRefusedWithItsLine) {
    EXPECT_THAT(refusalOf("a.json", "{\n\"frames\": {\n,"), Says("line 3: this is not valid JSON"));
    EXPECT_THAT(refusalOf("a.json", R"({"name": "x"})"), Says("it is not an atlas"));
    EXPECT_THAT(refusalOf("a.json", QByteArray(100'000, '[')), Says("nests deeper"));
    EXPECT_THAT(refusalOf("a.xml", atlasFile("sparrow.xml").chopped(9)), Says("line 6: "));
    EXPECT_THAT(refusalOf("a.xml", "<svg/>"), Says("it is not an atlas"));
    EXPECT_THAT(refusalOf("a.plist", atlasFile("format2.plist").first(200)), Says("line 4: "));
    EXPECT_THAT(refusalOf("a.plist", atlasFile("binary.plist").chopped(9)), Says("byte "));
    EXPECT_THAT(refusalOf("a.atlas", "a\n  xy: 0, 0\n"), Says("line 1: the name of a picture"));
    EXPECT_THAT(refusalOf("a.json", json({dot("out", 9)})), Says("every frame lies outside"));
}

TEST_F(Atlases, AnAtlasCannotBeItsOwnPicture) {
    EXPECT_THAT(refusalOf("a.json", json({dot("a", 0)}).replace("dots.png", "a.json")),
                Says("a picture is needed"));
}

} // namespace
} // namespace ks::test
