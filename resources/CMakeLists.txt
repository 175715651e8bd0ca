# Icons, shaders and samples, built in as ":/icons/...", ":/shaders/..." and ":/samples/...".
# Qt links them into each program that depends on ks_resources, also through static libraries.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    icons/*.svg shaders/* samples/*.kinesprite samples/*.png samples/*.wav)
add_library(ks_resources STATIC ${PROJECT_BINARY_DIR}/pch_core.cpp)
target_link_libraries(ks_resources PUBLIC Qt6::Core)
qt_add_resources(ks_resources built_in PREFIX / FILES ${files})

add_subdirectory(translations)
add_subdirectory(sample_maker)
add_subdirectory(make_samples)
