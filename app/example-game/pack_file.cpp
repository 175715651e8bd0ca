#include "pack_file.h"

#include <fstream>
#include <stdexcept>
#include <vector>

namespace example {

Pack PackFile::load() {
    m_loadedTime = writeTime();
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(m_path, error);
    if (error) {
        throw std::runtime_error(error.message());
    }
    std::vector<char> bytes(size);
    if (!std::ifstream(m_path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        throw std::runtime_error("the file cannot be read");
    }

    // The loader copies the bytes. Its checksum refuses a file that was caught half written.
    ks_pack* pack = nullptr;
    const char* reason = nullptr;
    if (ks_pack_load(bytes.data(), bytes.size(), &pack, &reason) != KS_OK) {
        throw std::runtime_error(reason);
    }
    return {pack, ks_pack_destroy};
}

bool PackFile::hasChanged() const {
    return writeTime() != m_loadedTime;
}

std::filesystem::file_time_type PackFile::writeTime() const {
    std::error_code missing; // A missing file has the earliest time, so its return is a change.
    return std::filesystem::last_write_time(m_path, missing);
}

} // namespace example
