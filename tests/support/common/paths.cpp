#include "tests/support/common/paths.h"

namespace ks::test {

QString sourcePath(const QString& relative) {
    return QStringLiteral(KS_SOURCE_DIR "/") + relative;
}

QString samplePath(const QString& name) {
    return sourcePath(QStringLiteral("resources/samples/%1/%1.kinesprite").arg(name));
}

QString programPath(const QString& name) {
    return QStringLiteral(KS_PROGRAM_DIR "/") + name;
}

} // namespace ks::test

void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}
