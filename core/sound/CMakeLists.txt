pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET GLOBAL vorbisfile ogg)
find_package(SDL2 2.0.20 REQUIRED)

ks_add_library(ks_sound core LINK ks_project)
# Their flags stay out of the code above, which would lose its precompiled header.
target_link_libraries(ks_sound PRIVATE SDL2::SDL2 PkgConfig::SOUND)
