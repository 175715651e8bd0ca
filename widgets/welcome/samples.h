#pragma once

#include "project/model/project.h"

#include <QStringList>

#include <vector>

namespace ks {

struct Sample {
    /// Its folder in resources/samples.
    QString name;
    QString title;
    QString description;
    /// The skins that it opens in, and which way it then faces.
    QStringList outfit;
    double facing = 0;
};

std::vector<Sample> builtInSamples();

/// Copies a built-in sample to the user's data folder and returns the project file there, so that
/// it can be saved, and its art edited, like any other project. A copy that the user changed is
/// never written to or returned: a fresh one is made beside it. Throws Error.
QString installSample(const QString& name);

/// How the sample that was opened as `project` is first shown.
Appearance sampleAppearance(const QString& name, const Project& project);

/// Installs the two sheets that the tutorial starts from, and returns them. Throws Error.
QStringList installTutorialArt();
/// The same for the second tutorial, which starts from one folder of a body and its clothes.
QStringList installHeroTutorialArt();

} // namespace ks
