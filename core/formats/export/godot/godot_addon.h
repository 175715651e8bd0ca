#pragma once

#include "project/files/files.h"

#include <QVersionNumber>

namespace ks {

/// The add-on that plays packs in Godot: what one Godot project has of it, beside the one that
/// came with this program. Each function throws Error if a file cannot be read.
class GodotAddon {
public:
    enum class State : std::uint8_t {
        /// Or some of its files are.
        Missing,
        Older,
        /// As new as ours, or newer.
        Present,
        /// Its folder holds files that give no version. They may be newer, or somebody's own.
        Unknown,
    };

    /// `godotProject` is the project's top folder.
    explicit GodotAddon(const QString& godotProject);

    State state() const { return m_state; }
    /// Where it goes in the project.
    const QString& folder() const { return m_folder; }
    /// Each is null if there is no such add-on.
    const QVersionNumber& installedVersion() const { return m_installedVersion; }
    const QVersionNumber& ourVersion() const { return m_ourVersion; }

    bool canInstall() const;
    /// What to write, which is nothing if it is Present. Throws whyItIsWanting() if the project
    /// needs it and it cannot be installed.
    std::vector<OutputFile> filesToInstall() const;
    /// What is wrong with the project's add-on, and what to do about it. Empty if it is Present.
    QString whyItIsWanting() const;

private:
    State findState() const;
    /// Those of ours that installing would write, by their paths within the add-on.
    QStringList wantedNames() const;

    QString m_folder;
    QString m_ourFolder;
    QVersionNumber m_installedVersion;
    QVersionNumber m_ourVersion;
    State m_state;
};

} // namespace ks
