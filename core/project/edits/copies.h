#pragma once

#include "project/model/project.h"

#include <QByteArray>

/// Things as bytes for the clipboard. A copy holds all that it uses, down to the links to the art,
/// so it can be pasted into any project. Pasting adds what that project lacks, and throws Error.
namespace ks {

QByteArray copyOfItems(const Project& project, const std::vector<Id>& items);
/// Clips, animations and characters are added under free names, and a sheet that is new here brings
/// its skins. Returns the items' ids here.
std::vector<Id> pasteItems(Project& project, const QByteArray& copy);

QByteArray copyOfNodes(const Project& project, const std::vector<Node>& nodes);
/// The nodes have new ids, and are in no animation yet.
std::vector<Node> pasteNodes(Project& project, const QByteArray& copy);

QByteArray copyOfSteps(const Project& project, const std::vector<Step>& steps);
std::vector<Step> pasteSteps(Project& project, const QByteArray& copy);

} // namespace ks
