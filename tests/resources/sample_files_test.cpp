#include "project/files/files.h"
#include "resources/sample_maker/sample_maker.h"
#include "tests/support/common/paths.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

QStringList sampleFilesIn(const QDir& folder) {
    QStringList files;
    for (QDirIterator file(folder.path(), {"*.png", "*.kinesprite"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        files << folder.relativeFilePath(file.next());
    }
    files.sort();
    return files;
}

int differingPixels(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += first.pixel(x, y) != second.pixel(x, y) ? 1 : 0;
        }
    }
    return count;
}

TEST(SampleFiles, AreWhatTheSampleMakerMakes) {
    const QTemporaryDir scratch;
    samples::writeSamples(scratch.path());
    const QDir committed(sourcePath("resources/samples"));
    const QStringList files = sampleFilesIn(scratch.path());
    ASSERT_EQ(sampleFilesIn(committed), files);
    for (const QString& file : files) {
        SCOPED_TRACE(file.toStdString() + " is stale: build the target `samples`");
        if (file.endsWith(".kinesprite")) {
            EXPECT_TRUE(decodeText(readFile(committed.filePath(file))) ==
                        readFile(scratch.filePath(file)));
            continue;
        }
        const QImage kept(committed.filePath(file));
        const QImage made(scratch.filePath(file));
        ASSERT_EQ(kept.size(), made.size());
        // Another maths library may round a few pixels on the edge of a shade the other way.
        EXPECT_LE(differingPixels(kept, made), made.width() * made.height() / 500);
    }
}

} // namespace
} // namespace ks::test
