#include "formats/import/art_import.h"
#include "project/edits/socket_edits.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/document_fixture.h"

#include <QBuffer>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>

namespace ks::test {
namespace {

using testing::HasSubstr;

class LiveReload : public DocumentFixture {
protected:
    static QByteArray asPng(const QImage& image) {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

    QImage repainted(QRgb color) const {
        QImage image = firstArt;
        image.setPixel(5, 5, color);
        return image;
    }

    /// With a new frame in front of the others.
    QImage grown() const {
        QImage image = firstArt.copy(-16, 0, 80, 16);
        QPainter(&image).fillRect(4, 4, 8, 8, Qt::red);
        return image;
    }

    void writeInPlace(const QByteArray& bytes) const {
        QFile file(artPath);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    void waitUntilRead() const {
        ASSERT_TRUE(eventually([&] { return document.isLoadingArt(); }));
        QTest::qWait(200);
    }

    SheetArt shown() const { return document.art()[original.sheets[0]->id]; }
    bool comesToShow(const QImage& image) const {
        return eventually([&] { return shown().source == image; });
    }
    const Frame& frame(Id id) const { return *findFrame(document.project(), id); }

    const QImage firstArt = shown().source.whole();
    const std::vector<Id> frames = frameIds(*original.sheets[0]);
};

TEST_F(LiveReload, FollowsAFileThatIsReplacedOrRewrittenAndThatIsNoEdit) {
    for (const QRgb color : {0xff010203U, 0xff040506U}) {
        writeFile(artPath, asPng(repainted(color)));
        ASSERT_TRUE(comesToShow(repainted(color)));
    }
    writeInPlace(asPng(firstArt));
    EXPECT_TRUE(comesToShow(firstArt));
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(document.undoStack().count(), 0);
}

TEST_F(LiveReload, KeepsTheOldPixelsUpWhileAFileIsHalfWritten) {
    const QSignalSpy changes(&document, &Document::artChanged);
    const QByteArray png = asPng(repainted(0xff010203));
    writeInPlace(png.left(png.size() / 2));
    waitUntilRead();
    writeInPlace(png);
    EXPECT_TRUE(comesToShow(repainted(0xff010203)));
    EXPECT_EQ(changes.size(), 1);
}

TEST_F(LiveReload, CatchesUpWithASaveWhileTheProjectWasOpening) {
    document.open({});
    OpenedFile file = openFile(path);
    // File times are coarser than the clock.
    file.readAt -= 1000;
    writeFile(artPath, asPng(repainted(0xff010203)));
    document.open(file);
    EXPECT_TRUE(comesToShow(repainted(0xff010203)));
}

TEST_F(LiveReload, MarksStayWithTheirFramesAlsoThroughUndo) {
    document.edit("Socket", [&](Project& project) { setSocket(project, {frames[1]}, {"hand"}); });
    document.edit("Nudge", nudge(3));
    writeFile(artPath, asPng(grown()));
    ASSERT_TRUE(comesToShow(grown()));
    EXPECT_EQ(frame(frames[0]).offset.x(), -5);
    document.undo();
    EXPECT_EQ(frame(frames[0]).offset.x(), -8);
    EXPECT_EQ(document.project().sheets[0]->frames.size(), 5);
    EXPECT_EQ(frame(frames[1]).rect.x(), 32);
    EXPECT_EQ(frame(frames[1]).sockets.size(), 1);
}

TEST_F(LiveReload, ArtThatGrewWhileTheProjectWasClosedTakesNoOtherSheetsNames) {
    Project project = original;
    addFlipbook(project, "other", 1);
    writeArt(project, folder.path());
    project.sheets[1].edit().frames[0].name = "walk_4";
    saveProject(project, path);
    writeFile(artPath, asPng(grown()));
    document.open(openFile(path));
    const Frame& added = document.project().sheets[0]->frames.at(0);
    EXPECT_EQ(added.name, "walk_5");
    EXPECT_EQ(findClip(document.project(), walk)->steps.size(), 4);
    EXPECT_EQ(frame(frames[0]).rect.x(), 16);
}

TEST_F(LiveReload, FramesThatWereCutHereAreFoundAgainToo) {
    const Id sheet = original.sheets[0]->id;
    const Grid wide{{32, 16}};
    document.edit("Slice", [&](Project& project) {
        reslice(project, sheet, {Slicing::Mode::Grid, wide}, {{0, 0, 32, 16}, {32, 0, 32, 16}});
    });
    const Id first = document.project().sheets[0]->frames[0].id;
    QImage swapped = firstArt.copy(32, 0, 64, 16);
    QPainter(&swapped).drawImage(32, 0, firstArt);
    writeFile(artPath, asPng(swapped));
    ASSERT_TRUE(comesToShow(swapped));
    EXPECT_EQ(frame(first).rect.x(), 32);
}

TEST_F(LiveReload, WaitsForAGestureToEnd) {
    document.beginGesture("Drag");
    document.updateGesture(nudge(3));
    writeFile(artPath, asPng(grown()));
    waitUntilRead();
    document.updateGesture(nudge(4));
    EXPECT_EQ(shown().source, firstArt);
    document.commitGesture();
    ASSERT_TRUE(comesToShow(grown()));
    EXPECT_EQ(frame(frames[0]).rect.x(), 16);
    EXPECT_EQ(frame(frames[0]).offset.x(), -4);
}

TEST_F(LiveReload, ArtThatGoesLeavesAPlaceholderUntilItIsBack) {
    QFile::remove(artPath);
    ASSERT_TRUE(eventually([&] { return !shown().error.isEmpty(); }));
    EXPECT_THAT(notices.last().toStdString(), HasSubstr("walk.png"));
    EXPECT_EQ(shown().image.size(), firstArt.size());
    EXPECT_EQ(document.project(), original);
    writeFile(artPath, asPng(firstArt));
    EXPECT_TRUE(comesToShow(firstArt));
}

TEST_F(LiveReload, ArtThatGrowsOrShrinksIsNoUnsavedChangeAndIsNotSaved) {
    document.save();
    const QByteArray saved = readFile(path);
    for (const QImage& image : {grown(), firstArt.copy(16, 0, 32, 16)}) {
        writeFile(artPath, asPng(image));
        ASSERT_TRUE(comesToShow(image));
        EXPECT_FALSE(document.isModified());
        document.save();
        EXPECT_EQ(readFile(path), saved);
    }
    EXPECT_EQ(missingFrameIds(*document.project().sheets[0]), (std::vector{frames[0], frames[3]}));
    writeFile(artPath, asPng(firstArt));
    ASSERT_TRUE(comesToShow(firstArt));
    EXPECT_EQ(document.project().sheets, original.sheets);
}

TEST_F(LiveReload, WorkOnANewFrameMakesItTheArtists) {
    writeFile(artPath, asPng(grown()));
    ASSERT_TRUE(comesToShow(grown()));
    document.edit("Nudge", nudge(3));
    EXPECT_EQ(document.work(), document.project());
    document.undo();
    EXPECT_FALSE(document.isModified());
    document.redo();
    writeFile(artPath, asPng(firstArt));
    ASSERT_TRUE(comesToShow(firstArt));
    EXPECT_TRUE(document.project().sheets[0]->frames[0].missing);
    EXPECT_EQ(shift(), 3);
}

TEST_F(LiveReload, ACheckoutMayBringTheProjectAndItsArtInEitherOrder) {
    const QByteArray oldProject = readFile(path);
    writeFile(artPath, asPng(grown()));
    ASSERT_TRUE(comesToShow(grown()));
    document.edit("Nudge", nudge(3));
    document.save();
    const Project branch = document.project();
    const QByteArray newProject = readFile(path);
    const QSignalSpy asked(&document, &Document::changedOnDisk);
    const auto bringProject = [&](const QByteArray& bytes) {
        writeFile(path, bytes);
        ASSERT_TRUE(eventually([&] { return document.fileDigest() == digestOf(bytes); }));
    };
    const auto bringArt = [&](const QImage& image) {
        writeFile(artPath, asPng(image));
        ASSERT_TRUE(comesToShow(image));
    };
    bringArt(firstArt);
    bringProject(oldProject);
    EXPECT_EQ(document.project().sheets, original.sheets);
    bringProject(newProject);
    EXPECT_TRUE(document.project().sheets[0]->frames[0].missing);
    bringArt(grown());
    EXPECT_EQ(document.project(), branch);
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(asked.size(), 0);
}

TEST_F(LiveReload, RelinkingAndItsUndoChangeThePixels) {
    const QString other = folder.filePath("other.png");
    writeFile(other, asPng(repainted(0xff010203)));
    document.edit("Relink",
                  [&](Project& project) { project.sheets[0].edit().paths = QStringList{other}; });
    ASSERT_TRUE(comesToShow(repainted(0xff010203)));
    document.undo();
    EXPECT_EQ(shown().source, firstArt);
}

TEST_F(LiveReload, ANewNumberedFileJoinsItsSequence) {
    const auto writeFrame = [&](int number) {
        writeFile(folder.filePath(QStringLiteral("run/run_%1.png").arg(number)),
                  asPng(firstArt.copy(16 * number, 0, 16, 16)));
    };
    for (const int number : {0, 1, 2}) {
        writeFrame(number);
    }
    document.edit("Import", [&](Project& project, Selection&, ArtLibrary& art) {
        art.insert(addArt(project, readArt({folder.filePath("run")})).art);
    });
    writeFrame(3);
    EXPECT_TRUE(eventually([&] { return document.project().clips.back()->steps.size() == 4; }));
}

} // namespace
} // namespace ks::test
