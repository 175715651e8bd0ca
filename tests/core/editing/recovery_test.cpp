#include "editing/recovery.h"

#include "project/files/files.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/common/failures.h"

#include <QDir>
#include <QSignalSpy>

namespace ks::test {
namespace {

using testing::HasSubstr;

class Recovering : public DocumentFixture {
protected:
    /// Leaves a copy behind, as an editor does that ends with unsaved work.
    RecoveryCopy abandon(int by) {
        {
            const Recovery recovery(document, store.path());
            document.edit("Nudge", nudge(by));
        }
        return next.abandonedCopies().at(0);
    }

    qsizetype copiesOnDisk() const { return QDir(store.path()).entryList({"*.unsaved"}).size(); }

    QTemporaryDir store;
    Document nextDocument;
    Recovery next{nextDocument, store.path()};
};

TEST_F(Recovering, BringsBackTheWorkAsUnsavedChangesToItsFile) {
    const RecoveryCopy copy = abandon(3);
    EXPECT_EQ(copy.projectPath, path);
    next.restore(copy, Recovery::read(copy));
    EXPECT_EQ(nextDocument.project(), document.project());
    EXPECT_EQ(nextDocument.art().cbegin()->image, document.art().cbegin()->image);
    EXPECT_TRUE(nextDocument.isModified());
    EXPECT_FALSE(nextDocument.isChangedOnDisk());
    EXPECT_TRUE(next.abandonedCopies().empty());
    EXPECT_EQ(copiesOnDisk(), 1) << "a second crash must not lose it";

    nextDocument.save();
    EXPECT_EQ(shiftIn(loadProject(path)), 3);
    EXPECT_EQ(copiesOnDisk(), 0);
}

TEST_F(Recovering, NoStaleLockHidesACopy) {
    const QString lock = QString(abandon(3).file).replace(".unsaved", ".lock");
    for (const char* left : {"", "1\nkinesprite\nanother-computer\n", "\xff\xfe"}) {
        writeFile(lock, left);
        EXPECT_EQ(next.abandonedCopies().size(), 1) << left;
    }
}

TEST_F(Recovering, CoversUntitledProjects) {
    document.open({.project = original});
    const RecoveryCopy copy = abandon(3);
    next.restore(copy, Recovery::read(copy));
    EXPECT_EQ(nextDocument.path(), "");
    EXPECT_EQ(nextDocument.project(), document.project());
}

TEST_F(Recovering, NoticesThatTheFileHasChangedSince) {
    const RecoveryCopy copy = abandon(3);
    saveProject({}, path);
    next.restore(copy, Recovery::read(copy));
    EXPECT_TRUE(nextDocument.isChangedOnDisk());
}

TEST_F(Recovering, ADragThatNeverPausesIsCopiedAndOtherEditorsLeaveTheCopyAlone) {
    Recovery recovery(document, store.path());
    const QSignalSpy written(&recovery, &Recovery::written);
    document.beginGesture("Drag");
    int distance = 0;
    ASSERT_TRUE(eventually([&] {
        document.updateGesture(nudge(++distance));
        return !written.isEmpty();
    }));
    EXPECT_TRUE(next.abandonedCopies().empty());
    next.discard();
    EXPECT_EQ(copiesOnDisk(), 1);
    document.cancelGesture();
    EXPECT_EQ(copiesOnDisk(), 0);
}

TEST_F(Recovering, ADeclinedCopyStaysForAWeek) {
    next.decline(abandon(3));
    const RecoveryCopy copy = next.abandonedCopies().at(0);
    EXPECT_TRUE(copy.declined);
    EXPECT_EQ(shiftIn(Recovery::read(copy).project), 3);
    for (const int days : {6, 8}) {
        QFile file(copy.file);
        ASSERT_TRUE(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-days),
                         QFile::FileModificationTime);
        file.close();
        EXPECT_EQ(next.abandonedCopies().size(), days < 7 ? 1 : 0);
    }
}

TEST_F(Recovering, TheOldCopyStaysIfTheNewOneCannotBeWritten) {
    if (!FullDisk::isAvailable()) {
        GTEST_SKIP();
    }
    const RecoveryCopy copy = abandon(3);
    const QSignalSpy failed(&next, &Recovery::failed);
    {
        const FullDisk full(200);
        next.restore(copy, Recovery::read(copy));
    }
    EXPECT_TRUE(QFile::exists(copy.file));
    ASSERT_TRUE(eventually([&] { return !failed.isEmpty(); }));
    EXPECT_THAT(failed[0][0].toString().toStdString(), HasSubstr("cannot be written"));
    EXPECT_TRUE(eventually([&] { return copiesOnDisk() == 2; })) << "it tries again by itself";
}

TEST_F(Recovering, ADamagedCopyIsRefusedByName) {
    const RecoveryCopy copy = abandon(3);
    writeFile(copy.file, readFile(copy.file).chopped(40));
    EXPECT_THAT(errorOf([&] { Recovery::read(copy); }), HasSubstr(".unsaved: not valid JSON"));
}

} // namespace
} // namespace ks::test
