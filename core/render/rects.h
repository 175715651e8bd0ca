#pragma once

#include <QRectF>

#include <kinesprite/kinesprite.h>

namespace ks {

inline QRectF rectOf(const ks_rect& rect) {
    return {QPointF(rect.left, rect.top), QPointF(rect.right, rect.bottom)};
}

} // namespace ks
