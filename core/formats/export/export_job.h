#pragma once

#include "compile/atlas/atlas.h"
#include "compile/footage/performance.h"
#include "project/files/files.h"

#include <QSet>

#include <optional>

namespace ks {

/// What is exported.
struct ExportSource {
    Project project;
    ArtLibrary art;
    /// The project's or pack's own file, if it has one.
    QString path;
    /// If it is set, shared pictures play this, and need no project.
    std::optional<Performance> performance;
    /// The actor's seed in shared pictures.
    std::uint32_t seed = 0;
    /// What a game does to that actor, in order of time.
    std::vector<ScriptedCall> calls;
};

/// The files that a source was read from. No export may replace one.
class SourceFiles {
public:
    explicit SourceFiles(const ExportSource& source);

    /// Each once, the source's own file first.
    const QStringList& paths() const { return m_paths; }
    /// Where new numbered files would join the art.
    const QStringList& folders() const { return m_folders; }
    bool contains(const QString& path) const;
    /// Whether a file at `path` would be such a one.
    bool wouldTakeIn(const QString& path) const;

private:
    QStringList m_paths;
    QStringList m_folders;
    QSet<QString> m_identities;
    QSet<QString> m_sequences;
};

/// What a format is given. The project has no errors, and is already baked if the target asks, and
/// flattened if the format needs it.
struct ExportJob {
    const Project& project;
    const ArtLibrary& art;
    const ExportTarget& target;
    const SourceFiles& sources;
    ProgressShare progress;
    /// What to draw, for a format that shares pictures.
    Performance performance;
};

/// What a format gives back. Nothing has been written yet.
struct ExportOutput {
    /// The first is the one that the target names, unless that is a folder or a sequence.
    std::vector<OutputFile> files;
    /// Files of the source that go with them, into one folder. Their bytes stay as they are.
    std::vector<OutputFile> copies;
    /// What the format could not carry, and what the user needs to know to load it.
    QStringList notes;
    std::optional<Atlas> atlas;
    /// With an atlas: the frames, clips and animations that the files hold. The frames are the
    /// first of the atlas's regions.
    Project carried;
};

/// Adds the sentence with the first few names in place of its %1, unless there are none.
void noteNames(QStringList& notes, const QString& sentence, QStringList names);

/// The path of a file beside `path`, with `ending` in place of its extension.
QString withEnding(const QString& path, const QString& ending);

} // namespace ks
