#pragma once

#include <QString>

/// Such as "1 frame" and "8 frames". English needs both forms spelt out, having no translation
/// file.
namespace ks {

QString countOfFrames(std::size_t count);
QString countOfSteps(std::size_t count);
QString countOfClips(std::size_t count);
QString countOfSheets(std::size_t count);
QString countOfAnimations(std::size_t count);

} // namespace ks
