#include "objects/pack_loader.h"

#include "objects/pack.h"

namespace ks::godot {
namespace {

constexpr const char* kExtension = "kspack";

Variant askFileAccess(const char* method, const std::string& path) {
    return singleton("ClassDB").call("class_call_static", "FileAccess", method, path);
}

Bytes readFile(const std::string& path) {
    return Bytes(askFileAccess("get_file_as_bytes", path));
}

/// The name and path of each of the pack's sounds that Godot has.
std::map<std::string, std::string> findSounds(const kinesprite::Pack& pack,
                                              const std::string& packPath) {
    std::map<std::string, std::string> paths;
    for (std::int32_t index = 0; index < pack.count(KS_KIND_SOUND); ++index) {
        const std::string name = pack.name(KS_KIND_SOUND, index);
        const std::string path = soundsFolderOf(packPath) + name;
        if (singleton("ResourceLoader").call("exists", path, "AudioStream")) {
            paths[name] = path;
        }
    }
    return paths;
}

Variant load(PackLoader& /*loader*/, const std::string& path, const std::string& /*original*/,
             bool /*usesThreads*/, int /*cacheMode*/) {
    if (!askFileAccess("file_exists", path)) {
        pushError("Cannot load " + path + ": there is no such file.");
        return Error::FileNotFound;
    }
    const auto pack = Ref<Pack>::make();
    if (const Error error = pack->load(readFile(path), path); error != Error::Ok) {
        return error;
    }
    for (const auto& [name, soundPath] : findSounds(pack->runtime(), path)) {
        pack->addSound(name, singleton("ResourceLoader").call("load", soundPath));
    }
    return static_cast<const Variant&>(pack);
}

Strings dependencies(PackLoader& /*loader*/, const std::string& path, bool /*addsTypes*/) {
    const Bytes bytes = readFile(path);
    const std::span<const std::uint8_t> span = spanOf(bytes);
    Strings paths;
    for (const auto& [name, soundPath] : findSounds({span.data(), span.size()}, path)) {
        paths.append(soundPath);
    }
    return paths;
}

} // namespace

void PackLoader::bind(ClassBuilder& builder) {
    builder.describe("Loads .kspack files.", "The add-on registers it, so you never need one.");
    builder.overrides("_load", load);
    builder.overrides("_get_dependencies", dependencies);
    builder.overrides("_get_recognized_extensions", [](PackLoader&) {
        Strings extensions;
        extensions.append(kExtension);
        return extensions;
    });
    builder.overrides("_handles_type",
                      [](PackLoader&, const Typed<GDEXTENSION_VARIANT_TYPE_STRING_NAME>& type) {
                          return type.text() == Pack::kName || type.text() == Pack::kBase;
                      });
    builder.overrides("_get_resource_type", [](PackLoader&, const std::string& path) {
        const bool isPack =
            Variant(path).call("get_extension").call("to_lower").text() == kExtension;
        return std::string(isPack ? Pack::kName : "");
    });
}

} // namespace ks::godot
