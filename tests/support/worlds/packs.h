#pragma once

#include "project/model/project.h"

#include <QByteArray>
#include <kinesprite/kinesprite.hpp>

namespace ks::test {

/// What exporting the project gives, with art painted for it.
QByteArray packBytesOf(const Project& project);

/// Loads the bytes as a game would. Throws Error if they are refused.
kinesprite::Pack loadForGame(const QByteArray& bytes);

inline kinesprite::Pack packOf(const Project& project) {
    return loadForGame(packBytesOf(project));
}

} // namespace ks::test
