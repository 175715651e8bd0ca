#pragma once

#include <QByteArrayView>

#include <cstdint>
#include <optional>
#include <vector>

namespace ks::art {

/// Expands a GIF image's codes to at most `count` colour indices; fewer if the codes run out.
/// Gives nothing for a code that cannot occur. Unlike giflib, it takes all that browsers play:
/// code sizes up to 11, and images with too few pixels.
std::optional<std::vector<std::uint8_t>> expandGifCodes(QByteArrayView codes, int rootBits,
                                                        std::size_t count);

} // namespace ks::art
