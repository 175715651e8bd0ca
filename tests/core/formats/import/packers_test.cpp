#include "project/queries/lookup.h"
#include "tests/core/formats/import/import_fixture.h"

#include <QStringEncoder>

namespace ks::test {
namespace {

/// Atlases as Adobe Animate and other packers write them.
class Packers : public ImportFixture {
protected:
    void SetUp() override { writePicture("page.png", "RGBW/KKKK"); }

    static QByteArray entry(const QByteArray& name, int x, const QByteArray& more = {}) {
        return R"(<SubTexture name=")" + name + R"(" x=")" + QByteArray::number(x) + R"(" y="0" )" +
               (more.startsWith('w') ? more : R"(width="1" height="1" )" + more) + "/>\n";
    }

    static QByteArray sparrow(const QByteArray& entries) {
        return "<TextureAtlas imagePath=\"page.png\">\n" + entries + "</TextureAtlas>\n";
    }

    QStringList clipsNamed(const QByteArrayList& names) {
        QByteArray entries;
        for (const QByteArray& name : names) {
            entries += entry(name, 0);
        }
        framesOf("a.xml", sparrow(entries));
        return clips();
    }

    static QByteArray jsonPage(const QByteArrayList& names, const QByteArray& other) {
        QByteArrayList entries;
        for (const QByteArray& name : names) {
            entries << '"' + name + R"(": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";
        }
        return R"({"frames": {)" + entries.join(',') + R"(}, "animations": {"boom": [")" +
               names.join("\",\"") +
               R"("]}, "meta": {"image": "page.png", "related_multi_packs": [")" + other +
               R"("]}})";
    }

    QStringList namesOfSteps() const {
        QStringList names;
        for (const Step& step : clip().steps) {
            names << findFrame(project, step.frame)->name;
        }
        return names;
    }
};

TEST_F(Packers, ASymbolMayEndInDigits) {
    EXPECT_THAT(clipsNamed({"hit0000", "hit0001", "hit20000", "hit20001", "Symbol 120000"}),
                ElementsAre("hit: 0 1", "hit2: 2 3", "Symbol 12: 4"));
    EXPECT_THAT(clipsNamed({"run_00000", "run_00001"}), ElementsAre("run: 0 1"));
    EXPECT_THAT(clipsNamed({"shot9999", "shot10000", "shot10001"}), ElementsAre("shot: 0 1 2"));
}

TEST_F(Packers, AClipKeepsTheNameThatRelease1GaveIt) {
    clipsNamed({"hit20000", "hit20001"});
    Clip& old = editClip(project, clip().id);
    old.name = old.sourceTag = "hit";
    project.sheets[0].edit().seenTags = QStringList{"hit"};
    project.sheets[0].edit().artDigest = 1;
    reload();
    EXPECT_THAT(clips(), ElementsAre("hit: 0 1"));
}

TEST_F(Packers, MirroredEntriesAreMirroredWithinTheirUntrimmedFrame) {
    const QByteArray trimmed =
        R"(width="2" height="2" frameX="0" frameY="0" frameWidth="3" frameHeight="2" )";
    EXPECT_THAT(framesOf("a.xml", sparrow(entry("a", 0, trimmed + R"(flipX="true")") +
                                          entry("b", 0, trimmed + R"(flipY="true")"))),
                ElementsAre(".GR/.KK", "KK./RG."));
}

TEST_F(Packers, ABlankEntryStaysInItsClip) {
    EXPECT_THAT(
        framesOf("a.xml", sparrow(entry("a0000", 0) + entry("a0001", 0, R"(width="0" height="0")") +
                                  entry("a0002", 1))),
        ElementsAre("R", ".", "G"));
    EXPECT_THAT(clips(), ElementsAre("a: 0 1 2"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Packers, ArtPastItsFrameIsKeptWhereTheEnginesDrawIt) {
    const QByteArray size = R"(frameY="0" frameWidth="2" frameHeight="1" )";
    EXPECT_THAT(framesOf("a.xml", sparrow(entry("a0000", 0, size + R"(frameX="0")") +
                                          entry("a0001", 1, size + R"(frameX="2")") +
                                          entry("a0002", 2, size + R"(frameX="-2")"))),
                ElementsAre("R.", "G...", "..B"));
    EXPECT_EQ(frame(1).offset, frame(0).offset - QPoint(2, 0));
    EXPECT_EQ(frame(2).offset, frame(0).offset);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Packers, AHitboxStaysOnItsPixelsWhenItsFrameGrows) {
    const auto shifted = [](const QByteArray& by) {
        return sparrow(
            entry("a", 0, R"(frameY="0" frameWidth="2" frameHeight="1" frameX=")" + by + '"'));
    };
    framesOf("a.xml", shifted("0"));
    editFrame(project, frame(0).id).hitboxes = {{"body", {1, 0, 1, 1}}};
    const int fromOrigin = frame(0).offset.x() + 1;
    write("a.xml", shifted("3"));
    reload();
    EXPECT_EQ(frame(0).offset.x() + frame(0).hitboxes.at(0).rect.x(), fromOrigin);
}

TEST_F(Packers, FramesWithoutPivotsLineUpAtTheirCorners) {
    framesOf("a.xml", sparrow(entry("a0000", 0) + entry("a0001", 0, R"(width="4" height="2")")));
    EXPECT_EQ(frame(0).offset, QPoint(-2, -1));
    EXPECT_EQ(frame(1).offset, QPoint(-2, -1));
}

TEST_F(Packers, SparrowVersion1HasShorterNames) {
    EXPECT_THAT(framesOf("a.xml", sparrow(entry("a", 1, R"(w="2" h="1")"))), ElementsAre("GB"));
}

TEST_F(Packers, XmlNeedOnlyBeAsWellFormedAsTheEnginesAsk) {
    framesOf("a.xml", "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<!-- a -- b -->\n" +
                          sparrow(entry("<0000", 0) + entry("R&B0000", 1, R"(x="3")") +
                                  entry("a &amp; b0000", 2, R"(width="1"height="1")")));
    EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
    EXPECT_THAT(clips(), ElementsAre("<: 0", "R&B: 1", "a & b: 2"));
}

TEST_F(Packers, AnAnimationAcrossPagesPlaysInTheOrderOfItsNumbers) {
    write("b.json", jsonPage({"boom_1", "boom_10"}, "a.json"));
    framesOf("a.json", jsonPage({"boom_0", "boom_2"}, "b.json"));
    EXPECT_THAT(namesOfSteps(), ElementsAre("boom_0", "boom_1", "boom_2", "boom_10"));
    EXPECT_THAT(warnings, IsEmpty());
    write("b.json", jsonPage({"smoke"}, "a.json"));
    framesOf("a.json", jsonPage({"flash"}, "b.json"));
    EXPECT_THAT(warnings, ElementsAre(Says("page by page")));
}

TEST_F(Packers, NumberedAtlasesAreOneIfAClipIsSpreadOverThem) {
    write("fx-0.xml", sparrow(entry("boom_0", 0) + entry("boom_2", 2)));
    write("fx-1.xml", sparrow(entry("boom_1", 1)));
    for (const char* given : {"fx-1.xml", ""}) {
        import({path(given)});
        reload();
        EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
        EXPECT_THAT(clips(), ElementsAre("boom: 0 1 2"));
    }
    write("fx-1.xml", sparrow(entry("boom_0", 1)));
    import({path("")});
    EXPECT_EQ(project.sheets.size(), 2);
}

TEST_F(Packers, TextThatIsNotUtf8IsRefusedWithItsLine) {
    EXPECT_THAT(refusalOf("a.xml", sparrow(entry("héros", 0) + entry("caf\xe9", 1))),
                Says("line 3: this is not valid UTF-8"));
}

TEST_F(Packers, AnAtlasThatRelease1LinkedInAnotherEncodingStillOpens) {
    const QString text = QString::fromUtf8(sparrow(entry("café0000", 0) + entry("café0001", 1)));
    framesOf("a.xml", text.toUtf8());
    const Project saved = project;
    for (const QByteArray& bytes :
         {text.toLatin1(), QByteArray(QStringEncoder(QStringConverter::Utf16LE)(text)),
          text.toUtf8() + "<!-- \xe9 -->"}) {
        write("a.xml", bytes);
        reload();
        EXPECT_THAT(frames(), ElementsAre("R", "G"));
        EXPECT_EQ(project, saved);
    }
    write("a.xml", text.toUtf8().replace("é", "\x82"));
    reload();
    EXPECT_THAT(art.begin()->error, Says("line 2"));
    EXPECT_EQ(project, saved);
}

} // namespace
} // namespace ks::test
