#include "formats/import/reading/composition.h"

#include <algorithm>
#include <cmath>

namespace ks::art {
namespace {

/// Nothing if the rows are taller than `tallest`.
std::optional<std::vector<QRect>> layOutRows(std::span<const QSize> sizes, int width, int tallest) {
    std::vector<QRect> places;
    int height = 0;
    QPoint next;
    for (const QSize size : sizes) {
        if (next.x() + size.width() > width) {
            next = {0, height};
        }
        places.emplace_back(next, size);
        next.rx() += size.width();
        height = std::max(height, next.y() + size.height());
        if (height > tallest) {
            return std::nullopt;
        }
    }
    return places;
}

} // namespace

std::vector<QRect> layOutFrames(const ArtFile& file, std::span<const QSize> sizes) {
    file.checkFrameCount(std::ssize(sizes));
    double area = 0;
    int widest = 0;
    for (const QSize size : sizes) {
        file.checkedSize(size.width(), size.height());
        area += static_cast<double>(size.width()) * size.height();
        widest = std::max(widest, size.width());
    }
    // Wider than tall, as the panel that shows it is.
    const auto pleasant = static_cast<int>(std::clamp<double>(std::sqrt(2.5 * area), widest, //
                                                              limits::kPictureSide));
    file.checkUntrimmedPixels(static_cast<std::int64_t>(area));
    for (const auto& [width, tallest] : {std::pair(pleasant, limits::kPictureSide),
                                         std::pair(limits::kPictureSide, limits::kSheetHeight)}) {
        if (std::optional<std::vector<QRect>> places = layOutRows(sizes, width, tallest)) {
            return std::move(*places);
        }
    }
    file.refuseAsTooLarge();
}

QSize sizeToHold(std::span<const QRect> places) {
    QSize size(0, 0);
    for (const QRect& place : places) {
        size = size.expandedTo({place.right() + 1, place.bottom() + 1});
    }
    return size;
}

ArtContent blankFlipbook(const ArtFile& file, ArtKind kind, QSize size, std::int64_t count) {
    file.checkFrameCount(count);
    ArtContent content{.kind = kind};
    for (const QRect& place : layOutFrames(file, std::vector<QSize>(count, size))) {
        content.frames.push_back({.source = QString::number(content.frames.size()), .rect = place});
    }
    return content;
}

ArtContent blankAnimation(const ArtFile& file, QSize size, std::span<const Ticks> durations,
                          std::int64_t passes) {
    if (durations.size() == 1) {
        return {.frames = {{.rect = {{}, file.checkedSize(size.width(), size.height())}}}};
    }
    ArtContent content = blankFlipbook(file, ArtKind::Animation, size, std::ssize(durations));
    for (std::size_t i = 0; i < durations.size(); ++i) {
        // Browsers show a frame without a delay for 100 ms, too.
        content.frames[i].duration = durations[i] > 0 ? durations[i] : kDefaultStepDuration;
    }
    content.clips.push_back(clipOfRange({}, 0, durations.size() - 1));
    content.clips[0].passes = passes <= limits::kPasses ? static_cast<int>(passes) : 0;
    return content;
}

ArtContent stillContent(const QImage& picture) {
    return {.picture = picture, .frames = {{.rect = picture.rect()}}};
}

Clip clipOfRange(const QString& name, std::size_t first, std::size_t last) {
    Clip clip{.name = name};
    for (std::size_t frame = first; frame <= last; ++frame) {
        clip.steps.push_back({.frame = static_cast<Id>(frame), .duration = 0});
    }
    return clip;
}

} // namespace ks::art
