#include "project/files/files.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/support/common/paths.h"

#include <QDir>
#include <gtest/gtest.h>

#include <algorithm>

namespace ks::fuzz {
namespace {

TEST(Fuzzing, EveryTargetAcceptsItsSeeds) {
    for (const Target& target : allTargets()) {
        int number = 0;
        for (const QByteArray& seed : target.seeds()) {
            ++number;
            EXPECT_TRUE(target.run(seed)) << target.name << " seed " << number;
            EXPECT_LE(seed.size(), kLongestInput) << target.name << " seed " << number;
        }
    }
}

// A target aborts if one of them breaks a promise again.
TEST(Fuzzing, InputsThatOnceFoundAFaultDoNoHarm) {
    const std::vector<Target> targets = allTargets();
    const QDir found(test::sourcePath("tests/fuzz/found"));
    int replayed = 0;
    for (const QFileInfo& folder : found.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto target = std::ranges::find_if(
            targets, [&](const Target& one) { return folder.fileName() == one.name; });
        ASSERT_NE(target, targets.end()) << qPrintable(folder.fileName()) << " names no target";
        for (const QFileInfo& input : QDir(folder.filePath()).entryInfoList(QDir::Files)) {
            target->run(readFile(input.filePath()));
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

} // namespace
} // namespace ks::fuzz
