#include "tests/support/common/failures.h"

#include <QFile>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ks::test {
namespace {

/// A negative size lifts the cap.
bool capFileSize([[maybe_unused]] int bytes) {
#ifdef Q_OS_UNIX
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : static_cast<rlim_t>(bytes);
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
#else
    return false;
#endif
}

/// Root may write anywhere, so it acts as an ordinary user meanwhile.
void obeyPermissions([[maybe_unused]] bool obeys) {
#ifdef Q_OS_UNIX
    constexpr uid_t kNobody = 65534;
    if (getuid() == 0) {
        [[maybe_unused]] const int result = seteuid(obeys ? kNobody : 0);
    }
#endif
}

constexpr QFile::Permissions kReadOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                         QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;

} // namespace

bool FullDisk::isAvailable() {
    return capFileSize(-1);
}

FullDisk::FullDisk(int bytes) {
    capFileSize(bytes);
}

FullDisk::~FullDisk() {
    capFileSize(-1);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : m_folder(std::move(folder)) {
    QFile::setPermissions(m_folder, kReadOnly);
    obeyPermissions(true);
}

ReadOnlyFolder::~ReadOnlyFolder() {
    obeyPermissions(false);
    QFile::setPermissions(m_folder, kReadOnly | QFile::WriteOwner);
}

bool ReadOnlyFolder::isEnforced() const {
    return !QTemporaryFile(m_folder + "/probe").open();
}

} // namespace ks::test
