#pragma once

namespace ks {

/// Makes the calling thread, and those that it starts, give way to the window's when the cores are
/// all busy. On the window's own thread it does nothing.
void letWindowGoFirst();

} // namespace ks
