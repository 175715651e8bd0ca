#include "app/cli/console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace ks {

void prepareConsole() {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

void writeToConsole(const QString& text, std::FILE* stream) {
    HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    // A console takes UTF-16 whatever its code page, which belongs to the shell and stays as it is.
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        std::fflush(stream);
        DWORD written = 0;
        WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &written, nullptr);
        return;
    }
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
    // Windows buffers standard error in a pipe, where a watcher's messages would wait.
    if (stream == stderr) {
        std::fflush(stream);
    }
}

} // namespace ks
