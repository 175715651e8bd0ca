#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

namespace ks {

class EditorContext;

/// Reads the layers of an Aseprite file, and lets the artist tick some. Without `ticked`, the
/// visible ones are ticked at first.
void chooseLayers(EditorContext& context, QWidget* parent, const QString& path,
                  const std::optional<QStringList>& ticked,
                  const std::function<void(const QStringList&)>& chosen);

/// Goes by the file's name, so that a menu need not read it.
bool mayHaveLayers(const QString& path);

} // namespace ks
