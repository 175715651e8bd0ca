# shellcheck shell=bash disable=SC2034
# The system packages that Kinesprite needs, by their names in Debian and Ubuntu.

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins
    qt6-l10n-tools python3
    libgl-dev libgl1-mesa-dri fonts-dejavu-core
    nlohmann-json3-dev libcli11-dev libzstd-dev zlib1g-dev libspng-dev libgif-dev libwebp-dev
    libpugixml-dev libstb-dev libsdl2-dev libvorbis-dev
    libgtest-dev libgmock-dev libbenchmark-dev
)
test_packages=(xvfb xauth make binutils)
client_packages=(chromium godot3-server)
packaging_packages=(
    dpkg-dev file patchelf qt6-wayland desktop-file-utils appstream shared-mime-info xdotool
)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
port_packages=(g++ cmake ninja-build ccache python3 xz-utils debian-archive-keyring)
windows_packages=(g++-mingw-w64-x86-64-posix)
wine_packages=(wine wine64)
windows_library_packages=(dpkg-dev pkg-config)
windows_installer_packages=(nsis zip librsvg2-bin icoutils llvm-19)
wasm_packages=(
    clang-19 lld-19 llvm-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32
    libclang-rt-19-dev-wasm32 binaryen
)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck flake8 mypy)

# Prints the name of each installed package, and the names of those that it stands in for.
installed_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }'
}

# Installs those of the packages given that are missing. On other systems it lists them.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's versions of:"
        printf '  %s\n' "$@"
        return
    fi
    local package installed missing=() as_root=()
    installed=$(installed_packages)
    for package in "$@"; do
        if ! grep -qxF "$package" <<<"$installed"; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
