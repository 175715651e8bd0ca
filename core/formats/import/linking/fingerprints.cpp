#include "formats/import/linking/fingerprints.h"

#include "formats/import/reading/pixels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace ks::art {
namespace {

constexpr int kFrameMarkBits = 21;
constexpr int kClipMarkBits = 32;
constexpr int kOutlineMeasures = 5;
constexpr int kOutlineMeasureBits = 6;
constexpr int kOutlineLevels = 1 << kOutlineMeasureBits;

class StableHash {
public:
    void add(std::int64_t value) {
        m_state = std::rotl((m_state ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15, 29);
    }
    void add(Pixel pixel) {
        add(pixel.a == 0 ? 0
                         : std::int64_t{pixel.a} << 24 | pixel.b << 16 | pixel.g << 8 | pixel.r);
    }
    void add(const QString& text) {
        add(text.size());
        for (const QChar unit : text) {
            add(unit.unicode());
        }
    }
    void add(QPoint point) {
        add(point.x());
        add(point.y());
    }
    void add(const QRect& rect) {
        add(rect.topLeft());
        add(rect.bottomRight());
    }
    void add(const Socket& socket) {
        add(socket.name);
        for (const double number : {socket.point.x(), socket.point.y(), socket.angle}) {
            add(std::llround(number * 1000));
        }
        add(socket.behind ? 1 : 0);
    }
    void add(const Hitbox& hitbox) {
        add(hitbox.name);
        add(hitbox.rect);
    }
    template <class T>
    void add(const std::vector<T>& items) {
        add(std::ssize(items));
        for (const T& item : items) {
            add(item);
        }
    }

    /// The best-mixed `count` bits, and never 0.
    std::uint64_t bits(int count) const {
        return std::max<std::uint64_t>(1, m_state * 0xbf58476d1ce4e5b9 >> (64 - count));
    }

private:
    std::uint64_t m_state = 0x243f6a8885a308d3;
};

/// An image that holds all of `area`, and its place there.
std::pair<QImage, QRect> withBlanks(const LeanPicture& sheet, const QRect& area) {
    const PicturePart part = sheet.partIn(area);
    return part.inPicture() == area ? std::pair(part.page, part.onPage)
                                    : std::pair(sheet.copy(area), QRect({}, area.size()));
}

template <class T>
std::uint64_t frameMarkOf(const T& value, bool isDefault) {
    StableHash hash;
    hash.add(value);
    return isDefault ? 0 : hash.bits(kFrameMarkBits);
}

bool haveSameField(std::uint64_t a, std::uint64_t b, int field, int bits) {
    return ((a ^ b) >> (field * bits) & ((std::uint64_t{1} << bits) - 1)) == 0;
}

} // namespace

std::uint64_t fingerprintOf(const LeanPicture& sheet, QRect rect) {
    const auto [picture, place] = withBlanks(sheet, rect & sheet.rect());
    rect = place;
    StableHash hash;
    hash.add(QPoint(rect.width(), rect.height()));
    std::int64_t count = 0;
    std::int64_t sumX = 0;
    std::int64_t sumY = 0;
    QRect bounds;
    // On a sheet with a colour key, the corner is almost always background.
    const Pixel corner = rect.isEmpty() ? Pixel{} : pixelRow(picture, rect.y())[rect.x()];
    const int width = rect.width();
    for (int y = 0; y < rect.height(); ++y) {
        const Pixel* row = pixelRow(picture, rect.y() + y) + rect.x();
        int first = -1;
        int last = -1;
        for (int x = 0; x < width; ++x) {
            hash.add(row[x]);
            if (row[x].a != 0 && row[x] != corner) {
                first = first < 0 ? x : first;
                last = x;
                ++count;
                sumX += x;
                sumY += y;
            }
        }
        if (first >= 0) {
            bounds |= QRect(first, y, last - first + 1, 1);
        }
    }
    std::uint64_t fingerprint = hash.bits(64 - kOutlineMeasures * kOutlineMeasureBits);
    const auto append = [&](std::int64_t part, std::int64_t whole) {
        const std::int64_t level = part * (kOutlineLevels - 1) / std::max<std::int64_t>(1, whole);
        fingerprint = fingerprint << kOutlineMeasureBits | level;
    };
    append(count, std::int64_t{bounds.width()} * bounds.height());
    append(bounds.width(), rect.width());
    append(bounds.height(), rect.height());
    append(sumX, count * rect.width());
    append(sumY, count * rect.height());
    return fingerprint;
}

int outlineDistance(std::uint64_t fingerprint, std::uint64_t other) {
    int distance = 0;
    for (int measure = 0; measure < kOutlineMeasures; ++measure) {
        const auto level = [measure](std::uint64_t bits) {
            return static_cast<int>((bits >> (measure * kOutlineMeasureBits)) % kOutlineLevels);
        };
        distance += std::abs(level(fingerprint) - level(other));
    }
    return distance;
}

std::uint64_t digestOf(const ArtContent& content) {
    StableHash hash;
    hash.add(content.picture.rect());
    for (const PicturePart& part : content.picture.partsIn(content.picture.rect())) {
        if (part.inPicture() != content.picture.rect()) {
            hash.add(part.inPicture());
        }
        const int width = part.onPage.width();
        for (int y = part.onPage.top(); y <= part.onPage.bottom(); ++y) {
            const Pixel* row = pixelRow(part.page, y) + part.onPage.x();
            for (int x = 0; x < width; ++x) {
                hash.add(row[x]);
            }
        }
    }
    for (const ArtFrame& frame : content.frames) {
        hash.add(frame.source);
        hash.add(frame.rect);
        hash.add(frame.offset.value_or(centredOffset(frame.rect.size())));
        hash.add(frame.sockets);
        hash.add(frame.hitboxes);
        hash.add(frame.duration);
    }
    for (const Clip& clip : content.clips) {
        hash.add(clip.name);
        hash.add(static_cast<std::int64_t>(marksOf(clip)));
        for (const Step& step : clip.steps) {
            hash.add(step.duration);
        }
    }
    return hash.bits(64);
}

std::uint64_t marksOf(const Frame& frame) {
    return frameMarkOf(frame.offset, frame.offset == centredOffset(frame.rect.size())) |
           frameMarkOf(frame.sockets, frame.sockets.empty()) << kFrameMarkBits |
           frameMarkOf(frame.hitboxes, frame.hitboxes.empty()) << (2 * kFrameMarkBits);
}

bool followsArt(const Frame& frame, FrameMark mark) {
    return haveSameField(marksOf(frame), frame.sourceMarks, static_cast<int>(mark), kFrameMarkBits);
}

std::uint64_t marksOf(const Clip& clip) {
    StableHash order;
    for (const Step& step : clip.steps) {
        order.add(step.frame);
    }
    StableHash playback;
    playback.add(static_cast<int>(clip.direction));
    playback.add(clip.passes);
    return order.bits(kClipMarkBits) | playback.bits(kClipMarkBits) << kClipMarkBits;
}

bool followsArt(const Clip& clip, ClipMark mark) {
    return haveSameField(marksOf(clip), clip.sourceMarks, static_cast<int>(mark), kClipMarkBits);
}

} // namespace ks::art
