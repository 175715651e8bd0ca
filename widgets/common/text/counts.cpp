#include "widgets/common/text/counts.h"

#include <QObject>

namespace ks {

QString countOfFrames(std::size_t count) {
    return count == 1 ? QObject::tr("1 frame")
                      : QObject::tr("%n frames", nullptr, static_cast<int>(count));
}

QString countOfSteps(std::size_t count) {
    return count == 1 ? QObject::tr("1 step")
                      : QObject::tr("%n steps", nullptr, static_cast<int>(count));
}

QString countOfClips(std::size_t count) {
    return count == 1 ? QObject::tr("1 clip")
                      : QObject::tr("%n clips", nullptr, static_cast<int>(count));
}

QString countOfSheets(std::size_t count) {
    return count == 1 ? QObject::tr("1 sheet")
                      : QObject::tr("%n sheets", nullptr, static_cast<int>(count));
}

QString countOfAnimations(std::size_t count) {
    return count == 1 ? QObject::tr("1 animation")
                      : QObject::tr("%n animations", nullptr, static_cast<int>(count));
}

} // namespace ks
