# The component "runtime": what a game needs to build against Kinesprite. It works from any prefix.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Kinesprite)
install(TARGETS ks_runtime_shared ks_runtime_static EXPORT KinespriteTargets
    RUNTIME COMPONENT runtime LIBRARY COMPONENT runtime ARCHIVE COMPONENT runtime
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/runtime/include/ TYPE INCLUDE COMPONENT runtime)
install(EXPORT KinespriteTargets NAMESPACE Kinesprite:: DESTINATION ${package_dir}
    COMPONENT runtime)

configure_package_config_file(cmake/KinespriteConfig.cmake.in KinespriteConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_BINDIR
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(KinespriteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${CMAKE_CURRENT_BINARY_DIR}/KinespriteConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/KinespriteConfigVersion.cmake
    ${PROJECT_SOURCE_DIR}/core/runtime/cmake/KinespriteAddPack.cmake
    DESTINATION ${package_dir} COMPONENT runtime)

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(library_name ks_runtime_shared OUTPUT_NAME)
configure_file(kinesprite.pc.in kinesprite.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kinesprite.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT runtime)
if(NOT WIN32)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libkinesprite-dev COMPONENT runtime)
endif()
