#include "formats/import/reading/art_file.h"

#include "project/support/error.h"

#include <QStringDecoder>

namespace ks::art {
namespace {

/// A damaged file can be wrong in a million places; nobody reads on after these.
constexpr qsizetype kMostWarnings = 50;

} // namespace

ArtFile::ArtFile(const QString& path, Reading& reading) : ArtFile(path, {}, reading) {
    reading.files.append(path);
    m_bytes = readFile(path);
}

ArtFile::ArtFile(QString path, QByteArray bytes, Reading& reading)
    : m_path(std::move(path)), m_bytes(std::move(bytes)), m_reading(&reading) {}

QByteArray ArtFile::text() const {
    try {
        return decodeText(m_bytes);
    } catch (const Error& error) {
        m_reading->metBadText = true;
        if (!m_reading->oldEncoding) {
            refuse(error.message());
        }
        warn(error.message());
        return peekAtText(QString(QStringDecoder(*m_reading->oldEncoding)(m_bytes)).toUtf8());
    }
}

void ArtFile::refuse(const QString& cause) const {
    throw Error(m_path, cause);
}

void ArtFile::refuse(const QString& place, const QString& cause) const {
    refuse(place + ": " + cause);
}

void ArtFile::refuseAsCutShort() const {
    refuse(CoreText::tr("byte %1").arg(m_bytes.size()), CoreText::tr("the file is cut short"));
}

void ArtFile::refuseAsTooLarge() const {
    refuse(CoreText::tr("its frames, untrimmed, are past the limit of %1x%2 pixels together")
               .arg(limits::kPictureSide)
               .arg(limits::kSheetHeight));
}

void ArtFile::warn(const QString& message) const {
    QStringList& warnings = m_reading->warnings;
    if (warnings.size() > kMostWarnings) {
        return;
    }
    const QString line =
        m_path + ": " +
        (warnings.size() < kMostWarnings ? message : CoreText::tr("further warnings are left out"));
    if (!warnings.contains(line)) {
        warnings.append(line);
    }
}

void ArtFile::warnOfShortfall(const QString& message) const {
    warn(message);
    suspectShortfall(message);
}

void ArtFile::suspectShortfall(const QString& message) const {
    if (m_reading->shortfall.isEmpty()) {
        m_reading->shortfall = m_path + ": " + message;
    }
}

void ArtFile::throwIfCancelled() const {
    if (m_reading->progress != nullptr) {
        m_reading->progress->throwIfCancelled();
    }
}

QSize ArtFile::checkedSize(std::int64_t width, std::int64_t height) const {
    if (width < 1 || height < 1) {
        refuse(CoreText::tr("a picture of %1x%2 has no pixels").arg(width).arg(height));
    }
    if (width > limits::kPictureSide || height > limits::kPictureSide ||
        width * height > m_reading->pixelLimit) {
        refuse(CoreText::tr("a picture of %1x%2 is past the limit of %3x%3")
                   .arg(width)
                   .arg(height)
                   .arg(limits::kPictureSide));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void ArtFile::addWork(QSize area) const {
    constexpr int kMostPictures = 16;
    m_reading->work += area.isEmpty() ? 0 : std::int64_t{area.width()} * area.height();
    if (m_reading->work > m_reading->pixelLimit * kMostPictures) {
        refuse(CoreText::tr("its layers, patches or pages together are past the limit of %1 "
                            "pictures of %2x%2")
                   .arg(kMostPictures)
                   .arg(limits::kPictureSide));
    }
}

void ArtFile::checkFrameCount(std::int64_t count) const {
    if (count < 1) {
        refuse(CoreText::tr("it holds no frames"));
    }
    if (count > limits::kFrames) {
        refuse(CoreText::tr("its number of frames, %1, is past the limit of %2")
                   .arg(count)
                   .arg(limits::kFrames));
    }
}

void ArtFile::checkUntrimmedPixels(std::int64_t count) const {
    if (count > m_reading->pixelLimit * (limits::kSheetHeight / limits::kPictureSide)) {
        refuseAsTooLarge();
    }
}

QImage ArtFile::newPicture(QSize size) const {
    QImage picture(checkedSize(size.width(), size.height()), QImage::Format_RGBA8888);
    if (picture.isNull()) {
        refuse(CoreText::tr("there is not enough memory for a picture of %1x%2")
                   .arg(size.width())
                   .arg(size.height()));
    }
    picture.fill(0);
    return picture;
}

} // namespace ks::art
