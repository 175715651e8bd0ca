#pragma once

#include <QString>

#include <ostream>

namespace ks::test {

/// A file of the checkout, such as "resources/samples/quickfire/plane.png".
QString sourcePath(const QString& relative);
/// The project file of a sample, such as "quickfire".
QString samplePath(const QString& name);
/// A built program, such as "kinesprite-cli".
QString programPath(const QString& name);

} // namespace ks::test

/// Lets GoogleTest show a QString as text.
void PrintTo(const QString& text, std::ostream* out);
