#include "project/support/error.h"
#include "runtime/limits.h"
#include "tests/core/formats/import/import_fixture.h"

#include <QPainter>

namespace ks::test {
namespace {

using Sheets = ImportFixture;
using NumberedFiles = ImportFixture;

/// Discs of growing size in cells of 16x16, on magenta.
QImage keyedSheet(int columns) {
    QImage picture(16 * columns, 16, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QPoint fromCentre(x % 16 - 8, y - 8);
            const bool inside = QPoint::dotProduct(fromCentre, fromCentre) < 20 + 4 * (x / 16);
            picture.setPixel(x, y, inside ? qRgb(20, 90, 10 * y) : qRgb(255, 0, 255));
        }
    }
    return picture;
}

TEST_F(Sheets, AreKeyedAndSlicedWithNoOptions) {
    import({write("ball.bmp", encoded(keyedSheet(5), "bmp"))}, {});
    EXPECT_EQ(project.sheets[0]->key, qRgb(255, 0, 255));
    EXPECT_THAT(clips(), ElementsAre("ball: 0 1 2 3 4"));
    EXPECT_EQ(frame(4).rect, QRect(64, 0, 16, 16));
    EXPECT_EQ(frame(4).offset, QPoint(-8, -8));
    EXPECT_EQ(qAlpha(art.begin()->image.whole().pixel(0, 0)), 0);
}

TEST_F(Sheets, ThatDoNotDivideEvenlyImportWithAWarning) {
    import({writePicture("a.png", "RRGGB/RRGGB")}, grid({2, 2}));
    EXPECT_THAT(frames(), ElementsAre("RR/RR", "GG/GG"));
    EXPECT_THAT(warnings, ElementsAre(Says("1 px at the right and 0 px at the bottom")));
    EXPECT_THROW(import({path("a.png")}, grid({9, 9})), Error);
}

TEST_F(Sheets, ABlankCellBetweenThePosesOfAStripIsAFrame) {
    import({writePicture("a.png", ".R.G.")}, grid({1, 1}));
    EXPECT_THAT(frames(), ElementsAre("R", ".", "G"));
    import({writePicture("a.png", "R.G/B..")}, grid({1, 1}));
    EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
}

TEST_F(Sheets, CanKeepTheirEmptyCellsAsTheArtChanges) {
    ImportOptions options = grid({1, 1});
    options.keepsEmpty = true;
    import({writePicture("a.png", "R./.G")}, options);
    EXPECT_THAT(frames(), ElementsAre("R", ".", ".", "G"));
    writePicture("a.png", "R./.G/B.");
    reload();
    EXPECT_THAT(frames(), ElementsAre("R", ".", ".", "G", "B", "."));
}

TEST_F(Sheets, OfFlatSpritesInDifferentColoursAreNotTakenForDrawnLines) {
    for (const int cell : {16, 24, 32}) {
        QImage picture(3 * cell, cell, QImage::Format_RGBA8888);
        picture.fill(0);
        QPainter painter(&picture);
        painter.setPen(Qt::NoPen);
        for (int place = 0; place < 3; ++place) {
            painter.setBrush(QColor(0xff0000U >> (8 * place)));
            painter.drawEllipse(place * cell + 1, 1, cell - 2, cell - 2);
        }
        import({write("a.png", encoded(picture))}, {});
        EXPECT_THAT(clips(), ElementsAre("a: 0 1 2")) << cell;
        EXPECT_EQ(frame(1).rect, QRect(cell, 0, cell, cell));
    }
}

TEST_F(Sheets, ImportedTwiceGetFreeNames) {
    import({writePicture("a.png", "RG")}, grid({1, 1}));
    addArt(project, readArt({path("a.png")}, grid({1, 1})));
    EXPECT_THAT(clips(), ElementsAre("a: 0 1", "a_2: 2 3"));
    EXPECT_EQ(frameNames().removeDuplicates(), 0);
}

TEST_F(Sheets, PastTheProjectsLimitLeaveItAsItWas) {
    import({writePicture("a.png", "R")});
    const Project before = project;
    std::vector<ImportedSheet> more = readArt({writePicture("b.png", "G")}, whole());
    more[0].sheet.frames.resize(limits::kFrames, more[0].sheet.frames[0]);
    EXPECT_THROW(addArt(project, more), Error);
    EXPECT_TRUE(project == before);
}

TEST_F(Sheets, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(readArt({writePicture("a.png", "R")}, {}, &progress), Cancelled);
}

TEST_F(NumberedFiles, BecomeOneClipInNaturalOrder) {
    import({writePicture("s_100.png", "W"), writePicture("s_10.png", "B"),
            writePicture("s_1.png", "R"), writePicture("s_2.PNG", "GG")},
           {});
    EXPECT_THAT(frames(), ElementsAre("R", "GG", "B", "W"));
    EXPECT_THAT(frameNames(), ElementsAre("s_1", "s_2", "s_10", "s_100"));
    EXPECT_THAT(clips(), ElementsAre("s: 0 1 2 3"));
}

TEST_F(NumberedFiles, InAFolderBecomeAClipForEachName) {
    for (const char* name : {"hero/run (1).png", "hero/run (2).png", "hero/idle.png",
                             "hero/jump/0.png", "hero/jump/1.png"}) {
        writePicture(name, "R");
    }
    write("hero/notes.txt", "not art");
    write("hero/._idle.png", "what macOS leaves on other disks");
    import({path("hero")}, {});
    EXPECT_THAT(clips(), ElementsAre("idle: 0", "jump: 1 2", "run: 3 4"));
}

TEST_F(NumberedFiles, ThatAreSheetsOrAnimationsStayApart) {
    write("ball1.png", encoded(keyedSheet(4)));
    write("ball2.png", encoded(keyedSheet(5)));
    write("fire1.gif", gifFile({1, 1}, {{"R"}, {"G"}}));
    write("fire2.gif", gifFile({1, 1}, {{"B"}, {"W"}}));
    import({path("")}, {});
    EXPECT_THAT(clips(),
                ElementsAre("ball1: 0 1 2 3", "ball2: 4 5 6 7 8", "fire1: 9 10", "fire2: 11 12"));
}

TEST_F(NumberedFiles, ThatAreShortStripsStayApart) {
    write("hit_1.png", encoded(keyedSheet(3)));
    write("hit_2.png", encoded(keyedSheet(2)));
    write("hit_3.png", encoded(keyedSheet(1)));
    import({path("")}, {});
    EXPECT_THAT(clips(), ElementsAre("hit_1: 0 1 2", "hit_2: 3 4", "hit_3: 5"));
}

TEST_F(NumberedFiles, InAFolderAreRecognisedByContent) {
    for (const char* name : {"walk_1", "walk_2", "tree.dat", "tree.png.bak"}) {
        writePicture(name, "R");
    }
    writePicture("page.png", "G");
    write("ui.txt", "page.png\nbutton\nbounds:0,0,1,1\n");
    write("style.yml", "bounds: wide\n");
    import({path("")}, {});
    EXPECT_THAT(clips(), ElementsAre("tree: 0", "ui: 1", "walk: 2 3"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(NumberedFiles, ABadFileInAFolderIsAWarningAndJoinsOnceItIsMended) {
    writePicture("walk_1.png", "R");
    write("walk_2.png", encoded(pictureOf("G")).first(40));
    writePicture("walk_3.png", "B");
    write("broken.xml", "<TextureAtlas><SubTexture");
    write("empty.png", {});
    import({path("")}, {});
    EXPECT_THAT(frames(), ElementsAre("R", "B"));
    EXPECT_THAT(warnings,
                ElementsAre(Says("walk_2.png: "), Says("broken.xml: "), Says("empty.png: ")));
    EXPECT_THROW(readArt({path(""), path("walk_2.png")}), Error);
    writePicture("walk_2.png", "G");
    reload();
    EXPECT_THAT(frames(), ElementsAre("R", "G", "B"));
}

TEST_F(NumberedFiles, AFolderOfOnlyBadFilesIsRefused) {
    write("empty.png", {});
    EXPECT_THROW(readArt({path("")}), Error);
}

TEST_F(NumberedFiles, AFolderWithoutAnyIsRefused) {
    write("notes.txt", "not art");
    EXPECT_THROW(readArt({path("")}), Error);
}

} // namespace
} // namespace ks::test
