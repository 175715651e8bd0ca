#pragma once

#include <QPointF>
#include <QString>

#include <functional>

class QWidget;

namespace ks {

/// Opens a field beside a place of `view` to type a name in. Enter or leaving the field calls
/// `rename` if the name has changed; Esc does not.
void openNameEditor(QWidget& view, QPointF at, const QString& name,
                    std::function<void(const QString&)> rename);

} // namespace ks
