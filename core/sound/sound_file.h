#pragma once

#include "sound/sound.h"

#include <QHash>
#include <QString>

#include <memory>

/// Reading WAV and Ogg Vorbis files, which are told apart by their content.
namespace ks {

inline constexpr int kLargestSoundMegabytes = 64;
inline constexpr int kLongestSoundMinutes = 5;
inline constexpr int kHighestSoundRate = 192'000;

/// Whether the file is meant as a sound, even one of a format that cannot be read.
bool isSoundFile(const QString& path);

/// Throws an Error that gives the cause.
Sound decodeSound(const QByteArray& bytes);
/// Throws an Error that names the file and the cause.
Sound readSound(const QString& path);

/// A sound, or why there is none.
struct LoadedSound {
    std::shared_ptr<const Sound> sound;
    QString error;
};

/// By absolute path.
using SoundLibrary = QHash<QString, LoadedSound>;

LoadedSound loadSound(const QString& path);

} // namespace ks
