#pragma once

#include "tests/support/common/paths.h"

#include <QDir>
#include <QFile>
#include <gtest/gtest.h>

namespace ks::test {

inline QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(path);
    return file.readAll();
}

/// What tests/released/fixtures/freeze made of one project.
struct FrozenFiles {
    /// Such as "v1/turrets".
    explicit FrozenFiles(const QString& name)
        : folder(sourcePath("tests/released/fixtures/" + name)) {}

    QDir folder;
    QString project = folder.filePath(folder.dirName() + ".kinesprite");
    QString pack = folder.filePath(folder.dirName() + ".kspack");
    QString smallestPack = folder.filePath(folder.dirName() + "-smallest.kspack");
};

} // namespace ks::test
