#pragma once

#include <QByteArray>

/// The samples' sounds, each as a whole WAV file.
namespace ks::samples {

QByteArray shotSound();
QByteArray hitSound();
QByteArray boomSound();
QByteArray stepSound();
QByteArray swishSound();

} // namespace ks::samples
