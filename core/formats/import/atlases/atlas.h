#pragma once

#include "formats/import/art_content.h"
#include "formats/import/reading/art_file.h"

#include <functional>
#include <stdexcept>

/// What every atlas format comes down to.
namespace ks::art {

struct AtlasPage {
    /// As the atlas gives it; may be empty.
    QString link;
    /// The file that names this page.
    QString atlasPath;
    bool premultiplied = false;
    /// Empty if the atlas does not say.
    QSize size;
};

/// How a region was turned to be stored.
enum class Turn : std::uint8_t { None, Clockwise, Half, Anticlockwise };

struct AtlasRegion {
    /// Without its rectangle. The source is the region's name.
    ArtFrame frame;
    std::size_t page = 0;
    /// As it lies on the page.
    QRect stored;
    Turn turn = Turn::None;
    /// Mirrors the untrimmed frame.
    bool flipX = false;
    bool flipY = false;
    /// The untrimmed size, and where the upright region's top-left corner lies in it.
    QSize full;
    QPoint corner;
    /// Its entry was unusable. It stays in the list so that the others keep their numbers.
    bool leftOut = false;
    /// Set if it is only a second name for the region with this one. Its steps show that region.
    std::optional<QString> aliasOf;

    /// `rect` has the region's upright size. Makes it untrimmed.
    void place(QRect rect, Turn how);
    QSize uprightSize() const;
    /// From the top-left corner, as a share of the untrimmed size.
    void setPivot(QPointF share);
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::vector<AtlasRegion> regions;
    /// Step::frame counts into `regions`.
    std::vector<Clip> clips;
};

/// Thrown while reading one entry of an atlas; the others can still be used.
class BadEntry : public std::runtime_error {
public:
    explicit BadEntry(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// Runs `read`. Returns false, having warned about `place`, if it throws BadEntry.
bool readEntry(const ArtFile& file, const QString& place, const std::function<void()>& read);

/// Adds the region that `read` fills in, on the last page.
void addRegion(const ArtFile& file, Atlas& atlas, const QString& name, const QString& place,
               const std::function<void(AtlasRegion&)>& read);

void warnOfPolygons(const ArtFile& file);

/// Throws BadEntry, naming the field, unless `text` is a number of a size that makes sense.
double numberIn(const QString& text, const QString& field);
/// Halves round down, which is how frames of odd size are centred.
int wholePixels(double value);
/// A time within the limits, or 0 for none.
Ticks durationOfTicks(double ticks);

void checkPageCount(const ArtFile& file, std::size_t count);

/// Gives `add` the file, and then each of Reading::morePages.
void forEachPageFile(const ArtFile& file, const std::function<void(const ArtFile&)>& add);

/// Reads the pages and cuts out the frames. Throws Error if there are none.
ArtContent assembleAtlas(const ArtFile& file, Atlas atlas);

} // namespace ks::art
