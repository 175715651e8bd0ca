#include "tests/support/worlds/packs.h"

#include "compile/pack_export.h"
#include "project/support/error.h"
#include "tests/support/common/projects.h"

namespace ks::test {

QByteArray packBytesOf(const Project& project) {
    Progress progress;
    return compilePack(project, paintArt(project), progress).bytes;
}

kinesprite::Pack loadForGame(const QByteArray& bytes) {
    kinesprite::Pack pack(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    if (!pack) {
        throw Error(pack.error());
    }
    return pack;
}

} // namespace ks::test
