#pragma once

#include <Qt>

namespace ks {

/// The main one, or that of the keypad.
inline bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Enter or Esc.
inline bool endsTyping(int key) {
    return isEnterKey(key) || key == Qt::Key_Escape;
}

} // namespace ks
