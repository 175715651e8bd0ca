#include "formats/export/encoders.h"
#include "formats/export/sharing/gif_palette.h"
#include "formats/export/sharing/held_pictures.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <gif_lib.h>

#include <array>
#include <bit>
#include <mutex>

namespace ks {
namespace {

constexpr DelayRange kGifDelays{.unit = milliseconds(10), .shortest = 2};
constexpr double kFastestGifRate = 50;
constexpr int kLeastOpaque = 128;

/// A glow is soft all over, so cutting at one opacity would leave a disc of it, or nothing. Footage
/// that blends is dithered instead.
QImage gifPicture(const Footage& footage, std::size_t index) {
    constexpr std::array kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    QImage picture = footage.picture(index);
    for (int y = 0; footage.blends() && y < picture.height(); ++y) {
        uchar* alpha = picture.scanLine(y) + 3;
        for (int x = 0; x < picture.width(); ++x, alpha += 4) {
            *alpha = *alpha > 16 * kBayer[y % 4 * 4 + x % 4] + 8 ? 255 : 0;
        }
    }
    return picture;
}

/// What the pictures hold, which decides how they are stored.
struct GifSurvey {
    ColourCounts counts;
    std::size_t mostColoursInOne = 0;
    bool hasHoles = false;
    bool hasSoftPixels = false;

    void add(const QImage& picture) {
        const uchar* pixel = picture.constBits();
        for (const uchar* end = pixel + picture.sizeInBytes(); pixel < end; pixel += 4) {
            hasSoftPixels = hasSoftPixels || (pixel[3] != 0 && pixel[3] != 255);
            if (pixel[3] < kLeastOpaque) {
                hasHoles = true;
            } else {
                ++counts[qRgb(pixel[0], pixel[1], pixel[2])];
            }
        }
    }

    void add(const GifSurvey& one) {
        for (const auto& [colour, count] : one.counts) {
            counts[colour] += count;
        }
        mostColoursInOne = std::max(mostColoursInOne, one.counts.size());
        hasHoles = hasHoles || one.hasHoles;
        hasSoftPixels = hasSoftPixels || one.hasSoftPixels;
    }
};

class GifWriter {
public:
    /// The pictures share `palette`, unless they bring their own.
    GifWriter(QSize size, const GifPalette& palette)
        : m_file(EGifOpen(&m_bytes, appendBytes, nullptr),
                 [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
        require(m_file ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(m_file.get(), true);
        require(EGifPutScreenDesc(m_file.get(), size.width(), size.height(), 8,
                                  int(palette.colours.size()), colourMap(palette).get()));
        const std::array<GifByteType, 3> forEver{1, 0, 0};
        require(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(m_file.get(), 11, "NETSCAPE2.0"));
        require(EGifPutExtensionBlock(m_file.get(), forEver.size(), forEver.data()));
        require(EGifPutExtensionTrailer(m_file.get()));
    }

    void add(const QImage& picture, const QRect& rect, const GifPalette& palette, bool ownPalette,
             GraphicsControlBlock control) {
        control.TransparentColor = int(palette.colours.size());
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        require(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
        require(EGifPutImageDesc(m_file.get(), rect.x(), rect.y(), rect.width(), rect.height(),
                                 false, ownPalette ? colourMap(palette).get() : nullptr));
        std::vector<GifPixelType> row(rect.width());
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const uchar* pixel = picture.constScanLine(y) + rect.x() * 4;
            for (GifPixelType& index : row) {
                index = pixel[3] < kLeastOpaque
                            ? GifPixelType(control.TransparentColor)
                            : palette.indexOf.at(qRgb(pixel[0], pixel[1], pixel[2]));
                pixel += 4;
            }
            require(EGifPutLine(m_file.get(), row.data(), rect.width()));
        }
    }

    QByteArray finish() {
        m_file.reset();
        return m_bytes;
    }

private:
    using ColourMap = std::unique_ptr<ColorMapObject, void (*)(ColorMapObject*)>;

    static int appendBytes(GifFileType* file, const GifByteType* data, int size) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    }

    static void require(int result) {
        if (result != GIF_OK) {
            throw Error(CoreText::tr("There is not enough memory for the GIF."));
        }
    }

    static ColourMap colourMap(const GifPalette& palette) {
        std::vector<GifColorType> colours;
        for (const QRgb colour : palette.colours) {
            colours.push_back({uchar(qRed(colour)), uchar(qGreen(colour)), uchar(qBlue(colour))});
        }
        colours.resize(std::max<std::size_t>(2, std::bit_ceil(colours.size() + 1)));
        return {GifMakeMapObject(int(colours.size()), colours.data()), GifFreeMapObject};
    }

    QByteArray m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file;
};

/// Even steps look smoother than a faster rate with pictures skipped.
RenderSettings withinGifRate(const Performance& performance, RenderSettings settings) {
    if (settings.frameRate || !performance.changesOnlyAtSteps()) {
        settings.frameRate =
            std::min(settings.frameRate.value_or(performance.frameRate()), kFastestGifRate);
    }
    return settings;
}

QStringList gifNotes(const GifSurvey& survey, const RenderSettings& settings) {
    QStringList notes;
    if (survey.mostColoursInOne > kGifColours) {
        notes.append(CoreText::tr("GIF has 255 colours at most, so like ones were merged."));
    }
    if (survey.hasSoftPixels) {
        notes.append(CoreText::tr("GIF has no partly transparent pixels. A background colour "
                                  "keeps edges soft."));
    }
    if (settings.frameRate > kFastestGifRate) {
        notes.append(CoreText::tr("GIF shows 50 pictures a second at most."));
    }
    return notes;
}

} // namespace

ExportOutput exportGif(const ExportJob& job) {
    const Footage footage(job.performance, withinGifRate(job.performance, *job.target.render),
                          job.progress.part(0, 0.1));
    const std::vector<HeldPicture> held =
        holdPictures(footage, kGifDelays, job.progress.part(0.1, 0.2));
    GifSurvey survey;
    std::mutex mutex;
    forEachInParallel(held.size(), job.progress.part(0.2, 0.5), [&](std::size_t at) {
        GifSurvey one;
        one.add(gifPicture(footage, held[at].index));
        const std::scoped_lock lock(mutex);
        survey.add(one);
    });
    // Merged colours come from one palette, so that they do not flicker.
    const bool ownPalettes =
        survey.counts.size() > kGifColours && survey.mostColoursInOne <= kGifColours;
    GifPalette palette = chooseGifPalette(survey.counts);
    GifWriter writer(footage.view().size(), palette);
    QImage canvas(footage.view().size(), QImage::Format_RGBA8888);
    canvas.fill(0U);
    for (std::size_t at = 0; at < held.size(); ++at) {
        const QImage picture = gifPicture(footage, held[at].index);
        if (ownPalettes) {
            GifSurvey one;
            one.add(picture);
            palette = chooseGifPalette(one.counts);
        }
        // A GIF cannot draw a hole, so a picture with any is cleared away before the next.
        writer.add(picture, at == 0 ? picture.rect() : changedRect(canvas, picture), palette,
                   ownPalettes,
                   {.DisposalMode = survey.hasHoles ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                    .DelayTime = int(held[at].delay)});
        canvas = survey.hasHoles ? canvas : picture;
        job.progress.part(0.5, 1).report(double(at) / double(held.size()));
    }
    return {.files = {{job.target.path, writer.finish()}},
            .notes = gifNotes(survey, *job.target.render)};
}

} // namespace ks
