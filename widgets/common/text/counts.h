#pragma once

#include <QString>

/// Such as "1 frame" and "8 frames", to stand alone. A sentence has a %n of its own.
namespace ks {

QString countOfFrames(std::size_t count);
QString countOfSteps(std::size_t count);
QString countOfClips(std::size_t count);
QString countOfSheets(std::size_t count);
QString countOfAnimations(std::size_t count);

} // namespace ks
