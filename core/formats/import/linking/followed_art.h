#pragma once

#include "project/model/project.h"

#include <QSet>

#include <functional>
#include <map>

namespace ks {

struct LoadedArt;

/// What following changed art has done to a project, so that it can be taken back.
///
/// Art that is being exported or checked out passes through states that nobody meant. So each state
/// is met by the sheet as the artist left it, and never by what the state before made of it. That
/// starting point moves on only when the artist works on something that the new art brought.
///
/// It is a value that is cheap to copy, and belongs with one state of the project.
class FollowedArt {
public:
    /// Makes a sheet and its clips fit the art as it is now. Returns warnings.
    QStringList follow(Project& project, Id sheet, const LoadedArt& loaded);
    /// For following that was done elsewhere: `sheet` and its `clips` have become what `project`
    /// holds.
    void note(const Shared<Sheet>& sheet, const std::vector<Shared<Clip>>& clips,
              const Project& project);
    /// Takes an edit over into the starting points, or else moves them on.
    void noteEdit(const Project& before, const Project& after);
    /// For when the art has moved to other paths.
    void changePaths(const std::function<void(Shared<Sheet>&)>& change);

    /// The project without what following did: the artist's own work, which is what is saved.
    Project workIn(Project project) const;
    /// About how much memory it takes that it does not share with `other`.
    std::size_t bytesBeyond(const FollowedArt& other) const;

private:
    struct ClipChange {
        /// Unset for the clip of a new tag.
        std::optional<Shared<Clip>> before;
        Shared<Clip> after;
    };
    struct Change {
        Shared<Sheet> before;
        Shared<Sheet> after;
        std::vector<ClipChange> clips;
        /// The new clips, and the frames that are new or show other pixels.
        QSet<Id> brought;

        /// The frames and clips that the artist's own work lacks.
        QList<Id> newFrames() const;
        QHash<QString, Id> newClipsByTag() const;
    };

    static void takeBack(Project& project, const std::vector<const Change*>& changes);

    std::map<Id, Shared<Change>> m_changes;
};

} // namespace ks
