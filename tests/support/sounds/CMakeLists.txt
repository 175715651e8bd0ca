pkg_check_modules(VORBIS_ENCODER REQUIRED IMPORTED_TARGET GLOBAL vorbisenc vorbis ogg)

ks_add_library(ks_test_sounds core LINK ks_sound)
target_link_libraries(ks_test_sounds PRIVATE PkgConfig::VORBIS_ENCODER)
