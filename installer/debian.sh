# shellcheck shell=bash
# Fetches from any suite of Debian into a folder of our own, and leaves the system as it is.

# Prints the address of the Debian mirror that this system uses, or the one in DEBIAN_MIRROR.
debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    if [[ -z $mirror ]]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)
    fi
    if [[ -z $mirror ]]; then
        echo "This system has no Debian mirror. Set DEBIAN_MIRROR to the address of one." >&2
        return 1
    fi
    echo "$mirror"
}

# Usage: debian_apt FOLDER deb|deb-src SUITE ARGUMENT...
# Runs apt-get as if nothing were installed, with its lists and downloads in FOLDER.
debian_apt() {
    local folder=$1 mirror
    local apt=(apt-get -qq -y -o "Dir::Etc::SourceList=$folder/sources.list"
        -o "Dir::Etc::SourceParts=$folder/none" -o "Dir::State::Lists=$folder/lists"
        -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder/cache"
        -o Acquire::Languages=none -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)")
    mirror=$(debian_mirror)
    mkdir -p "$folder"/{none,lists/partial,cache/archives/partial}
    touch "$folder/status"
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" \
        >"$folder/sources.list"
    "${apt[@]}" update
    (cd "$folder" && "${apt[@]}" "${@:4}")
}

# Prints the name of the Debian release that this system runs, such as bookworm.
debian_suite() {
    sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}
