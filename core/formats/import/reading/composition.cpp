#include "formats/import/reading/composition.h"

#include <algorithm>
#include <cmath>

namespace ks::art {
namespace {

/// Returns the size that the rows take, or nothing if they are too tall for a picture.
std::optional<QSize> layOutRows(std::span<const QSize> sizes, int width,
                                std::vector<QRect>& places) {
    places.clear();
    QSize whole(0, 0);
    QPoint next;
    for (const QSize size : sizes) {
        if (next.x() + size.width() > width) {
            next = {0, whole.height()};
        }
        places.emplace_back(next, size);
        next.rx() += size.width();
        whole = whole.expandedTo({next.x(), next.y() + size.height()});
        if (whole.height() > limits::kPictureSide) {
            return std::nullopt;
        }
    }
    return whole;
}

} // namespace

Composition compose(const ArtFile& file, std::span<const QSize> sizes) {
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
    Composition composition;
    for (const int width : {pleasant, limits::kPictureSide}) {
        if (const std::optional<QSize> whole = layOutRows(sizes, width, composition.places)) {
            composition.picture = file.newPicture(*whole);
            return composition;
        }
    }
    file.refuse(
        CoreText::tr("its %1 frames, untrimmed, are past the limit of %2x%2 pixels together")
            .arg(sizes.size())
            .arg(limits::kPictureSide));
}

ArtContent blankFlipbook(const ArtFile& file, ArtKind kind, QSize size, std::int64_t count) {
    file.checkFrameCount(count);
    Composition composition = compose(file, std::vector<QSize>(count, size));
    ArtContent content{.kind = kind, .picture = std::move(composition.picture)};
    for (const QRect& place : composition.places) {
        content.frames.push_back({.source = QString::number(content.frames.size()), .rect = place});
    }
    return content;
}

ArtContent blankAnimation(const ArtFile& file, QSize size, std::span<const Ticks> durations,
                          std::int64_t passes) {
    if (durations.size() == 1) {
        return stillContent(file.newPicture(size));
    }
    ArtContent content = blankFlipbook(file, ArtKind::Animation, size, std::ssize(durations));
    for (std::size_t i = 0; i < durations.size(); ++i) {
        // Browsers show a frame without a delay for 100 ms, too.
        content.frames[i].duration = durations[i] > 0 ? durations[i] : kDefaultStepDuration;
    }
    content.clips.push_back(clipOfRange({}, 0, durations.size() - 1));
    content.clips[0].passes = passes <= limits::kRepeatCount ? static_cast<int>(passes) : 0;
    return content;
}

ArtContent stillContent(QImage picture) {
    const QRect whole = picture.rect();
    return {.picture = std::move(picture), .frames = {{.rect = whole}}};
}

Clip clipOfRange(const QString& name, std::size_t first, std::size_t last) {
    Clip clip{.name = name};
    for (std::size_t frame = first; frame <= last; ++frame) {
        clip.steps.push_back({.frame = static_cast<Id>(frame), .duration = 0});
    }
    return clip;
}

} // namespace ks::art
