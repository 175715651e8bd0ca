#pragma once

#include <QByteArray>
#include <QImage>

#include <vector>

/// One small atlas in each format. All describe the same frames: walk_1, trimmed and turned, and
/// walk_2, untrimmed and upright.
namespace ks::test {

inline constexpr const char* kWalk1Letters = "...../.RGB./.WKR./...../.....";
inline constexpr const char* kWalk2Letters = "GG/BW";

/// What the atlases call "page.png". It holds walk_1 turned either way.
QImage atlasPage();

struct AtlasFile {
    QString name;
    QByteArray text;
};

std::vector<AtlasFile> atlasFiles();
/// The text of the one with this name.
QByteArray atlasFile(const QString& name);

} // namespace ks::test
