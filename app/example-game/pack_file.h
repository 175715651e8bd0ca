#pragma once

#include <kinesprite/kinesprite.h>

#include <filesystem>
#include <memory>

namespace example {

using Pack = std::shared_ptr<const ks_pack>;

/// A .kspack file that may be exported again while the game runs.
class PackFile {
public:
    explicit PackFile(std::filesystem::path path) : m_path(std::move(path)) {}

    /// Throws std::runtime_error with the cause.
    Pack load();
    /// Whether the file was written since the last load, be it one that failed.
    bool hasChanged() const;

private:
    std::filesystem::file_time_type writeTime() const;

    std::filesystem::path m_path;
    std::filesystem::file_time_type m_loadedTime;
};

} // namespace example
