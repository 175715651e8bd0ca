#pragma once

#include "app/cli/command.h"
#include "formats/import/art_import.h"

namespace ks {

/// The options with which `import` adds art as skins.
class SkinImportOptions {
public:
    /// They point into this object.
    std::vector<CliOption> options();
    /// Whether any of them was given.
    bool isWanted() const { return m_skin || m_all || m_slot || m_for; }
    /// Adds the art to the project file as skins, and says what it did. Throws Error or UsageError.
    void import(const QStringList& art, const std::optional<QStringList>& layers,
                const QString& path) const;

private:
    std::optional<QString> m_skin;
    std::optional<QString> m_slot;
    std::optional<QString> m_for;
    bool m_all = false;
};

} // namespace ks
