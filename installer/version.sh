# shellcheck shell=bash

# Prints the version of the project in $root.
project_version() {
    sed -n 's/^set(KINESPRITE_VERSION \(.*\))$/\1/p' "${root:?}/core/runtime/cmake/version.cmake"
}
