#include "project/art/lean_picture.h"

#include "runtime/limits.h"

#include <QHash>

#include <algorithm>
#include <cstring>
#include <utility>

namespace ks {
namespace {

constexpr qsizetype kPixelBytes = 4;

/// Taken from an image, so that it is never that of another image.
qint64 unusedCacheKey() {
    return QImage(1, 1, QImage::Format_RGBA8888).cacheKey();
}

PicturePart partCutTo(const PicturePart& part, const QRect& area) {
    const QRect kept = part.inPicture() & area;
    return {part.page, kept.translated(part.onPage.topLeft() - part.at), kept.topLeft()};
}

QImage joinParts(const std::vector<PicturePart>& parts, const QRect& area) {
    QImage joined(area.size(), QImage::Format_RGBA8888);
    if (joined.isNull() && !area.isEmpty()) {
        throw std::bad_alloc();
    }
    if (parts.size() != 1 || parts[0].inPicture() != area) {
        joined.fill(0);
    }
    for (const auto& [page, onPage, at] : parts) {
        for (int y = 0; y < onPage.height(); ++y) {
            std::memcpy(joined.scanLine(at.y() - area.y() + y) + kPixelBytes * (at.x() - area.x()),
                        page.constScanLine(onPage.y() + y) + kPixelBytes * onPage.x(),
                        static_cast<std::size_t>(kPixelBytes * onPage.width()));
        }
    }
    return joined;
}

} // namespace

LeanPicture::LeanPicture(const QImage& image)
    : m_size(image.size()), m_cacheKey(image.cacheKey()),
      m_content(std::make_shared<Content>(Content{
          {{image.convertToFormat(QImage::Format_RGBA8888), image.rect(), {}}}, image.height()})) {}

LeanPicture::LeanPicture(QSize size, std::vector<PicturePart> parts)
    : m_size(size), m_cacheKey(unusedCacheKey()) {
    std::ranges::stable_sort(parts, {}, [](const PicturePart& part) { return part.at.y(); });
    int tallest = 0;
    for (const PicturePart& part : parts) {
        tallest = std::max(tallest, part.onPage.height());
    }
    m_content = std::make_shared<Content>(Content{std::move(parts), tallest});
}

LeanPicture::LeanPicture(QSize size, std::function<QImage()> draw)
    : m_size(size), m_cacheKey(unusedCacheKey()),
      m_content(std::make_shared<Content>(Content{.draw = std::move(draw)})) {}

std::int64_t LeanPicture::keptPixels() const {
    if (isNull()) {
        return 0;
    }
    std::int64_t pixels = 0;
    for (const PicturePart& part : m_content->parts) {
        pixels += std::int64_t{part.onPage.width()} * part.onPage.height();
    }
    return pixels;
}

std::vector<PicturePart> LeanPicture::partsIn(const QRect& area) const {
    if (area.isEmpty() || !rect().intersects(area)) {
        return {};
    }
    if (m_content->draw) {
        return {partCutTo({m_content->draw(), rect(), {}}, area)};
    }
    const std::vector<PicturePart>& parts = m_content->parts;
    std::vector<PicturePart> found;
    auto part = std::ranges::upper_bound(parts, area.top() - m_content->tallestPart, {},
                                         [](const PicturePart& each) { return each.at.y(); });
    for (; part != parts.end() && part->at.y() <= area.bottom(); ++part) {
        if (part->inPicture().intersects(area)) {
            found.push_back(partCutTo(*part, area));
        }
    }
    return found;
}

PicturePart LeanPicture::partIn(const QRect& area) const {
    const std::vector<PicturePart> parts = partsIn(area);
    if (parts.size() <= 1) {
        return parts.empty() ? PicturePart{.at = area.topLeft()} : parts.front();
    }
    const QRect inside = area & rect();
    return {joinParts(parts, inside), {{}, inside.size()}, inside.topLeft()};
}

QImage LeanPicture::copy(const QRect& area) const {
    const std::vector<PicturePart> parts = partsIn(area);
    const bool isWholePage = parts.size() == 1 && parts[0].inPicture() == area &&
                             parts[0].onPage == parts[0].page.rect();
    return isWholePage ? parts[0].page : joinParts(parts, area);
}

QImage LeanPicture::whole() const {
    return copy({{}, m_size.boundedTo({limits::kPictureSide, limits::kPictureSide})});
}

LeanPicture LeanPicture::withPages(const std::function<QImage(const QImage&)>& change) const {
    std::vector<PicturePart> parts = partsIn(rect());
    QHash<qint64, QImage> changed;
    for (PicturePart& part : parts) {
        QImage& page = changed[part.page.cacheKey()];
        page = page.isNull() ? change(part.page) : page;
        part.page = page;
    }
    return {m_size, std::move(parts)};
}

bool LeanPicture::operator==(const LeanPicture& other) const {
    if (m_size != other.m_size || m_cacheKey == other.m_cacheKey) {
        return m_size == other.m_size;
    }
    // Many parts lie on one page, which is compared only once.
    std::pair<qint64, qint64> equalPages;
    return std::ranges::equal(
        partsIn(rect()), other.partsIn(rect()), [&](const PicturePart& a, const PicturePart& b) {
            const std::pair pages(a.page.cacheKey(), b.page.cacheKey());
            return a.onPage == b.onPage && a.at == b.at &&
                   (std::exchange(equalPages, pages) == pages || a.page == b.page);
        });
}

} // namespace ks
