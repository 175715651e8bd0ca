# What `cpack` makes. cpack_generators.cmake chooses the components for each kind of package.

set(CPACK_PACKAGE_NAME kinesprite)
set(CPACK_PACKAGE_VENDOR "The Kinesprite project")
set(CPACK_PACKAGE_CONTACT "The Kinesprite project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Kinesprite)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER "kinesprite-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/cpack_generators.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR DEB TGZ)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME kinesprite)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
# Qt loads its plugins while it runs, so the linker's list leaves them out.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, libqt6svg6")
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
    "The editor and the command line. They slice sprite sheets, compose\nanimations and export them for games.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libkinesprite-dev)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS libzstd-dev)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS kinesprite)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
    "The library that plays Kinesprite packs in a game, with its C and C++\nheaders, CMake package and pkg-config file.")

include(CPack)
