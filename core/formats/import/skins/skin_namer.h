#pragma once

#include "formats/import/skin_import.h"
#include "formats/import/skins/skin_folders.h"
#include "project/support/free_names.h"

namespace ks::art {

/// Names skins and their slots after the folders that they lie in.
class SkinNamer {
public:
    /// `given` are the paths that the artist chose.
    SkinNamer(const Project& project, const ArtLibrary& art, const SkinFolders& folders,
              const QStringList& given);

    /// Also says which skin the plan replaces, if it does.
    void name(SkinPlan& plan, const QString& path, const SkinFolder& folder);

private:
    void guessNames(SkinPlan& plan, const QString& path, const SkinFolder& folder) const;
    const Skin* earlierSkinOf(const SkinPlan& plan) const;

    const Project& m_project;
    const ArtLibrary& m_art;
    /// By their names in any letter case.
    QHash<QString, QString> m_slots;
    QSet<QString> m_given;
    bool m_isSeveral;
    /// The deepest folder that holds all the skins.
    QString m_top;
    FreeNames m_names;
    QHash<QString, std::vector<std::pair<const Skin*, const SkinArt*>>> m_usersOfFile;
};

} // namespace ks::art
