// libFuzzer leaves arguments that start with two dashes to us:
//   --seeds=FOLDER  writes each target's seeds to FOLDER/NAME, and ends
//   --target=NAME   fuzzes that target

#include "project/files/files.h"
#include "tests/fuzz/targets/fuzz_targets.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace {

bool (*chosenTarget)(const QByteArray&) = nullptr;

void writeSeeds(const QString& folder) {
    for (const ks::fuzz::Target& target : ks::fuzz::allTargets()) {
        int number = 0;
        for (const QByteArray& seed : target.seeds()) {
            ks::writeFile(QStringLiteral("%1/%2/seed-%3").arg(folder, target.name).arg(++number),
                          seed);
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static int count = *argc;
    static const QCoreApplication application(count, *argv);
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(u"--seeds=")) {
            writeSeeds(argument.section('=', 1));
            std::exit(0);
        }
        for (const ks::fuzz::Target& target : ks::fuzz::allTargets()) {
            if (argument == QStringLiteral("--target=") + target.name) {
                chosenTarget = target.run;
            }
        }
    }
    if (chosenTarget == nullptr) {
        std::fputs("Give --seeds=FOLDER, or --target=NAME with libFuzzer's options.\n", stderr);
        std::exit(2);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Most changes stay within a few bytes and move nothing, because the lengths and offsets in a file
/// would otherwise get nearly every input refused at once.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    if (size == 0 || size > room || random() % 4 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const std::size_t start = random() % size;
    const std::size_t count = std::min<std::size_t>(1 + random() % 8, size - start);
    LLVMFuzzerMutate(data + start, count, count);
    return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Not copied, so that reading one byte past the end is noticed.
    chosenTarget(
        QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
