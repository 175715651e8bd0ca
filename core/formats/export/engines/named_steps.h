#pragma once

#include "formats/export/engines/flipbooks.h"

namespace ks {

/// An entry of an atlas format that knows clips only by their frames' names.
struct NamedStep {
    PlacedFrame placed;
    /// Of the clip, or of a frame that no clip shows.
    QString name;
    /// The place in the clip, or -1.
    int index = -1;
    /// What engines ignore, but lets an import restore frames and clips.
    std::vector<std::pair<QString, QString>> extras;
};

/// Each clip's steps in playing order, then the frames that no clip shows. Characters for which
/// `allowed` is false become underscores in the names, which stay distinct.
std::vector<NamedStep> nameSteps(const Flipbooks& books, bool (*allowed)(QChar),
                                 QStringList& notes);

} // namespace ks
