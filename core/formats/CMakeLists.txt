find_package(ZLIB REQUIRED)
find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET GLOBAL spng libwebp libwebpdemux libwebpmux stb)

ks_add_library(ks_formats core LINK ks_compile ks_slicing ZLIB::ZLIB GIF::GIF pugixml::pugixml
    PkgConfig::PICTURES)
ks_always_optimise(import/aseprite/blend.cpp import/linking/fingerprints.cpp import/reading/pixels.cpp)
ks_always_optimise(export/sharing/gif.cpp export/sharing/gif_palette.cpp)
