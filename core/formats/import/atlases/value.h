#pragma once

#include "formats/import/reading/art_file.h"

#include <vector>

namespace ks::art {

/// A part of a JSON file or a property list. Members keep their order, and names may repeat.
/// Numbers and truth values are kept as text, because files give them either way.
struct Value {
    enum class Type : std::uint8_t { Absent, Scalar, List, Object };

    /// Its name in the object that holds it.
    QString key;
    Type type = Type::Absent;
    QString text;
    std::vector<Value> items;

    bool isPresent() const { return type != Type::Absent; }
    /// The first member of this name, or an absent value.
    const Value& operator[](QStringView name) const;

    // These read a member. They throw BadEntry if it is no number, or absent without a fallback.
    double number(const QString& name, std::optional<double> fallback = {}) const;
    int pixels(const QString& name, std::optional<int> fallback = {}) const;
    bool flag(QStringView name) const;
};

// These refuse the file, naming the line, if it is malformed.
Value parseJson(const ArtFile& file);
Value parsePlist(const ArtFile& file);

/// Refuses the file, naming the byte, if it is malformed.
Value parseBinaryPlist(const ArtFile& file);

} // namespace ks::art
