#include "tests/released/frozen_files.h"
#include "tests/support/meddler/scenes.h"

#include <random>

namespace ks::test {
namespace {

kinesprite::Pack everyOptionPack() {
    const QByteArray bytes = bytesOfFile(FrozenFiles("v1/every-option").pack);
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// With signs chosen at random, so that rounding errors cancel but any real difference shows.
double signedSumOf(const std::vector<float>& numbers) {
    std::mt19937 signs(1);
    double sum = 0;
    for (const float number : numbers) {
        sum += signs() % 2 == 0 ? number : -number;
    }
    return sum;
}

// These figures come from release 1.0's library, and so must those for any change to the scene.
// Poses are now worked out in another order, which moves the last bits of a position and can
// round a tint the other way.
TEST(ReleasedScene, PlaysAsInRelease1) {
    const Record record = playRelease1Scene(everyOptionPack());
    EXPECT_EQ(record.hashOfFacts(), 0xfbb2b726a6b54bb8U);
    EXPECT_EQ(record.measures.size(), 1163129U);
    EXPECT_NEAR(signedSumOf(record.measures), -12066.878, 0.05);
    EXPECT_NEAR(signedSumOf(record.shades), 45214, 30);
}

TEST(ReleasedScene, KeepsEveryBit) {
    EXPECT_EQ(hashesOfWholeScene(everyOptionPack()),
              bytesOfFile(sourcePath("tests/released/fixtures/scene-hashes.txt")).toStdString());
}

} // namespace
} // namespace ks::test
