# shellcheck shell=bash disable=SC2154
# The .NET port, for installer/ports.

fetch_port() {
    need_packages "${windows_packages[@]}"
    # shellcheck source=core/ports/dotnet/sdk.sh
    source "$1/sdk.sh"
    if (use_dotnet_sdk "$2"); then
        return
    fi
    if ! command -v micromamba >/dev/null; then
        echo "The .NET port needs the .NET 8 SDK. Put its dotnet on the PATH, or install" \
            "micromamba, with which this script fetches the SDK from conda-forge." >&2
        return 1
    fi
    echo "Fetching the .NET 8 SDK into $2/sdk"
    micromamba create --yes --quiet --prefix "$2/sdk" --override-channels --channel conda-forge \
        dotnet-sdk=8
}

build_port() (
    build_native linux ks_runtime_shared
    build_native windows ks_runtime_shared

    # The artifacts include a cache of the last package, which had the same version.
    rm -rf "$2/artifacts" "$2"/*.nupkg
    local contents=$2/artifacts/contents
    install -D "$ports/native/linux/runtime/libkinesprite.so" \
        "$contents/runtimes/linux-x64/native/libkinesprite-runtime.so"
    install -D "$ports/native/windows/runtime/libkinesprite-runtime.dll" \
        "$contents/runtimes/win-x64/native/kinesprite-runtime.dll"
    copy_licences "$contents"

    use_dotnet_sdk "$2"
    cd "$1" || exit
    dotnet pack library --verbosity quiet --output "$2" "-p:PackageContents=$contents"
)
