#include "widgets/common/text/counts.h"

#include <QObject>

namespace ks {

QString countOfFrames(std::size_t count) {
    return QObject::tr("%n frames", "%n frame", static_cast<int>(count));
}

QString countOfSteps(std::size_t count) {
    return QObject::tr("%n steps", "%n step", static_cast<int>(count));
}

QString countOfClips(std::size_t count) {
    return QObject::tr("%n clips", "%n clip", static_cast<int>(count));
}

QString countOfSheets(std::size_t count) {
    return QObject::tr("%n sheets", "%n sheet", static_cast<int>(count));
}

QString countOfAnimations(std::size_t count) {
    return QObject::tr("%n animations", "%n animation", static_cast<int>(count));
}

} // namespace ks
