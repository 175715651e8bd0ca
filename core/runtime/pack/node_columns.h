#pragma once

#include "runtime/pack/tables.h"

namespace ks::runtime {

/// A node as the file has it: one set of columns, which each kind uses in its own way. Only reading
/// and writing see this; all else goes by NodeRow.
struct StoredNode {
    std::uint8_t kind = 0;
    std::uint32_t childCount = 0;
    std::uint32_t flags = 0;
    std::int32_t target = kNone;
    Ticks time = 0;
    double amount = 0;
    std::uint32_t option = 0;
    std::uint32_t pointCount = 0;
    Easing easing;
    double x = 0;
    double y = 0;
    Ticks releaseTime = kNone;
    Ticks removeTime = kNone;
    std::int64_t releaseFrame = kNone;
    std::int64_t removeFrame = kNone;
    std::string name;
    std::string value;
    std::uint32_t id = 0;
};

/// The settings that have no column. Each node takes as many of each kind as it needs, in turn.
struct StoredSettings {
    struct Real {
        double value = 0;
    };
    struct Whole {
        std::int64_t value = 0;
    };

    bool areAllTaken() const { return nextReal == reals.size() && nextWhole == wholes.size(); }

    std::vector<Real> reals;
    std::vector<Whole> wholes;
    std::size_t nextReal = 0;
    std::size_t nextWhole = 0;
};

StoredNode storeNode(NodeRow row, StoredSettings& settings);

/// Nothing if a setting is out of range, or if that version has no such kind. `tables` holds the
/// clips and animations that it may link to.
std::optional<NodeRow> loadNode(StoredNode stored, StoredSettings& settings, const Tables& tables,
                                std::uint32_t version);

} // namespace ks::runtime
