#pragma once

#include <QString>

#include <stdexcept>

namespace ks {

/// A failure to show to the user. Its message names the file or thing, and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const QString& path, const QString& cause) : Error(path + ": " + cause) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace ks
