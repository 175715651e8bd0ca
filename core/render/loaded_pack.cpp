#include "render/loaded_pack.h"

#include "project/support/error.h"
#include "runtime/limits.h"

#include <QCoreApplication>

namespace ks {

LoadedPack loadPackTables(const QByteArray& bytes, const QString& fileName) {
    ks_pack* pack = nullptr;
    const char* reason = nullptr;
    if (ks_pack_load(bytes.constData(), static_cast<std::size_t>(bytes.size()), &pack, &reason) !=
        KS_OK) {
        throw Error(fileName, QString::fromUtf8(reason));
    }
    return {{pack, ks_pack_destroy}, {}};
}

LoadedPack loadPack(const QByteArray& bytes, const QString& fileName) {
    const auto refusal = [&](const char* cause) {
        return Error(fileName, QCoreApplication::translate("ks::LoadedPack", cause));
    };
    LoadedPack loaded = loadPackTables(bytes, fileName);
    const ks_pack* pack = loaded.pack.get();
    std::vector<QSize> sizes(static_cast<std::size_t>(ks_pack_count(pack, KS_KIND_PAGE)));
    qint64 pixels = 0;
    int page = 0;
    for (QSize& size : sizes) {
        ks_pack_page_size(pack, page++, &size.rwidth(), &size.rheight());
        pixels += qint64{size.width()} * size.height();
    }
    if (pixels > limits::kAllPixels) {
        throw refusal(
            QT_TRANSLATE_NOOP("ks::LoadedPack", "its pages need more than 4 GB of memory"));
    }
    page = 0;
    for (const QSize size : sizes) {
        QImage& image = loaded.pages.emplace_back(size, QImage::Format_RGBA8888);
        if (image.isNull()) {
            throw refusal(
                QT_TRANSLATE_NOOP("ks::LoadedPack", "there is not enough memory for its pages"));
        }
        if (ks_pack_read_page(pack, page++, KS_ALPHA_STRAIGHT, image.bits(),
                              static_cast<std::size_t>(image.sizeInBytes())) != KS_OK) {
            throw refusal(QT_TRANSLATE_NOOP("ks::LoadedPack", "the pixels of a page are damaged"));
        }
    }
    return loaded;
}

} // namespace ks
