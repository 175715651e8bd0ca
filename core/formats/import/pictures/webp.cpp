#include "formats/import/pictures/pictures.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"

#include <QtEndian>

#include <webp/demux.h>

#include <memory>

namespace ks::art {
namespace {

ArtContent blankWebp(const ArtFile& file, const WebPData& data) {
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data),
                                                                           WebPDemuxDelete);
    if (!demuxer) {
        file.refuse(CoreText::tr("its WebP chunks are damaged"));
    }
    const auto feature = [&](WebPFormatFeature which) {
        return WebPDemuxGetI(demuxer.get(), which);
    };
    const QSize size =
        file.checkedSize(feature(WEBP_FF_CANVAS_WIDTH), feature(WEBP_FF_CANVAS_HEIGHT));
    file.checkFrameCount(feature(WEBP_FF_FRAME_COUNT));
    std::vector<Ticks> durations;
    WebPIterator frame;
    for (int more = WebPDemuxGetFrame(demuxer.get(), 1, &frame); more != 0;
         more = WebPDemuxNextFrame(&frame)) {
        durations.push_back(milliseconds(frame.duration));
    }
    WebPDemuxReleaseIterator(&frame);
    return blankAnimation(file, size, durations, feature(WEBP_FF_LOOP_COUNT));
}

} // namespace

bool isWebp(const QByteArray& bytes) {
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
}

ArtContent readWebp(const ArtFile& file) {
    const QByteArray& bytes = file.bytes();
    if (qFromLittleEndian<std::uint32_t>(bytes.data() + 4) > bytes.size() - 8) {
        file.refuseAsCutShort();
    }
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                        static_cast<std::size_t>(bytes.size())};
    ArtContent content = blankWebp(file, data);
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    FrameStore store(file);
    std::size_t number = 0;
    for (const ArtFrame& frame : content.frames) {
        file.throwIfCancelled();
        ++number;
        std::uint8_t* canvas = nullptr;
        int endTime = 0;
        if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &canvas, &endTime) == 0) {
            file.refuse(CoreText::tr("frame %1").arg(number),
                        CoreText::tr("its pixels are damaged"));
        }
        // The decoder draws the next frame over this one.
        store.add(number - 1,
                  QImage(canvas, frame.rect.width(), frame.rect.height(), QImage::Format_RGBA8888)
                      .copy());
    }
    store.finish(content);
    return content;
}

} // namespace ks::art
