#!/usr/bin/env bash
# Starts the Godot 4 that lies beside this script, with its own graphics drivers.
root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/root
export __EGL_VENDOR_LIBRARY_DIRS=$root/usr/share/glvnd/egl_vendor.d
export VK_DRIVER_FILES=$root/usr/share/vulkan/icd.d
exec "$root/usr/bin/godot" "$@"
