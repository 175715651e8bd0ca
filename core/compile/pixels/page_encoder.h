#pragma once

#include "compile/atlas/atlas.h"

namespace ks {

/// What runtime::decodePage reads, for each page of a project's atlas. Frames are stored sheet by
/// sheet in the order in which the clips play them, because frames that follow each other are
/// alike.
std::vector<QByteArray> encodePages(const Project& project, const Atlas& atlas,
                                    ProgressShare progress);

} // namespace ks
