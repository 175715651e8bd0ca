#include "formats/import/art_formats.h"

#include "formats/import/art_import.h"
#include "formats/import/aseprite/aseprite.h"
#include "formats/import/atlases/atlases.h"
#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"
#include "formats/import/reading/pixels.h"
#include "project/support/error.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace ks::art {
namespace {

struct ArtFormat {
    ArtKind kind;
    bool (*recognises)(const QByteArray& bytes);
    ArtContent (*read)(const ArtFile& file);
    const char* patterns;
};

/// Formats with a signature come first.
constexpr std::array kArtFormats{
    ArtFormat{ArtKind::Picture, isPng, readPng, "*.png *.apng"},
    ArtFormat{ArtKind::Picture, isGif, readGif, "*.gif"},
    ArtFormat{ArtKind::Picture, isWebp, readWebp, "*.webp"},
    ArtFormat{ArtKind::Picture, isJpeg, readJpeg, "*.jpg *.jpeg"},
    ArtFormat{ArtKind::Picture, isBmp, readBmp, "*.bmp"},
    ArtFormat{ArtKind::Aseprite, isAseprite, readAseprite, "*.aseprite *.ase"},
    ArtFormat{ArtKind::Picture, isTga, readTga, "*.tga"},
    ArtFormat{ArtKind::Atlas, isJsonAtlas, readJsonAtlas, "*.json"},
    ArtFormat{ArtKind::Atlas, isSparrowAtlas, readSparrowAtlas, "*.xml"},
    ArtFormat{ArtKind::Atlas, isPlistAtlas, readPlistAtlas, "*.plist"},
    ArtFormat{ArtKind::Atlas, isLibgdxAtlas, readLibgdxAtlas, "*.atlas *.atlas.txt"},
};

const ArtFormat* findArtFormat(const ArtFile& file) {
    const auto found = std::ranges::find_if(
        kArtFormats, [&](const ArtFormat& format) { return format.recognises(file.bytes()); });
    return found == kArtFormats.end() ? nullptr : &*found;
}

/// Text that is too broken to recognise goes to the reader that can say what is wrong with it.
const ArtFormat* findAtlasFormatByName(const ArtFile& file) {
    const QString name = QFileInfo(file.path()).fileName();
    const auto found = std::ranges::find_if(kArtFormats, [&](const ArtFormat& format) {
        return format.kind == ArtKind::Atlas &&
               QDir::match(QString::fromLatin1(format.patterns), name);
    });
    return found == kArtFormats.end() ? nullptr : &*found;
}

const ArtFormat& requireArtFormat(const ArtFile& file) {
    if (file.bytes().isEmpty()) {
        file.refuse(CoreText::tr("the file is empty"));
    }
    const ArtFormat* format = findArtFormat(file);
    if (format == nullptr) {
        format = findAtlasFormatByName(file);
    }
    if (format == nullptr) {
        file.refuse(
            CoreText::tr("its content is not art in a known format (PNG, APNG, GIF, WebP, "
                         "JPEG, BMP, TGA, Aseprite, or a JSON, Sparrow, libGDX or plist atlas)"));
    }
    return *format;
}

ArtFrame frameOfFile(const QString& path, const QRect& rect) {
    const QString name = QFileInfo(path).completeBaseName();
    return {.source = name, .name = name, .rect = rect};
}

/// Null if the file may be left out and cannot be read. That it has gone is worth no warning,
/// because its frame then shows as missing.
QImage readNumberedPicture(const QString& path, Reading& reading) {
    try {
        return readPicture(ArtFile(path, reading));
    } catch (const Error& error) {
        if (!reading.skipsBadFiles) {
            throw;
        }
        if (QFileInfo::exists(path)) {
            reading.warnings.append(error.message());
            reading.shortfall = reading.shortfall.isEmpty() ? error.message() : reading.shortfall;
        }
        return {};
    }
}

ArtContent readSequence(const QStringList& paths, Reading& reading) {
    const ArtFile first(paths.front(), {}, reading);
    first.checkFrameCount(paths.size());
    QStringList read;
    FrameStore store(first);
    std::vector<QSize> sizes;
    std::int64_t pixels = 0;
    for (const QString& path : paths) {
        first.throwIfCancelled();
        const QImage picture = readNumberedPicture(path, reading);
        if (picture.isNull()) {
            continue;
        }
        store.add(sizes.size(), picture);
        read.append(path);
        sizes.push_back(picture.size());
        first.checkUntrimmedPixels(pixels += pixelCount(picture.size()));
    }
    if (read.isEmpty()) {
        throw reading.shortfall.isEmpty()
            ? Error(paths.front(), CoreText::tr("the file is missing, as are all of its sequence"))
            : Error(reading.shortfall);
    }
    const std::vector<QRect> places = layOutFrames(first, sizes);
    ArtContent content{.kind = ArtKind::Sequence, .picture = store.finish(places)};
    content.isGif = isGif(readHead(read.front(), 6));
    for (qsizetype i = 0; i < read.size(); ++i) {
        content.frames.push_back(frameOfFile(read[i], places[i]));
    }
    return content;
}

ArtContent readOneOrSeveral(const QStringList& paths, Reading& reading) {
    if (paths.size() > 1 && recogniseByHead(paths.front()) != ArtKind::Atlas) {
        return readSequence(paths, reading);
    }
    reading.morePages = paths.mid(1);
    ArtContent content = readContent(ArtFile(paths.front(), reading));
    if (reading.isSequence && content.kind == ArtKind::Picture) {
        content.kind = ArtKind::Sequence;
        content.frames = {frameOfFile(paths.front(), content.picture.rect())};
    }
    return content;
}

} // namespace

std::optional<ArtKind> recognise(const ArtFile& file) {
    const ArtFormat* format = findArtFormat(file);
    return format != nullptr ? std::optional(format->kind) : std::nullopt;
}

std::optional<ArtKind> recogniseByHead(const QString& path) {
    constexpr qint64 kHeadBytes = 64 * 1024;
    Reading reading;
    return recognise(ArtFile(path, readHead(path, kHeadBytes), reading));
}

ArtContent readContent(const ArtFile& file) {
    return requireArtFormat(file).read(file);
}

QImage readPicture(const ArtFile& file) {
    const ArtFormat& format = requireArtFormat(file);
    if (format.kind == ArtKind::Atlas) {
        file.refuse(CoreText::tr("a picture is needed here, and this is an atlas"));
    }
    const ArtContent content = format.read(file);
    return content.picture.copy(content.frames[0].rect);
}

ArtContent readFiles(const QStringList& paths, Reading& reading) {
    ArtContent content;
    try {
        content = readOneOrSeveral(paths, reading);
    } catch (const std::bad_alloc&) {
        throw Error(paths.front(), CoreText::tr("there is not enough memory to read it"));
    }
    reading.files.removeDuplicates();
    content.files = reading.files;
    content.warnings = reading.warnings;
    return content;
}

} // namespace ks::art

namespace ks {

QStringList artNameFilters() {
    QStringList patterns;
    for (const art::ArtFormat& format : art::kArtFormats) {
        patterns += QString::fromLatin1(format.patterns).split(' ');
    }
    return patterns;
}

} // namespace ks
