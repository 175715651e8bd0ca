#pragma once

#include "project/model/id.h"

#include <QRgb>
#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace ks {

/// The slot that shows the sheets' own art until a skin covers it.
inline constexpr QLatin1String kBodySlot("body");

/// Each colour of the art, and what takes its place.
using ColorSwaps = std::map<QRgb, QRgb>;

/// What a skin shows for one sheet. With neither paths nor layers, that is what its slot shows
/// anyway: the sheet's own art in the body, and nothing elsewhere.
struct SkinArt {
    /// The key of its pixels in the ArtLibrary.
    Id id = kNoId;
    Id sheet = kNoId;
    /// As a sheet's. Empty with `layers` means the sheet's own file.
    QStringList paths;
    std::optional<QStringList> layers;

    bool hasPicture() const { return !paths.isEmpty() || layers; }
    bool operator==(const SkinArt&) const = default;
};

/// Other art for sheets that the project already has: a hero, a shirt or a palette swap.
struct Skin {
    Id id = kNoId;
    QString name;
    QString slot = kBodySlot;
    std::vector<SkinArt> art;
    ColorSwaps colors;
    bool operator==(const Skin&) const = default;
};

/// What an actor wears and which way it faces.
struct Appearance {
    /// Skins, of which a later one replaces an earlier one in its slot.
    std::vector<Id> outfit;
    /// Degrees, clockwise from the right.
    double facing = 0;
    bool operator==(const Appearance&) const = default;
};

} // namespace ks
