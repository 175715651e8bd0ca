// The runtime ends the program when it runs out of memory. Here, JavaScript throws instead.
#include <cstdlib>
#include <new>

extern "C" {

[[noreturn, clang::import_module("host"), clang::import_name("outOfMemory")]] void outOfMemory();

// These replace the standard library's last words, which would need printf and a console.
// NOLINTNEXTLINE(readability-identifier-naming)
[[noreturn]] void abort_message(const char* /*format*/, ...) {
    std::abort();
}

} // extern "C"

// With no exceptions, this reports a container that is asked to outgrow 32-bit addresses.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
    outOfMemory();
}

namespace {

[[gnu::constructor]] void reportFailedAllocations() {
    std::set_new_handler(outOfMemory);
}

} // namespace
