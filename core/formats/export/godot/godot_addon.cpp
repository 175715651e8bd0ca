#include "formats/export/godot/godot_addon.h"

#include "project/files/file_copies.h"
#include "project/support/error.h"
#include "project/support/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace ks {
namespace {

constexpr const char* kAddonPlace = "addons/kinesprite";
constexpr const char* kAddonManifest = "kinesprite.gdextension";

QVersionNumber versionOfAddon(const QString& folder) {
    constexpr QByteArrayView kLead("; Kinesprite ");
    constexpr int kFirstLineBytes = 64;
    const QByteArray head =
        peekAtText(readHead(QDir(folder).filePath(kAddonManifest), kFirstLineBytes));
    return head.startsWith(kLead)
               ? QVersionNumber::fromString(QString::fromUtf8(head.sliced(kLead.size())))
               : QVersionNumber();
}

/// Empty if this program came without the add-on.
QString findOurAddon() {
    QStringList places{qEnvironmentVariable("KINESPRITE_GODOT_ADDON")};
    if (places[0].isEmpty()) {
        const QDir programs(QCoreApplication::applicationDirPath());
        places.clear();
        // Installed on Linux, Windows and macOS, and in the build folder.
        for (const char* data : {"../share/kinesprite", ".", "../Resources", "../ports"}) {
            places.append(programs.filePath(data) + "/godot/" + kAddonPlace);
        }
    }
    for (const QString& place : std::as_const(places)) {
        if (!versionOfAddon(place).isNull()) {
            return absolutePath(place);
        }
    }
    return {};
}

} // namespace

GodotAddon::GodotAddon(const QString& godotProject)
    : m_folder(QDir(godotProject).filePath(kAddonPlace)), m_ourFolder(findOurAddon()),
      m_installedVersion(versionOfAddon(m_folder)),
      m_ourVersion(m_ourFolder.isEmpty() ? QVersionNumber() : versionOfAddon(m_ourFolder)),
      m_state(findState()) {}

GodotAddon::State GodotAddon::findState() const {
    if (m_installedVersion.isNull()) {
        return filesBelow(m_folder).isEmpty() ? State::Missing : State::Unknown;
    }
    if (m_installedVersion < m_ourVersion) {
        return State::Older;
    }
    // Version control often leaves libraries out.
    return m_installedVersion == m_ourVersion && !wantedNames().isEmpty() ? State::Missing
                                                                          : State::Present;
}

QStringList GodotAddon::wantedNames() const {
    QStringList names;
    for (const QString& file : filesBelow(m_ourFolder)) {
        const QString name = QDir(m_ourFolder).relativeFilePath(file);
        if (m_installedVersion < m_ourVersion || !QDir(m_folder).exists(name)) {
            names.append(name);
        }
    }
    // An open Godot loads the libraries as soon as it sees the manifest.
    if (names.removeOne(kAddonManifest)) {
        names.append(kAddonManifest);
    }
    return names;
}

bool GodotAddon::canInstall() const {
    return !m_ourVersion.isNull() && (m_state == State::Missing || m_state == State::Older);
}

std::vector<OutputFile> GodotAddon::filesToInstall() const {
    if (m_state == State::Present) {
        return {};
    }
    if (!canInstall()) {
        throw Error(whyItIsWanting());
    }
    std::vector<OutputFile> files;
    for (const QString& name : wantedNames()) {
        files.push_back(
            {QDir(m_folder).filePath(name), readFile(QDir(m_ourFolder).filePath(name))});
    }
    return files;
}

QString GodotAddon::whyItIsWanting() const {
    const QString folder = QDir::toNativeSeparators(m_folder);
    if (m_state == State::Present) {
        return {};
    }
    if (m_state == State::Unknown) {
        return CoreText::tr("The files in %1 are not a Kinesprite add-on of any known version, so "
                            "they stay as they are. Move them away to install the add-on.")
            .arg(folder);
    }
    if (m_ourVersion.isNull()) {
        return CoreText::tr("Godot needs the Kinesprite add-on in %1 to play packs, and this "
                            "Kinesprite was built without it. Copy it there, or build it with "
                            "\"installer/ports godot\".")
            .arg(folder);
    }
    return m_state == State::Older
               ? CoreText::tr("The Godot project has the older add-on %1, which may refuse the "
                              "pack. To update it, use File > Export to Godot, or --install-addon.")
                     .arg(m_installedVersion.toString())
               : CoreText::tr("The Godot project lacks the add-on that plays packs. To install "
                              "it, use File > Export to Godot, or --install-addon.");
}

} // namespace ks
