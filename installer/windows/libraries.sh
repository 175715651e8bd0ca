# shellcheck shell=bash
# Cross-compiles the libraries that the Windows programs need, from Debian's sources.
# Each is built once, and installed below $prefix. The caller sets $root, and reads debian.sh.

cache=${KINESPRITE_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kinesprite-windows}
prefix=$cache/prefix
mingw=x86_64-w64-mingw32
# By the names of Debian's source packages, each after those that it needs.
# shellcheck disable=SC2034
shipped_libraries=(qt6-base zlib libzstd libspng giflib libwebp qt6-imageformats nanosvg libstb
    pugixml nlohmann-json3 cli11 libogg libvorbis libsdl2)
cross_options=(-G Ninja "-DCMAKE_TOOLCHAIN_FILE=${root:?}/core/ports/cmake/windows.cmake"
    -DCMAKE_BUILD_TYPE=Release "-DCMAKE_PREFIX_PATH=$prefix"
    "-DCMAKE_FIND_ROOT_PATH=$prefix;/usr/$mingw"
    -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY)
# The system's Qt supplies moc and rcc, so Qt's source must come from this system's own suite.
qt_options=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(gcc -print-multiarch)/cmake")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# Usage: cmake_library SOURCE [CMAKE_OPTION...]
cmake_library() {
    cmake -S "$1" -B "$work" "${cross_options[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -Wno-dev "${@:2}"
    cmake --build "$work"
    cmake --install "$work"
}

# Usage: plain_library NAME COMPILER_ARGUMENT...
# For a library that has no CMake project to use.
plain_library() {
    mkdir -p "$work" "$prefix"/{include,lib/pkgconfig}
    (cd "$work" && "$mingw-gcc-posix" -O2 -c "-I$prefix/include" "${@:2}")
    "$mingw-ar" rcs "$prefix/lib/lib$1.a" "$work"/*.o
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Cflags: -I$prefix/include" \
        "Libs: -L$prefix/lib -l$1" >"$prefix/lib/pkgconfig/$1.pc"
}

# Debian leaves the headers for pen tablets out of Qt's source, but has Wine's, which lack two macros.
add_tablet_headers() {
    local wine=$cache/downloads/wine headers=usr/include/wine/wine/windows
    debian_apt "$wine" deb "$(debian_suite)" download libwine-dev
    dpkg-deb --extract "$wine"/libwine-dev_*.deb "$wine"
    install -D -m 644 -t "$1" "$wine/$headers/pktdef.h"
    printf '%s\n' '#define API WINAPI' '#define DECL_WINELIB_TYPE_AW(type) typedef type##W type;' |
        cat - "$wine/$headers/wintab.h" >"$1/wintab.h"
    rm -r "$wine"
}

# Qt stays in DLLs, so that users can replace it as its licence allows.
build_qt6-base() {
    local feature off=()
    add_tablet_headers "$1/src/3rdparty/wintab"
    for feature in sql network dbus printsupport xml pkg_config system_zlib zstd icu vulkan \
        textmarkdownwriter textodfwriter pdf mdiarea wizard calendarwidget datetimeedit lcdnumber \
        dial fontdialog fontcombobox columnview graphicsview direct2d1_1 tuiotouch; do
        off+=("-DFEATURE_$feature=OFF")
    done
    cmake_library "$1" "${qt_options[@]}" -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=dynamic \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${off[@]}"
}

# Qt trips over libwebp's CMake package, and without it looks for the libraries by name.
build_qt6-imageformats() {
    cmake_library "$1" "${qt_options[@]}" -DBUILD_SHARED_LIBS=ON -DFEATURE_system_webp=ON \
        -DFEATURE_tiff=OFF -DCMAKE_DISABLE_FIND_PACKAGE_WebP=ON
}

build_zlib() {
    plain_library z "$1"/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    cp "$1"/{zlib,zconf}.h "$prefix/include"
}

build_libzstd() {
    cmake_library "$1/build/cmake" -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF \
        -DZSTD_LEGACY_SUPPORT=OFF -DZSTD_MULTITHREAD_SUPPORT=OFF -DCMAKE_C_FLAGS_RELEASE=-O2
}

build_libspng() {
    plain_library spng -DSPNG_STATIC "$1/spng/spng.c"
    cp "$1/spng/spng.h" "$prefix/include"
    sed -i 's/^Cflags:/& -DSPNG_STATIC/; s/^Libs:.*/& -lz/' "$prefix/lib/pkgconfig/spng.pc"
}

build_giflib() {
    plain_library gif "$1"/{dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray}.c
    cp "$1/gif_lib.h" "$prefix/include"
}

build_libwebp() {
    local tool off=()
    for tool in ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX EXTRAS; do
        off+=("-DWEBP_BUILD_$tool=OFF")
    done
    cmake_library "$1" "${off[@]}"
}

build_nanosvg() {
    plain_library nanosvg -x c -DNANOSVG_IMPLEMENTATION "$1/src/nanosvg.h"
    plain_library nanosvg -x c -DNANOSVGRAST_IMPLEMENTATION "$1/src/nanosvgrast.h"
    install -D -m 644 -t "$prefix/include/nanosvg" "$1"/src/*.h
}

build_libstb() {
    plain_library stb -x c -DSTB_RECT_PACK_IMPLEMENTATION "$1/stb_rect_pack.h"
    cp "$1/stb_rect_pack.h" "$prefix/include"
}

build_pugixml() {
    cmake_library "$1"
}

build_nlohmann-json3() {
    cmake_library "$1" -DJSON_BuildTests=OFF
}

build_cli11() {
    cmake_library "$1" -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF
}

build_libogg() {
    cmake_library "$1" -DINSTALL_DOCS=OFF
}

build_libvorbis() {
    cmake_library "$1"
}

# Only sound is used, but SDL does not link for Windows without its video.
build_libsdl2() {
    local part off=()
    for part in OPENGL OPENGLES VULKAN RENDER JOYSTICK HAPTIC HIDAPI POWER SENSOR TEST; do
        off+=("-DSDL_$part=OFF")
    done
    cmake_library "$1" -DSDL_SHARED=OFF -DSDL_STATIC=ON "${off[@]}"
}

build_googletest() {
    cmake_library "$1" -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

# Usage: need_library NAME
# Fetches Debian's source package of that name, and calls build_NAME with its folder.
need_library() {
    local source=$cache/sources/$1 work=$cache/work/$1 log=$cache/$1.log suite
    if [[ -f $cache/built/$1 ]]; then
        return
    fi
    echo "Building $1 for Windows. Its log is $log."
    mkdir -p "$cache"/{sources,built}
    if [[ ! -d $source ]]; then
        suite=$(debian_suite)
        # Debian 12 does not have this one yet.
        if [[ $1 == nanosvg && $suite == bookworm ]]; then
            suite=trixie
        fi
        rm -rf "$source.part" "$cache/downloads/$suite/$1"_*
        debian_apt "$cache/downloads/$suite" deb-src "$suite" source --download-only "$1"
        dpkg-source --no-copy -x "$cache/downloads/$suite/$1"_*.dsc "$source.part" >"$log" 2>&1
        mv "$source.part" "$source"
    fi
    "build_$1" "$source" >"$log" 2>&1
    rm -rf "$work"
    touch "$cache/built/$1"
}
