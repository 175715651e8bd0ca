pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)

ks_add_library(ks_compile core LINK ks_render PkgConfig::STB)
ks_always_optimise(atlas/atlas.cpp atlas/bin_packing.cpp pixels/arrangements.cpp
    pixels/methods.cpp)
