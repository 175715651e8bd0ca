#pragma once

#include "project/files/files.h"

#include <QtGlobal>

namespace ks::test {

inline void makeGodotProject(const QString& folder, int configVersion = 5) {
    writeFile(folder + "/project.godot", "; Engine configuration file.\n\nconfig_version=" +
                                             QByteArray::number(configVersion) +
                                             "\n\n[application]\n");
}

/// The smallest add-on. Its library holds only its version.
inline void makeGodotAddon(const QString& folder, const QByteArray& version) {
    writeFiles({{folder + "/kinesprite.gdextension", "; Kinesprite " + version + "\n"},
                {folder + "/bin/library.so", version}});
}

/// While it lives, the programs take the add-on in this folder for their own, whatever was built.
class OurGodotAddon {
public:
    OurGodotAddon(const QString& folder, const QByteArray& version) {
        makeGodotAddon(folder, version);
        qputenv("KINESPRITE_GODOT_ADDON", folder.toLocal8Bit());
    }
    ~OurGodotAddon() { qunsetenv("KINESPRITE_GODOT_ADDON"); }
    Q_DISABLE_COPY_MOVE(OurGodotAddon)
};

} // namespace ks::test
