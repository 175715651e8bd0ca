#pragma once

namespace ks {

/// Has the process keep some freed memory for reuse. Each move of a drag frees the last preview and
/// builds one of the same size, and getting that memory back from the system is a quarter of the
/// work.
void keepFreedMemory();

} // namespace ks
