// Every program that MinGW builds with Qt holds this file.

#include <QByteArray>

namespace {

/// MinGW frees a thread's thread_local objects before it runs their destructors. Qt keeps one for
/// regular expressions that it has compiled to machine code, so a thread that has matched one
/// crashes as it ends, and the program can then never exit.
void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
