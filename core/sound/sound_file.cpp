#include "sound/sound_file.h"

#include "project/files/files.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QtEndian>
#include <SDL_audio.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace ks {
namespace {

constexpr int kRiffHeaderBytes = 12;

bool isWav(const QByteArray& head) {
    return head.startsWith("RIFF") && head.mid(8, 4) == "WAVE";
}

bool isOgg(const QByteArray& head) {
    return head.startsWith("OggS");
}

Error cutShort() {
    return Error(CoreText::tr("the sound is cut short"));
}

void requireSoundLimits(int channels, std::int64_t rate, std::int64_t moments) {
    if (channels > 2) {
        throw Error(CoreText::tr("it has %n channels, and a sound must be mono or stereo", nullptr,
                                 channels));
    }
    if (rate < 1 || rate > kHighestSoundRate) {
        throw Error(CoreText::tr("its rate is %L1 Hz, and the limit is %L2")
                        .arg(rate)
                        .arg(kHighestSoundRate));
    }
    if (moments > rate * 60 * kLongestSoundMinutes) {
        throw Error(CoreText::tr("it lasts more than the limit of %n minutes", nullptr,
                                 kLongestSoundMinutes));
    }
}

/// SDL would ask for all the memory that the file claims, and then take half a sound in silence.
void requireWholeData(const QByteArray& wav) {
    for (qint64 at = kRiffHeaderBytes; at + 8 <= wav.size();) {
        const qint64 size = qFromLittleEndian<quint32>(wav.constData() + at + 4);
        if (wav.mid(at, 4) == "data" && at + 8 + size > wav.size()) {
            throw cutShort();
        }
        at += 8 + size + size % 2;
    }
}

Sound decodeWav(const QByteArray& bytes) {
    requireWholeData(bytes);
    const auto failure = [] {
        return Error(
            CoreText::tr("it is not a WAV file that can be read (%1)").arg(SDL_GetError()));
    };
    SDL_AudioSpec spec{};
    Uint8* data = nullptr;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.constData(), static_cast<int>(bytes.size())), 1,
                        &spec, &data, &size)) {
        throw failure();
    }
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owned(data, SDL_FreeWAV);
    const std::size_t count = size / (SDL_AUDIO_BITSIZE(spec.format) / 8);
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, spec.format, 1, 1, AUDIO_S16SYS, 1, 1) < 0 ||
        spec.channels == 0) {
        throw failure();
    }
    requireSoundLimits(spec.channels, spec.freq, static_cast<std::int64_t>(count / spec.channels));
    // SDL converts in place, and needs more room while it does.
    std::vector<std::int16_t> samples(std::size_t{size} * conversion.len_mult / 2 + 1);
    conversion.buf = reinterpret_cast<Uint8*>(samples.data());
    conversion.len = static_cast<int>(size);
    std::copy_n(data, size, conversion.buf);
    if (SDL_ConvertAudio(&conversion) < 0) {
        throw failure();
    }
    samples.resize(count);
    samples.shrink_to_fit();
    return {std::move(samples), spec.channels, spec.freq};
}

std::size_t readBuffer(void* to, std::size_t size, std::size_t count, void* buffer) {
    const auto wanted = static_cast<qint64>(size) * static_cast<qint64>(count);
    return static_cast<QBuffer*>(buffer)->read(static_cast<char*>(to), wanted) / size;
}

/// Without a way to seek, the library reads straight through and trusts no length in the file.
constexpr ov_callbacks kFromBuffer{.read_func = readBuffer};

Sound decodeOgg(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    OggVorbis_File file{};
    if (const int result = ov_open_callbacks(&buffer, &file, nullptr, 0, kFromBuffer); result < 0) {
        throw Error(result == OV_ENOTVORBIS ? CoreText::tr("this Ogg file holds no Vorbis sound")
                                            : CoreText::tr("the sound is damaged"));
    }
    const auto closer = qScopeGuard([&file] { ov_clear(&file); });
    const vorbis_info first = *ov_info(&file, -1);
    requireSoundLimits(first.channels, first.rate, 0);
    std::vector<std::int16_t> samples;
    std::array<std::int16_t, 4096> block{};
    while (const long size = ov_read(&file, reinterpret_cast<char*>(block.data()), sizeof block,
                                     Q_BYTE_ORDER == Q_BIG_ENDIAN, 2, 1, nullptr)) {
        const vorbis_info* now = ov_info(&file, -1);
        if (size < 0 || now->channels != first.channels || now->rate != first.rate) {
            throw Error(CoreText::tr("the sound is damaged"));
        }
        samples.insert(samples.end(), block.begin(), block.begin() + size / 2);
        requireSoundLimits(first.channels, first.rate, std::ssize(samples) / first.channels);
    }
    if (ogg_stream_eos(&file.os) == 0) {
        throw cutShort();
    }
    return {std::move(samples), first.channels, static_cast<int>(first.rate)};
}

} // namespace

bool isSoundFile(const QString& path) {
    static const QStringList kSuffixes{"wav", "ogg", "oga", "opus", "mp3", "flac", "aiff", "m4a"};
    const QFileInfo file(path);
    const QByteArray head = readHead(path, kRiffHeaderBytes);
    return isWav(head) || isOgg(head) ||
           (!file.isDir() && kSuffixes.contains(file.suffix(), Qt::CaseInsensitive));
}

Sound decodeSound(const QByteArray& bytes) {
    if (!isWav(bytes) && !isOgg(bytes)) {
        throw Error(CoreText::tr("a sound must be a WAV or Ogg Vorbis file, and this is neither"));
    }
    Sound sound = isWav(bytes) ? decodeWav(bytes) : decodeOgg(bytes);
    if (sound.moments() == 0) {
        throw Error(CoreText::tr("the sound is empty"));
    }
    return sound;
}

Sound readSound(const QString& path) {
    if (QFileInfo(path).size() > qint64{kLargestSoundMegabytes} << 20) {
        throw Error(path, CoreText::tr("it is larger than the limit of %1 MB for a sound")
                              .arg(kLargestSoundMegabytes));
    }
    const QByteArray bytes = readFile(path);
    try {
        return decodeSound(bytes);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

LoadedSound loadSound(const QString& path) {
    try {
        return {std::make_shared<Sound>(readSound(path))};
    } catch (const Error& error) {
        return {.error = error.message()};
    }
}

} // namespace ks
