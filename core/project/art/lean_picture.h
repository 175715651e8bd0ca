#pragma once

#include <QImage>

#include <functional>
#include <memory>
#include <vector>

namespace ks {

/// Some pixels of a LeanPicture, where they are kept.
struct PicturePart {
    QImage page;
    QRect onPage;
    /// The place of those pixels in the picture.
    QPoint at;

    QRect inPicture() const { return {at, onPage.size()}; }
    bool isEmpty() const { return onPage.isEmpty(); }
    bool operator==(const PicturePart&) const = default;
};

/// A Format_RGBA8888 picture that need not be in memory as a whole, and may be larger than any
/// QImage. It is a plain image, or parts with blank between them, or is drawn each time that it is
/// needed. It is cheap to copy, and threads may share it.
class LeanPicture {
public:
    LeanPicture() = default;
    LeanPicture(const QImage& image);
    /// The parts do not overlap.
    LeanPicture(QSize size, std::vector<PicturePart> parts);
    /// `draw` gives the same pixels each time, on any thread.
    LeanPicture(QSize size, std::function<QImage()> draw);

    bool isNull() const { return m_size.isEmpty(); }
    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QRect rect() const { return {{}, m_size}; }
    /// Differs between any two pictures, unless one is a copy of the other.
    qint64 cacheKey() const { return m_cacheKey; }
    /// How many pixels it keeps in memory.
    std::int64_t keptPixels() const;

    /// What lies in `area`, cut to it. The rest of the area is blank.
    std::vector<PicturePart> partsIn(const QRect& area) const;
    /// The same as one part, which is empty if there are none. It copies pixels only for several.
    PicturePart partIn(const QRect& area) const;
    /// Blank where `area` lies outside. Throws std::bad_alloc.
    QImage copy(const QRect& area) const;
    /// For art that is one picture to slice or to show. It costs nothing for a plain image.
    QImage whole() const;
    /// The picture with each page replaced by one of the same size.
    LeanPicture withPages(const std::function<QImage(const QImage&)>& change) const;

    /// Whether both keep the same pixels in the same way.
    bool operator==(const LeanPicture& other) const;

private:
    struct Content {
        /// From top to bottom.
        std::vector<PicturePart> parts;
        int tallestPart = 0;
        std::function<QImage()> draw;
    };

    QSize m_size{0, 0};
    qint64 m_cacheKey = 0;
    std::shared_ptr<const Content> m_content;
};

} // namespace ks
