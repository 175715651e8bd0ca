#include "formats/export/encoders.h"
#include "formats/export/sharing/held_pictures.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

#include <memory>

namespace ks {
namespace {

using WebpMuxer = std::unique_ptr<WebPMux, void (*)(WebPMux*)>;

/// Empty if it fails.
QByteArray encodeLosslessWebp(const QImage& image) {
    std::uint8_t* data = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(
        image.constBits(), image.width(), image.height(), int(image.bytesPerLine()), &data);
    const auto release = qScopeGuard([&] { WebPFree(data); });
    return {reinterpret_cast<const char*>(data), qsizetype(size)};
}

} // namespace

ExportOutput exportWebp(const ExportJob& job) {
    const std::vector<PicturePatch> patches = encodePatches(job, encodeLosslessWebp);
    const auto require = [&](WebPMuxError result) {
        if (result != WEBP_MUX_OK) {
            throw Error(job.target.path, CoreText::tr("the pictures are too large for WebP"));
        }
    };
    const WebpMuxer mux(WebPMuxNew(), WebPMuxDelete);
    for (const auto& [rect, delay, bytes] : patches) {
        const WebPMuxFrameInfo frame{
            .bitstream = {reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                          std::size_t(bytes.size())},
            .x_offset = rect.x(),
            .y_offset = rect.y(),
            .duration = int(delay),
            .id = WEBP_CHUNK_ANMF,
            .dispose_method = WEBP_MUX_DISPOSE_NONE,
            .blend_method = WEBP_MUX_NO_BLEND};
        require(WebPMuxPushFrame(mux.get(), &frame, 0));
    }
    const WebPMuxAnimParams forEver{.bgcolor = 0, .loop_count = 0};
    require(WebPMuxSetAnimationParams(mux.get(), &forEver));
    WebPData data{};
    const auto release = qScopeGuard([&] { WebPDataClear(&data); });
    require(WebPMuxAssemble(mux.get(), &data));
    return {.files = {{job.target.path, QByteArray(reinterpret_cast<const char*>(data.bytes),
                                                   qsizetype(data.size))}}};
}

} // namespace ks
