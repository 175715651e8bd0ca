#include "project/edits/library_edits.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/common/cast_art.h"
#include "tests/support/common/failures.h"

#include <QDir>

namespace ks::test {
namespace {

/// The sheet has the skin "red", which an edit has linked to its file.
class SkinReload : public DocumentFixture {
protected:
    SkinReload() {
        savePicture(filled(Qt::red), skinPath);
        document.edit("Add Skin", [&](Project& project) {
            picture = project.takeId();
            project.skins.emplace_back(
                Skin{.id = project.takeId(), .name = "red", .art = {{picture, sheet, {skinPath}}}});
        });
    }

    static QImage filled(QColor color, QSize size = {64, 16}) {
        QImage image(size, QImage::Format_RGBA8888);
        image.fill(color);
        return image;
    }

    SheetArt shown() const { return document.art().value(picture); }
    bool comesToShow(const QImage& image) const {
        return eventually([&] { return shown().image == image && !document.isLoadingArt(); });
    }

    const QString skinPath = folder.filePath("red/walk.png");
    const Id sheet = original.sheets[0]->id;
    Id picture = kNoId;
};

TEST_F(SkinReload, ItsArtComesAndGoesWithEditsAndUndo) {
    EXPECT_TRUE(comesToShow(filled(Qt::red)));
    document.edit("Delete", [&](Project& project) { deleteItems(project, {sheet}); });
    EXPECT_TRUE(document.art().isEmpty());
    document.undo();
    EXPECT_TRUE(comesToShow(filled(Qt::red)));
    EXPECT_THAT(notices.join('\n').toStdString(), testing::Not(testing::HasSubstr("red/walk")));
    document.edit("Key",
                  [&](Project& project) { editSheet(project, sheet).key = qRgb(255, 0, 0); });
    EXPECT_TRUE(comesToShow(filled(Qt::transparent)));
    document.undo();
    document.undo();
    EXPECT_FALSE(document.art().contains(picture));
    document.redo();
    EXPECT_TRUE(comesToShow(filled(Qt::red)));
}

TEST_F(SkinReload, ARepaintedSkinShowsAndIsNoEdit) {
    document.save();
    document.open(openFile(path));
    EXPECT_EQ(shown().image, filled(Qt::red));
    savePicture(filled(Qt::blue, {128, 32}), skinPath);
    EXPECT_TRUE(comesToShow(filled(Qt::blue, {128, 32})));
    EXPECT_THAT(notices, testing::Contains("Reloaded red/walk"));
    EXPECT_FALSE(document.isModified());
}

TEST_F(SkinReload, ASkinThatGrewFirstShowsOnceItsSheetHasGrownToo) {
    savePicture(filled(Qt::blue, {80, 16}), skinPath);
    ASSERT_TRUE(eventually([&] { return notices.join(' ').contains("it is 80x16 pixels"); }));
    EXPECT_TRUE(shown().image.isNull());
    savePicture(document.art()[sheet].source.whole().copy(0, 0, 80, 16), artPath);
    EXPECT_TRUE(comesToShow(filled(Qt::blue, {80, 16})));
}

TEST_F(SkinReload, ANewNumberedFileJoinsTheSkinsRun) {
    const auto writeFrame = [&](const QString& run, int number, QColor color) {
        return savePicture(filled(color, {4, 4}),
                           folder.filePath(run + QString::number(number) + ".png"));
    };
    document.edit("Relink", [&](Project& project) {
        editSheet(project, sheet) = {.id = sheet, .name = "run", .wholeSequence = true};
        project.clips.clear();
        project.skins[0].edit().art[0].paths.clear();
        for (const int number : {0, 1}) {
            editSheet(project, sheet).paths << writeFrame("own/run", number, Qt::white);
            project.skins[0].edit().art[0].paths << writeFrame("other/run", number, Qt::red);
        }
    });
    const auto comesToFit = [&](int frames) {
        return eventually(
            [&] { return shown().places.size() == frames && !shown().image.isNull(); });
    };
    ASSERT_TRUE(comesToFit(2));
    writeFrame("own/run", 2, Qt::black);
    ASSERT_TRUE(eventually([&] { return shown().image.isNull(); }));
    writeFrame("other/run", 2, Qt::green);
    ASSERT_TRUE(comesToFit(3));
    EXPECT_EQ(shown().image.copy(document.project().sheets[0]->frames.at(2).rect),
              filled(Qt::green, {4, 4}));
}

TEST_F(SkinReload, ItsPathFollowsAMovedFolderAndIsNeverSavedOver) {
    EXPECT_THAT(errorOf([&] { document.saveAs(skinPath); }),
                testing::HasSubstr("never written to"));
    const QString inner = folder.filePath("red/game.kinesprite");
    document.saveAs(inner);
    ASSERT_TRUE(QDir().rename(folder.filePath("red"), folder.filePath("moved")));
    document.save();
    const QStringList moved{folder.filePath("moved/walk.png")};
    EXPECT_EQ(loadProject(document.path()).skins[0]->art[0].paths, moved);
    document.undo();
    document.redo();
    EXPECT_EQ(document.project().skins[0]->art[0].paths, moved);
    EXPECT_TRUE(comesToShow(filled(Qt::red)));
}

} // namespace
} // namespace ks::test
