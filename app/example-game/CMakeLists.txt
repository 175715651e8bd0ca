# The example game. It knows the runtime by its public header alone, as a game outside this project
# would after find_package(Kinesprite).
find_package(SDL2 2.0.20 REQUIRED)

# The rules need no SDL, so that tests can play them.
add_library(ks_example_rules STATIC autopilot.cpp game.cpp history.cpp pack_file.cpp)
target_link_libraries(ks_example_rules PUBLIC Kinesprite::runtime)
ks_enable_warnings(ks_example_rules)

add_executable(kinesprite-example main.cpp screen.cpp speaker.cpp)
target_link_libraries(kinesprite-example PRIVATE
    ks_example_rules $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
ks_enable_warnings(kinesprite-example)

# Exported again whenever the project or its art changes.
kinesprite_add_pack(kinesprite-example-pack
    PROJECT ${PROJECT_SOURCE_DIR}/resources/samples/quickfire/quickfire.kinesprite
    OUTPUT ${PROJECT_BINARY_DIR}/bin/quickfire.kspack)
add_dependencies(kinesprite-example kinesprite-example-pack)

# A pack only names its sounds, so their files go beside it.
file(GLOB sounds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/quickfire/sounds/*.wav)
foreach(sound IN LISTS sounds)
    cmake_path(GET sound FILENAME name)
    configure_file(${sound} ${PROJECT_BINARY_DIR}/bin/sounds/${name} COPYONLY)
endforeach()
