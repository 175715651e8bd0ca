#pragma once

#include "project/support/error.h"

#include <string>

namespace ks::test {

/// The message of the Error that `action` throws, for HasSubstr; empty if it throws none.
template <class Action>
std::string errorOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

/// While it lives, writing any file past `bytes` fails, as on a full disk.
class FullDisk {
public:
    /// Whether this system can pretend so.
    static bool isAvailable();

    explicit FullDisk(int bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)
};

/// While it lives, nothing can be written in the folder, even if the tests run as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

    /// False on a system that ignores a folder's permissions.
    bool isEnforced() const;

private:
    QString m_folder;
};

} // namespace ks::test
