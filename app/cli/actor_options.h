#pragma once

#include "app/cli/command.h"
#include "render/stage.h"

namespace ks {

/// The options that `trace` and `render` share: what the actor wears, and what a game does to it.
class ActorOptions {
public:
    /// They point into this object, and follow the command's `own`.
    std::vector<CliOption> after(std::vector<CliOption> own);

    const QStringList& wear() const { return m_wear; }
    double facing() const;
    /// Throws UsageError.
    std::uint32_t seed() const;
    /// Whether script() has any names to look up.
    bool namesAnything() const;
    /// The project's tables with only the skins that are worn. Throws an Error that lists the
    /// skins.
    LoadedPack compile(const OpenedFile& file) const;
    /// Plays `name`, which the pack has. Throws UsageError for a call that cannot be read, and an
    /// Error that names `path` and lists what there is for an unknown skin, input or trigger.
    StageScript script(const LoadedPack& pack, const QString& path, const QString& name) const;

private:
    std::optional<QString> m_seed;
    std::optional<double> m_facing;
    QStringList m_wear;
    QStringList m_sets;
    QStringList m_fires;
};

} // namespace ks
