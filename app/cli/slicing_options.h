#pragma once

#include "app/cli/command.h"
#include "formats/import/art_import.h"

namespace ks {

/// The options that `slice` and `import` share.
class SlicingOptions {
public:
    /// They point into this object.
    std::vector<CliOption> options();
    /// Throws UsageError.
    ImportOptions importOptions() const;

private:
    std::optional<QString> m_cell;
    std::optional<QString> m_margin;
    std::optional<QString> m_spacing;
    std::optional<QString> m_key;
    bool m_keepEmpty = false;
    bool m_islands = false;
    bool m_whole = false;
};

/// Such as "8 frames, cell 32x32, key #ff00ff".
QString describeSlicing(const Sheet& sheet);

} // namespace ks
