# shellcheck shell=bash disable=SC2154
# Read by installer/ports.

# Godot must be started directly, not through a loader, to run a game or to find an exported one.
use_own_libraries() {
    local libraries=$1/usr/lib/x86_64-linux-gnu file
    if [[ $(patchelf --print-interpreter "$1/usr/bin/godot") == "$libraries"/* ]]; then
        return
    fi
    # A library with a search path of its own would ignore the program's.
    for file in "$libraries"/{,pulseaudio/}lib*.so*; do
        if [[ ! -L $file && -n $(patchelf --print-rpath "$file" 2>/dev/null) ]]; then
            patchelf --remove-rpath "$file"
        fi
    done
    for file in "$1"/usr/bin/godot{-template-debug,-template-release,}; do
        patchelf --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$file"
        patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" "$file"
    done
}

# Unpacks Debian's newest Godot 4 with all its libraries, since the system's own are too old for it.
fetch_port() {
    local engine=$2/engine package
    need_packages "${windows_packages[@]}" patchelf
    if [[ ! -d $engine/root ]]; then
        echo "Downloading Godot"
        debian_apt "$engine/download" deb testing install --download-only --no-install-recommends \
            godot godot-template-debug godot-template-release \
            libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 mesa-vulkan-drivers
        for package in "$engine"/download/cache/archives/*.deb; do
            dpkg-deb --extract "$package" "$engine/download/root"
        done
        mv "$engine/download/root" "$engine/root"
        rm -r "$engine/download"
    fi
    use_own_libraries "$engine/root"
    install "$1/engine.sh" "$engine/godot"
    if [[ ! -f $engine/include/gdextension_interface.h ]]; then
        mkdir -p "$engine/include"
        (cd "$engine/include" && ../godot --headless --quiet --dump-gdextension-interface)
    fi
}

build_port() {
    local addon=$2/addons/kinesprite system
    for system in linux windows; do
        build_native $system kinesprite-godot "-DKINESPRITE_GODOT_HEADERS=$2/engine/include"
    done
    rm -rf "$addon"
    mkdir -p "$addon/bin"
    cp -R "$1/addon/." "$addon"
    sed -i "s/@VERSION@/$(project_version)/" "$addon/kinesprite.gdextension"
    cp "$ports/native/linux/godot/libkinesprite-godot.so" \
        "$ports/native/windows/godot/kinesprite-godot.dll" "$addon/bin"
    copy_licences "$addon"
    assemble_demo "$@"
}

assemble_demo() {
    local cli=$root/build/bin/kinesprite-cli sample
    if [[ ! -x $cli ]]; then
        echo "The demo needs packs. Run installer/bootstrap build, and then this again."
        return
    fi
    rm -rf "$2/demo"
    cp -R "$1/demo" "$2/demo"
    cp -R "$2/addons" "$2/demo"
    for sample in quickfire adventurer; do
        "$cli" export "$root/resources/samples/$sample/$sample.kinesprite" --format godot \
            -o "$2/demo/art/$sample.kspack" >/dev/null
    done
}
