#include "formats/import/pictures/gif_lzw.h"
#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/byte_reader.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"
#include "formats/import/reading/pixels.h"

#include <algorithm>
#include <utility>

namespace ks::art {
namespace {

enum GifBlock : std::uint8_t {
    GifPlainText = 0x01,
    GifExtension = 0x21,
    GifDescriptor = 0x2c,
    GifTrailer = 0x3b,
    GifControlLabel = 0xf9,
    GifApplication = 0xff,
};

enum GifDisposal : std::uint8_t { GifKeep = 1, GifClear = 2, GifRestore = 3 };

struct GifControl {
    int centiseconds = 0;
    int disposal = GifKeep;
    int transparent = -1;
};

struct GifImage {
    GifControl control;
    QRect rect;
    bool interlaced = false;
    QByteArrayView palette;
    int rootBits = 0;
    QByteArray codes;
};

struct GifStream {
    QSize size;
    QByteArrayView palette;
    /// How often it plays again; 0 is for ever.
    std::optional<int> loops;
    std::vector<GifImage> images;
};

QByteArrayView readGifPalette(ByteReader& reader, int flags) {
    return (flags & 0x80) != 0 ? reader.take(3 * (2 << (flags & 7))) : QByteArrayView();
}

QByteArray readGifSubBlocks(ByteReader& reader) {
    QByteArray bytes;
    for (int size = reader.u8(); size > 0; size = reader.u8()) {
        bytes.append(reader.take(size));
    }
    return bytes;
}

void readGifExtension(ByteReader& reader, GifStream& gif, GifControl& control) {
    const int label = reader.u8();
    const QByteArray data = readGifSubBlocks(reader);
    const auto word = [&](int at) { return qFromLittleEndian<std::uint16_t>(data.data() + at); };
    if (label == GifControlLabel && data.size() >= 4) {
        // Some programs write 4 for 3, and browsers allow for that.
        const int disposal = data[0] >> 2 & 7;
        control = {.centiseconds = word(1),
                   .disposal = disposal == 4 ? GifRestore : disposal,
                   .transparent = (data[0] & 1) != 0 ? static_cast<std::uint8_t>(data[3]) : -1};
    } else if (label == GifApplication && data.size() >= 14 &&
               (data.startsWith("NETSCAPE2.0\x01") || data.startsWith("ANIMEXTS1.0\x01"))) {
        gif.loops = word(12);
    } else if (label == GifPlainText) {
        control = {};
    }
}

GifImage readGifImage(ByteReader& reader, const GifStream& gif, const GifControl& control) {
    GifImage image{.control = control};
    const QPoint corner{reader.u16(), reader.u16()};
    const QSize size{reader.u16(), reader.u16()};
    image.rect = {corner, size};
    const int flags = reader.u8();
    image.interlaced = (flags & 0x40) != 0;
    image.palette = (flags & 0x80) != 0 ? readGifPalette(reader, flags) : gif.palette;
    image.rootBits = reader.u8();
    image.codes = readGifSubBlocks(reader);
    return image;
}

GifStream readGifStream(const ArtFile& file) {
    ByteReader reader(file);
    reader.skip(6);
    const int width = reader.u16();
    GifStream gif{.size = file.checkedSize(width, reader.u16())};
    const int flags = reader.u8();
    reader.skip(2);
    gif.palette = readGifPalette(reader, flags);
    GifControl control;
    for (int block = reader.u8(); block != GifTrailer; block = reader.u8()) {
        if (block == GifExtension) {
            readGifExtension(reader, gif, control);
        } else if (block == GifDescriptor) {
            gif.images.push_back(readGifImage(reader, gif, std::exchange(control, {})));
            file.checkFrameCount(std::ssize(gif.images));
            file.addWork(gif.images.back().rect.size());
        } else if (block != 0) {
            reader.refuse(CoreText::tr("this is not a GIF block"));
        }
        if (block == GifDescriptor && reader.left() == 0) {
            file.warnOfShortfall(CoreText::tr("its end mark is missing, so frames may be too"));
            break;
        }
    }
    return gif;
}

/// The row of the image that is stored as number `stored`.
int interlacedGifRow(int stored, int height) {
    for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}}) {
        const int rows = (height - first + step - 1) / step;
        if (stored < rows) {
            return first + stored * step;
        }
        stored -= rows;
    }
    return 1 + stored * 2;
}

void drawGifImage(const ArtFile& file, const GifImage& image, std::size_t number, QImage& canvas) {
    if (image.rect.isEmpty()) {
        return;
    }
    const QSize size = file.checkedSize(image.rect.width(), image.rect.height());
    const std::size_t width = size.width();
    const auto indices = expandGifCodes(image.codes, image.rootBits, width * size.height());
    if (!indices) {
        file.refuse(CoreText::tr("image %1").arg(number), CoreText::tr("its pixels are damaged"));
    }
    if (indices->size() < width * size.height()) {
        file.warn(CoreText::tr("image %1 lacks some of its pixels").arg(number));
    }
    if (image.palette.isEmpty()) {
        file.warn(CoreText::tr("image %1 has no colour table, so it is blank").arg(number));
    }
    const auto* colors = reinterpret_cast<const std::uint8_t*>(image.palette.data());
    const int colorCount = static_cast<int>(image.palette.size() / 3);
    const std::size_t visible = std::clamp(canvas.width() - image.rect.x(), 0, size.width());
    for (std::size_t start = 0; start < indices->size(); start += width) {
        const auto row = static_cast<int>(start / width);
        const int y =
            image.rect.y() + (image.interlaced ? interlacedGifRow(row, size.height()) : row);
        if (y >= canvas.height()) {
            continue;
        }
        Pixel* out = pixelRow(canvas, y);
        for (std::size_t x = 0; x < std::min(visible, indices->size() - start); ++x) {
            const int index = (*indices)[start + x];
            if (index != image.control.transparent && index < colorCount) {
                const std::uint8_t* color = colors + 3 * index;
                out[image.rect.x() + x] = {color[0], color[1], color[2], 255};
            }
        }
    }
}

bool gifImagesOverlap(const GifStream& gif) {
    const QRect whole({}, gif.size);
    std::vector<bool> covered(std::size_t(whole.width()) * whole.height());
    for (const GifImage& image : gif.images) {
        const QRect area = image.rect.isEmpty() ? QRect() : image.rect & whole;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto row = covered.begin() + std::ptrdiff_t{y} * whole.width() + area.x();
            if (std::find(row, row + area.width(), true) != row + area.width()) {
                return true;
            }
            std::fill_n(row, area.width(), true);
        }
    }
    return false;
}

bool isOpaqueGifImage(const ArtFile& file, const GifImage& image) {
    if (image.control.transparent < 0) {
        return true;
    }
    const QSize size = file.checkedSize(image.rect.width(), image.rect.height());
    const auto indices =
        expandGifCodes(image.codes, image.rootBits, std::size_t(size.width()) * size.height());
    return indices && std::ranges::count(*indices, image.control.transparent) == 0;
}

/// An image without a delay is a part of the next frame, unless that would lose art.
std::vector<bool> gifImagesThatEndFrames(const ArtFile& file, const GifStream& gif) {
    const auto waits = [](const GifImage& image) { return image.control.centiseconds > 0; };
    const auto fills = [&](const GifImage& image) {
        return !image.rect.isEmpty() && image.rect.contains(QRect({}, gif.size));
    };
    const bool each = gif.images.size() > 1 && std::ranges::none_of(gif.images, waits) &&
                      (gif.loops || gifImagesOverlap(gif));
    std::vector<bool> ends(gif.images.size(), true);
    for (std::size_t i = 0; !each && i + 1 < ends.size(); ++i) {
        const GifImage& image = gif.images[i];
        const GifImage& next = gif.images[i + 1];
        const bool isWiped =
            image.control.disposal == GifClear || image.control.disposal == GifRestore;
        ends[i] = waits(image) ||
                  (fills(image) && (isWiped || (fills(next) && isOpaqueGifImage(file, next))));
    }
    return ends;
}

} // namespace

bool isGif(const QByteArray& bytes) {
    return bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a");
}

ArtContent readGif(const ArtFile& file) {
    const GifStream gif = readGifStream(file);
    if (gif.images.empty()) {
        file.warn(CoreText::tr("it holds no image, so it is blank"));
        return stillContent(file.newPicture(gif.size));
    }
    const std::vector<bool> ends = gifImagesThatEndFrames(file, gif);
    std::vector<Ticks> durations;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (ends[i]) {
            // Browsers treat a delay of 1 as none.
            const int delay = gif.images[i].control.centiseconds;
            durations.push_back(delay > 1 ? milliseconds(10 * delay) : 0);
        }
    }
    const int passes = gif.loops == 0 ? 0 : gif.loops.value_or(0) + 1;
    ArtContent content = blankAnimation(file, gif.size, durations, passes);
    content.isGif = true;

    QImage canvas = file.newPicture(gif.size);
    FrameStore store(file);
    std::size_t frame = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        file.throwIfCancelled();
        const GifImage& image = gif.images[i];
        const QRect area = image.rect & canvas.rect();
        const bool restores = image.control.disposal == GifRestore && !area.isEmpty();
        const QImage beneath = restores ? canvas.copy(area) : QImage();
        drawGifImage(file, image, i + 1, canvas);
        if (ends[i]) {
            store.add(frame++, canvas);
        }
        if (restores) {
            paste(beneath, canvas, area.topLeft());
        } else if (image.control.disposal == GifClear) {
            clear(canvas, area);
        }
    }
    store.finish(content);
    return content;
}

} // namespace ks::art
