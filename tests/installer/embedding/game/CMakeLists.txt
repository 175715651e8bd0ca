# A game with a copy of the runtime's folder, which RUNTIME names.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C CXX)

# Settings that games have, and that must not reach the runtime.
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_INCLUDE_CURRENT_DIR ON)
add_compile_options(-fno-fast-math -ffast-math)

if(OWN_ZSTD)
    add_library(game_zstd UNKNOWN IMPORTED)
    set_target_properties(game_zstd PROPERTIES
        IMPORTED_LOCATION ${OWN_ZSTD}/libzstd.so INTERFACE_INCLUDE_DIRECTORIES ${OWN_ZSTD})
    set(KINESPRITE_ZSTD_TARGET game_zstd)
endif()
add_subdirectory(${RUNTIME} kinesprite)

foreach(library runtime runtime_static)
    add_executable(with_${library} game.c)
    target_link_libraries(with_${library} PRIVATE Kinesprite::${library})
endforeach()

if(WITH_PACK)
    kinesprite_add_pack(sprites PROJECT game.kinesprite OUTPUT game.kspack)
endif()
