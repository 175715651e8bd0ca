# shellcheck shell=bash disable=SC2154
# Read by installer/ports.

install_node_packages() {
    if [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]]; then
        npm ci --silent --prefix "$1"
    fi
}

fetch_port() {
    need_packages "${wasm_packages[@]}"
    if ! command -v npm >/dev/null; then
        echo "The web port needs Node 20.19 or later, with npm." >&2
        return 1
    fi
    install_node_packages "$1"
    install_node_packages "$root/tests/ports/web"
    install_node_packages "$root/tests/clients"
}

build_port() {
    local package=$2/package
    build_native wasm kinesprite_wasm
    rm -rf "$package" "$2"/kinesprite-*.tgz
    "$1/node_modules/.bin/tsc" --project "$1" --emitDeclarationOnly --outDir "$package/types"
    node "$1/assemble.js" "$ports/native/wasm/web/kinesprite.wasm" "$package"
    copy_licences "$package"
    npm pack --silent "$package" --pack-destination "$2" >/dev/null
}
