#pragma once

#include "widgets/inspector/property.h"

#include <functional>
#include <vector>

namespace ks {

class Section;
struct Picked;

struct SectionKind {
    std::function<bool(const Picked&)> applies;
    /// The controls it makes may count on `applies` holding at each refresh.
    std::function<void(Section&)> build;
};

/// From top to bottom.
std::vector<SectionKind> sectionKinds();

Items<Clip> clipItems(const Picked& picked);

void buildHeader(Section& section);
void buildProject(Section& section);
void buildSheet(Section& section);
void buildClip(Section& section);
void buildSteps(Section& section);
void buildAnimation(Section& section);
void buildCharacter(Section& section);
/// The facings of the picked clips, and the commands that would give them some.
void buildFacings(Section& section);
/// A button for one of those commands, which shows only while it is likely to be wanted.
void addFacingOffer(Section& section, const QString& command);
void buildUsers(Section& section);
/// What a folder, or several things of the library, have besides their own values.
void buildMany(Section& section);
void buildOffsets(Section& section);
void buildSockets(Section& section);
void buildHitboxes(Section& section);
/// The tint and the opacity of a sprite at the playhead, which auto-key sets keys of.
bool showsPose(const Picked& picked);
/// A child's page is long, so there they come first.
bool showsChildsPose(const Picked& picked);
void buildPose(Section& section);
/// The fields of one kind of node. Only the kind of `sample` matters.
void buildNodeFields(Section& section, const NodeData& sample);
/// Other seeds for the picked Emit nodes, and for those inside the picked containers.
void buildSeeds(Section& section);
/// The switches that nodes of different kinds share.
void buildNodeSwitches(Section& section);

} // namespace ks
