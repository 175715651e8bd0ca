# shellcheck shell=bash disable=SC2154
# Completes an installed tree for Windows. The caller reads libraries.sh first.

# Usage: copy_needed_by FILE TREE
# Copies the DLLs that a file imports, and theirs. Those that are not ours come with Windows.
copy_needed_by() {
    local name folder
    for name in $("$mingw-objdump" -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
        for folder in "$prefix/bin" "$(dirname "$("$mingw-g++-posix" -print-file-name="$name")")"; do
            if [[ $folder != . && -f $folder/$name && ! -e $2/$name ]]; then
                "$mingw-strip" -o "$2/$name" "$folder/$name"
                copy_needed_by "$2/$name" "$2"
            fi
        done
    done
}

bundle_qt() {
    local plugin file
    for plugin in platforms/qwindows imageformats/q{gif,jpeg,webp}; do
        install -D "$prefix/plugins/$plugin.dll" "$1/$plugin.dll"
        "$mingw-strip" "$1/$plugin.dll"
    done
    for file in "$1"/*.exe "$1"/{platforms,imageformats}/*.dll; do
        copy_needed_by "$file" "$1"
    done
}

# What games need beside MinGW's own libraries: zstd for the static runtime, and an import library
# in the form that Visual Studio writes.
bundle_link_libraries() {
    local dll=libkinesprite-runtime.dll
    cp "$prefix/lib/libzstd.a" "$1/lib"
    {
        echo EXPORTS
        llvm-readobj-19 --coff-exports "$1/$dll" | sed -n 's/^ *Name: //p'
    } >"$1/lib/kinesprite-runtime.def"
    llvm-dlltool-19 -m i386:x86-64 -D "$dll" -d "$1/lib/kinesprite-runtime.def" \
        -l "$1/lib/kinesprite-runtime.lib"
}

bundle_notices() {
    local notices=$1/licences name sources=()
    local compiler=(gcc-mingw-w64-x86-64-posix-runtime mingw-w64-x86-64-dev nsis)
    install -D -m 644 "$root/LICENSE" "$notices/kinesprite.txt"
    for name in "${shipped_libraries[@]}"; do
        cp "$cache/sources/$name/debian/copyright" "$notices/$name.txt"
        sources+=("$name=$(dpkg-parsechangelog -l "$cache/sources/$name/debian/changelog" -S Version)")
    done
    for name in "${compiler[@]}"; do
        cp "/usr/share/doc/$name/copyright" "$notices/$name.txt"
    done
    # Qt has copies of other libraries within it, such as libpng, libjpeg, FreeType and HarfBuzz.
    (cd "$cache/sources/qt6-base" && find LICENSES src/3rdparty -type f \
        \( -path 'LICENSES/*' -o -iname '*licen[sc]e*' -o -iname 'copy*' \) \
        -exec install -D -m 644 {} "$notices/qt6-base/{}" \;)
    cp -RL /usr/share/common-licenses "$notices/"
    cat >"$notices/SOURCES.txt" <<END
Kinesprite is under the MIT licence, which is in kinesprite.txt. It was built with the libraries
below, from Debian's source packages, and Qt with Wine's two headers for pen tablets.
Each other file in this folder gives one package's copyright and licence; the full texts that they
refer to are in common-licenses.

Qt is used under the GNU Lesser General Public License, version 3. It is linked as DLLs, and you may
replace them with your own build. installer/windows/libraries.sh, in Kinesprite's source, has the
options that it was built with. This software is based in part on the work of the Independent JPEG
Group and of the FreeType Project.

To get a library's complete source, run "apt-get source SOURCE=VERSION" on Debian, or look the
version up in Debian's package archive. Qt's source is also at https://download.qt.io/.

$(printf '%s\n' "${sources[@]}")
$(dpkg-query -W -f '${source:Package}=${source:Version}\n' "${compiler[@]}")
END
}
