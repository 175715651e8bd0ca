#pragma once

#include <kinesprite/kinesprite.h>

#include <QByteArray>
#include <QImage>

#include <memory>
#include <vector>

namespace ks {

/// A pack that the game's loader accepted, with the pictures that its pages stand for.
struct LoadedPack {
    std::shared_ptr<const ks_pack> pack;
    /// Format_RGBA8888. A picture's cacheKey() tells whether it changed.
    std::vector<QImage> pages;
};

/// Loads the tables alone and leaves `pages` empty. Throws Error, naming `fileName`.
LoadedPack loadPackTables(const QByteArray& bytes, const QString& fileName);

/// Loads the tables and decodes every page. Throws Error, naming `fileName`.
LoadedPack loadPack(const QByteArray& bytes, const QString& fileName);

} // namespace ks
