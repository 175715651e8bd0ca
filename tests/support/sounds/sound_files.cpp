#include "tests/support/sounds/sound_files.h"

#include "tests/support/art_files/bytes.h"

#include <vorbis/vorbisenc.h>

#include <bit>
#include <cmath>

namespace ks::test {
namespace {

void flushPages(ogg_stream_state& stream, QByteArray& file) {
    for (ogg_page page{}; ogg_stream_flush(&stream, &page) != 0;) {
        file.append(reinterpret_cast<const char*>(page.header), page.header_len);
        file.append(reinterpret_cast<const char*>(page.body), page.body_len);
    }
}

void encodeBlocks(vorbis_dsp_state& encoder, ogg_stream_state& stream) {
    vorbis_block block{};
    vorbis_block_init(&encoder, &block);
    while (vorbis_analysis_blockout(&encoder, &block) == 1) {
        vorbis_analysis(&block, nullptr);
        vorbis_bitrate_addblock(&block);
        for (ogg_packet packet{}; vorbis_bitrate_flushpacket(&encoder, &packet) == 1;) {
            ogg_stream_packetin(&stream, &packet);
        }
    }
    vorbis_block_clear(&block);
}

} // namespace

Recording ramp(double seconds, int rate) {
    Recording recording{std::vector<float>(std::lround(seconds * rate)), 1, rate};
    for (std::size_t at = 0; at < recording.samples.size(); ++at) {
        recording.samples[at] = static_cast<float>(at) / recording.samples.size();
    }
    return recording;
}

Recording thud(double seconds, int rate) {
    Recording recording = ramp(seconds, rate);
    for (float& sample : recording.samples) {
        sample = 0.8 * (1 - sample) * (1 - sample) * std::sin(sample * seconds * 1000);
    }
    return recording;
}

QByteArray wavFile(const Recording& recording, int bits) {
    Bytes data;
    for (const float sample : recording.samples) {
        const std::int64_t whole = std::llround(std::ldexp(sample, bits - 1));
        const std::int64_t value =
            bits == 32
                ? std::bit_cast<std::uint32_t>(sample)
                : std::min(whole, (std::int64_t{1} << (bits - 1)) - 1) + (bits == 8 ? 128 : 0);
        for (int shift = 0; shift < bits; shift += 8) {
            data.u8(value >> shift);
        }
    }
    const int block = recording.channels * bits / 8;
    Bytes file;
    file.raw("RIFF").u32(36 + data.data.size()).raw("WAVEfmt ").u32(16).u16(bits == 32 ? 3 : 1);
    file.u16(recording.channels).u32(recording.rate).u32(recording.rate * block).u16(block);
    return file.u16(bits).raw("data").u32(data.data.size()).raw(data.data).data;
}

QByteArray oggFile(const Recording& recording) {
    vorbis_info info{};
    vorbis_info_init(&info);
    vorbis_encode_init_vbr(&info, recording.channels, recording.rate, 0.5F);
    vorbis_dsp_state encoder{};
    vorbis_analysis_init(&encoder, &info);
    ogg_stream_state stream{};
    ogg_stream_init(&stream, 1);

    QByteArray file;
    vorbis_comment comment{};
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&encoder, &comment, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) {
        ogg_stream_packetin(&stream, &header);
        flushPages(stream, file);
    }
    const int moments = static_cast<int>(recording.samples.size()) / recording.channels;
    float** channels = vorbis_analysis_buffer(&encoder, moments);
    for (int at = 0; at < moments * recording.channels; ++at) {
        channels[at % recording.channels][at / recording.channels] = recording.samples[at];
    }
    vorbis_analysis_wrote(&encoder, moments);
    vorbis_analysis_wrote(&encoder, 0);
    encodeBlocks(encoder, stream);
    flushPages(stream, file);

    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
    return file;
}

} // namespace ks::test
