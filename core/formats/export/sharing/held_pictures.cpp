#include "formats/export/sharing/held_pictures.h"

#include <cstring>

namespace ks {

std::vector<HeldPicture> holdPictures(const Footage& footage, const DelayRange& range,
                                      ProgressShare progress) {
    const auto unitsTo = [&](std::size_t index) {
        return (footage.startOf(index) + range.unit / 2) / range.unit;
    };
    const std::int64_t total = std::max(range.shortest, unitsTo(footage.count()));
    std::vector<HeldPicture> held;
    std::int64_t time = 0;
    std::size_t shown = 0;
    QImage picture = footage.picture(0);
    const auto holdUntil = [&](std::int64_t end) {
        for (auto parts = (end - time + range.longest - 1) / range.longest; parts > 0; --parts) {
            held.push_back({shown, (end - time) / parts});
            time += held.back().delay;
        }
    };
    for (std::size_t index = 1; index < footage.count(); ++index) {
        progress.report(double(index) / double(footage.count()));
        // A picture waits until the one before has had its time, and is skipped if it is over then.
        const std::int64_t start = std::max(unitsTo(index), time + range.shortest);
        if (start >= unitsTo(index + 1) || start + range.shortest > total) {
            continue;
        }
        if (QImage next = footage.picture(index); next != picture) {
            holdUntil(start);
            shown = index;
            picture = std::move(next);
        }
    }
    holdUntil(total);
    return held;
}

QRect changedRect(const QImage& before, const QImage& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const uchar* old = before.constScanLine(y);
        const uchar* now = after.constScanLine(y);
        if (std::memcmp(old, now, std::size_t(after.width()) * 4) != 0) {
            int left = 0;
            int right = after.width() - 1;
            while (std::memcmp(old + left * 4, now + left * 4, 4) == 0) {
                ++left;
            }
            while (std::memcmp(old + right * 4, now + right * 4, 4) == 0) {
                --right;
            }
            changed |= QRect(QPoint(left, y), QPoint(right, y));
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

std::vector<PicturePatch> encodePatches(const ExportJob& job, QByteArray (*encode)(const QImage&)) {
    const Footage footage(job.performance, *job.target.render, job.progress.part(0, 0.1));
    const std::vector<HeldPicture> held = holdPictures(footage, {}, job.progress.part(0.1, 0.3));
    std::vector<PicturePatch> patches(held.size());
    forEachInParallel(held.size(), job.progress.part(0.3, 1), [&](std::size_t at) {
        const QImage picture = footage.picture(held[at].index);
        QRect rect =
            at == 0 ? picture.rect() : changedRect(footage.picture(held[at - 1].index), picture);
        rect.setTopLeft({rect.x() & ~1, rect.y() & ~1});
        patches[at] = {rect, held[at].delay, encode(picture.copy(rect))};
    });
    return patches;
}

} // namespace ks
