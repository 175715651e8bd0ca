#include "project/files/files.h"
#include "resources/sample_maker/sample_maker.h"
#include "tests/support/common/paths.h"

#include <QDirIterator>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>
#include <gtest/gtest.h>

namespace ks::test {
namespace {

QStringList sampleFilesIn(const QDir& folder) {
    QStringList files;
    for (QDirIterator file(folder.path(), {"*.png", "*.wav", "*.kinesprite"}, QDir::Files,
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

/// Between two files of 16-bit numbers.
int largestDifference(const QByteArray& first, const QByteArray& second) {
    EXPECT_EQ(first.size(), second.size());
    int largest = 0;
    for (qsizetype at = 0; at + 1 < std::min(first.size(), second.size()); at += 2) {
        largest = std::max(largest, std::abs(qFromLittleEndian<qint16>(first.data() + at) -
                                             qFromLittleEndian<qint16>(second.data() + at)));
    }
    return largest;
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
        if (file.endsWith(".wav")) {
            EXPECT_LE(largestDifference(readFile(committed.filePath(file)),
                                        readFile(scratch.filePath(file))),
                      1);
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
