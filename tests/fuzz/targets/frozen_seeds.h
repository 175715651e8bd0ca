#pragma once

#include "project/files/files.h"
#include "tests/support/common/paths.h"

#include <array>

namespace ks::fuzz {

/// Between them, these frozen projects use all that version 2 added.
inline constexpr std::array kFrozenProjects{"every-effect", "every-role"};

/// A file of tests/released/fixtures.
inline QByteArray frozenFile(const QString& path) {
    return readFile(test::sourcePath("tests/released/fixtures/" + path));
}

inline QByteArray frozenPack(const QString& project) {
    return frozenFile(QStringLiteral("v2/%1/%1.kspack").arg(project));
}

} // namespace ks::fuzz
