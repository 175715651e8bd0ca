#include "slicing/art_stamp.h"

#include <QTransform>

#include <algorithm>
#include <array>
#include <cmath>

namespace ks {
namespace {

constexpr std::array kTurnDegrees{0.0, 12.0, -12.0, 24.0, -24.0, 38.0, -38.0};
/// Of two places that match alike, the less turned is the likelier.
constexpr float kCostPerDegree = 0.001F;
/// Colours further apart than this, summed over the channels, are simply different.
constexpr int kUnlikeColors = 110;
/// Places that cost this much more than the best are no rivals.
constexpr float kRivalMargin = 0.15F;
constexpr int kSamplesAcross = 25;

struct PixelView {
    const uchar* bits;
    qsizetype stride;
    int width;
    int height;

    explicit PixelView(const QImage& image)
        : bits(image.constBits()), stride(image.bytesPerLine()), width(image.width()),
          height(image.height()) {}

    InkPixel at(QPoint p) const {
        return p.x() < 0 || p.y() < 0 || p.x() >= width || p.y() >= height
                   ? InkPixel{}
                   : reinterpret_cast<const InkPixel*>(bits + p.y() * stride)[p.x()];
    }
};

bool isSolid(InkPixel pixel) {
    return pixel.alpha >= 32;
}

int unlikeness(InkPixel a, InkPixel b) {
    if (!isSolid(a) || !isSolid(b)) {
        return isSolid(a) == isSolid(b) ? 0 : kUnlikeColors;
    }
    return std::min(kUnlikeColors, std::abs(a.red - b.red) + std::abs(a.green - b.green) +
                                       std::abs(a.blue - b.blue) + std::abs(a.alpha - b.alpha));
}

/// A patch about the size of a limb: a quarter of the art across.
int radiusFor(const PixelView& frame) {
    int solid = 0;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            solid += isSolid(frame.at({x, y})) ? 1 : 0;
        }
    }
    return std::max(4, static_cast<int>(std::sqrt(solid) * 0.36));
}

/// Flat colour and empty space match anywhere, so pixels count by the detail around them.
float detailAt(const PixelView& frame, QPoint pixel, int step) {
    int sum = 0;
    for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
        sum += unlikeness(frame.at(pixel), frame.at(pixel + way * step));
    }
    const float detail = 0.3F + static_cast<float>(sum) / (2 * kUnlikeColors);
    return isSolid(frame.at(pixel)) ? detail : 0.4F * detail;
}

} // namespace

ArtStamp::ArtStamp(const QImage& frame, QPointF point)
    : m_point(point),
      m_pixel(static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))),
      m_radius(radiusFor(PixelView(frame))) {
    const PixelView pixels(frame);
    const int step = 1 + 2 * m_radius / kSamplesAcross;
    const int reach = m_radius / step * step;
    float total = 0;
    for (int y = -reach; y <= reach; y += step) {
        for (int x = -reach; x <= reach; x += step) {
            const float distance = static_cast<float>(x * x + y * y) / (m_radius * m_radius);
            if (distance <= 1) {
                const QPoint pixel = m_pixel + QPoint(x, y);
                const float weight = detailAt(pixels, pixel, step) * std::exp(-3 * distance);
                m_samples.push_back({{x, y}, pixels.at(pixel), weight});
                total += weight;
            }
        }
    }
    for (Sample& sample : m_samples) {
        sample.weight /= total * kUnlikeColors;
    }
    std::ranges::stable_sort(m_samples, std::greater(), &Sample::weight);
    for (const double degrees : kTurnDegrees) {
        m_turns.push_back(turned(degrees));
    }
}

std::vector<ArtStamp::Sample> ArtStamp::turned(double degrees) const {
    const QTransform turn = QTransform().rotate(degrees);
    std::vector<Sample> samples = m_samples;
    for (Sample& sample : samples) {
        sample.offset = turn.map(sample.offset);
    }
    return samples;
}

float ArtStamp::costAt(const QImage& frame, QPoint pixel, int turn, float limit) const {
    const PixelView pixels(frame);
    float cost = kCostPerDegree * static_cast<float>(std::abs(kTurnDegrees[turn]));
    for (const Sample& sample : m_turns[turn]) {
        cost += sample.weight * unlikeness(sample.color, pixels.at(pixel + sample.offset));
        if (cost > limit) {
            break;
        }
    }
    return cost;
}

void ArtStamp::search(const QImage& frame, const QRect& area, int stride,
                      std::vector<Place>& found) const {
    float best = found.empty() ? 2 : std::ranges::min(found, {}, &Place::cost).cost;
    for (int turn = 0; turn < std::ssize(m_turns); ++turn) {
        for (int y = area.top(); y <= area.bottom(); y += stride) {
            for (int x = area.left(); x <= area.right(); x += stride) {
                const float cost = costAt(frame, {x, y}, turn, best + kRivalMargin);
                if (cost <= best + kRivalMargin) {
                    best = std::min(best, cost);
                    found.push_back({{x, y}, turn, cost});
                }
            }
        }
    }
}

StampMatch ArtStamp::findIn(const QImage& frame) const {
    // Starting where the point was sets a tight limit early, and wins ties.
    std::vector<Place> found{{m_pixel, 0, costAt(frame, m_pixel, 0, 2)}};
    const auto around = [](QPoint pixel, int reach) {
        return QRect(pixel, pixel).adjusted(-reach, -reach, reach, reach);
    };
    int stride = 1 + m_radius / 16;
    search(frame, around(m_pixel, 4 * stride), stride, found);
    search(frame, frame.rect().adjusted(-2, -2, 2, 2), stride, found);
    while (stride > 1) {
        const QRect area = around(std::ranges::min(found, {}, &Place::cost).pixel, stride);
        stride = (stride + 1) / 2;
        search(frame, area, stride, found);
    }
    const Place best = std::ranges::min(found, {}, &Place::cost);
    StampMatch match{m_point + (best.pixel - m_pixel), best.cost, best.cost + kRivalMargin};
    for (const Place& place : found) {
        const QPoint away = place.pixel - best.pixel;
        if (std::max(std::abs(away.x()), std::abs(away.y())) > std::max(1, m_radius / 6)) {
            match.rivalCost = std::min<double>(match.rivalCost, place.cost);
        }
    }
    return match;
}

} // namespace ks
