#!/usr/bin/env bash
# Starts the Godot 4 that lies beside this script, with its own libraries.
root=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/root
libraries=$root/usr/lib/x86_64-linux-gnu
export __EGL_VENDOR_LIBRARY_DIRS=$root/usr/share/glvnd/egl_vendor.d LIBGL_DRIVERS_PATH=$libraries/dri
export VK_DRIVER_FILES=${VK_DRIVER_FILES:-$root/usr/share/vulkan/icd.d}
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$libraries/pulseaudio" \
    "${GODOT_PROGRAM:-$root/usr/bin/godot}" "$@"
