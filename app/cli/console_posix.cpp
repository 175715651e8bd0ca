#include "app/cli/console.h"

namespace ks {

void prepareConsole() {}

void writeToConsole(const QString& text, std::FILE* stream) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

} // namespace ks
