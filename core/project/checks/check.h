#pragma once

#include "project/art/art.h"
#include "project/model/project.h"

namespace ks {

struct Problem {
    /// An error stops an export; a warning does not.
    enum class Severity : std::uint8_t { Warning, Error };
    enum class Kind : std::uint8_t {
        BrokenLink,
        Cycle,
        MissingSocket,
        NeverRuns,
        MissingArt,
        /// Of the one frame, or without a frame, of all the sheet's missing ones.
        MissingFrame,
        Name,
        Limit,
        MissingSound,
        /// It plays as it is written, but hardly as it was meant.
        Trap,
        /// A skin lacks a sheet, or its art does not fit.
        SkinArt,
    };

    Severity severity = Severity::Error;
    Kind kind = Kind::BrokenLink;
    /// A whole sentence that names the things concerned.
    QString message;

    // Where to jump. What does not apply is kNoId, -1 or empty.
    Id sheet = kNoId;
    Id frame = kNoId;
    /// A clip, an animation or a character.
    Id subject = kNoId;
    int step = -1;
    Id node = kNoId;
    QString socket;
    Id skin = kNoId;
    /// Into the states of the character that is the subject.
    int state = -1;

    bool operator==(const Problem&) const = default;
};

/// Errors first. Art is checked only for the sheets that `art` holds.
std::vector<Problem> checkProject(const Project& project, const ArtLibrary& art = {});

/// Throws Error for the first thing that is past a limit of runtime/limits.h, or that a project
/// file could not hold. Only what differs from `known`, a project that passed, is looked into.
void requireWithinLimits(const Project& project, const Project& known = {});

} // namespace ks
