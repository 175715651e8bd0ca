# A game outside the checkout. With KINESPRITE_SOURCE it builds the runtime itself.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C)

if(KINESPRITE_SOURCE)
    add_subdirectory(${KINESPRITE_SOURCE} kinesprite)
else()
    find_package(Kinesprite 1.0 REQUIRED)
endif()

add_executable(game first.c)
set_target_properties(game PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(game PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(game PRIVATE Kinesprite::runtime)

kinesprite_add_pack(sprites PROJECT quickfire/quickfire.kinesprite OUTPUT quickfire.kspack)
