# shellcheck shell=bash
# Gives a script $scratch, with a Windows of its own in it. Both go when the script ends.

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would offer to download .NET and a browser, and would add to the real desktop's menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
trap 'wineserver --kill && wineserver --wait; rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Otherwise Wine stops and starts again around each program.
mkdir "$WINEPREFIX"
wineserver --persistent
wine wineboot --init >/dev/null 2>&1
