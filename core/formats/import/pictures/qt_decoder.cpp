#include "formats/import/pictures/qt_decoder.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

#include <mutex>

namespace ks::art {

QImage decodeWithQt(const ArtFile& file, const char* format) {
    static std::once_flag raised;
    std::call_once(raised, [] {
        constexpr int kMegabytes = limits::kPictureSide / 1024 * limits::kPictureSide / 1024 * 4;
        QImageReader::setAllocationLimit(kMegabytes + 1);
    });

    QBuffer buffer;
    buffer.setData(file.bytes());
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (!size.isValid()) {
        file.refuse(CoreText::tr("its header is damaged"));
    }
    file.checkedSize(size.width(), size.height());
    QImage picture = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (picture.isNull()) {
        file.refuse(CoreText::tr("its pixels are damaged (%1)").arg(reader.errorString()));
    }
    picture.setColorSpace({});
    return picture;
}

} // namespace ks::art
